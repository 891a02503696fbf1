"""Builds the static site from a checkout."""
