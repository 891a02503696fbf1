"""The benches of the driving school with cards."""
