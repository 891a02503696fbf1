"""The detective school's exercises. The reasoner works out every answer: none is in a lesson."""
