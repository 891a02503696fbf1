"""Endless practice for both schools, and the driving playground."""
