"""Soria and Objectif: two board games, and two courses that teach with them."""
