"""The Objectif board game: board, programs, solver, dealer and race."""
