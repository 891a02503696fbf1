"""What is printed: both games, worksheets with their keys, certificates."""
