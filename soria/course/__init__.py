"""Lessons: their model, checking, hints and progress."""
