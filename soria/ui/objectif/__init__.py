"""Objectif on screen. `board` and `cards` are shared with the driving school."""
