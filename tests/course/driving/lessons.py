"""The built-in exercises of the driving school with cards."""

from functools import cache

from soria.course import library
from soria.course.driving.lesson import Driving


@cache
def exercises(kind=Driving):
    """By route."""
    return {
        f"#/lesson/{heading.key(exercise.id)}": exercise
        for heading in library.headings("programming")
        for exercise in library.chapter(heading).exercises
        if isinstance(exercise, kind)
    }


def route_of(exercise_id):
    return next(route for route, each in exercises().items() if each.id == exercise_id)
