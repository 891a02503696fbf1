"""Solves any practice puzzle by tapping: on a `Player`, or on a `Tablet`."""

from tests.ui.course.detective import pupil as detective
from tests.ui.course.driving import pupil as driver


def answer(screen, exercise):
    """The car may still be driving afterwards."""
    if exercise.kind == "accuse":
        detective.solve(screen, exercise)
    elif exercise.solutions:
        driver.solve(screen, exercise, watch=lambda: None)
    else:
        screen.tap("impossible")
        if exercise.tree:
            driver.search(screen, exercise.tree)
