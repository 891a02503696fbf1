"""The driving school with cards: programs, tracks, the solver, hints and the kinds of exercise."""
