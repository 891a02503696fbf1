"""Endless practice: puzzles that are generated, shared by a link, or taken from a bank."""
