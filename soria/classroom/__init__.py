"""Pupils, class lists, assignments and results."""
