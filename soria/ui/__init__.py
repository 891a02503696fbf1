"""Screens: state in, HTML out. Plain Python, which runs without a browser."""
