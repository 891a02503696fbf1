"""How two copies of a record become one, and how a pupil is taken out of a record."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from soria.classroom import assignment, results
from soria.classroom.pupils import ROLL, Roll
from soria.classroom.school_class import CLASS, SchoolClass
from soria.core.formats import Format
from soria.course.practice import shelf
from soria.course.progress import PROGRESS, Progress, Result


def merged_progress(mine: Progress, theirs: Progress) -> Progress:
    """By maximum, so that neither order nor repeats matter."""
    results = {
        key: _best(mine.results.get(key, Result()), theirs.results.get(key, Result()))
        for key in {**mine.results, **theirs.results}
    }
    skills = {
        skill: max(
            (each.skills.get(skill, ()) for each in (mine, theirs)),
            key=lambda stars: (len(stars), sum(stars), stars),
        )
        for skill in {**mine.skills, **theirs.skills}
    }
    return Progress(results, skills)


def _best(mine: Result, theirs: Result) -> Result:
    mistakes = Counter(mine.mistakes) | Counter(theirs.mistakes)
    return Result(
        max(mine.stars, theirs.stars),
        max(mine.wins, theirs.wins) + mistakes.total(),
        max(mine.hints, theirs.hints),
        dict(mistakes),
    )


def merged_roll(mine: Roll, theirs: Roll) -> Roll:
    """A name given here stays."""
    named_here = {pupil.id for pupil in mine.pupils if pupil.name}
    return mine.including(pupil for pupil in theirs.pupils if pupil.id not in named_here)


def merged_class(mine: SchoolClass, theirs: SchoolClass) -> SchoolClass | None:
    if not mine.pupils:
        return theirs
    if mine.name != theirs.name:
        return None
    missing = (pupil for pupil in theirs.pupils if not mine.find(pupil.id))
    return SchoolClass(mine.name, (*mine.pupils, *missing))


#: `merge(mine, theirs)`, which gives None if the two cannot be merged.
#: A record of any other format is restored only where there is none.
MERGES: tuple[tuple[Format[Any], Callable[[Any, Any], Any]], ...] = (
    (assignment.ASSIGNMENTS, assignment.merge),
    (results.RESULTS, results.merge),
    (results.ERASED, frozenset.union),
    (shelf.SHELF, shelf.merge),
    (CLASS, merged_class),
    (PROGRESS, merged_progress),
    (ROLL, merged_roll),
)

#: `without(value, pupil_id)`, for the records that speak of several pupils.
ERASERS: tuple[tuple[Format[Any], Callable[[Any, str], Any]], ...] = (
    (assignment.ASSIGNMENTS, assignment.without),
    (results.RESULTS, results.without),
    (CLASS, SchoolClass.without),
    (ROLL, Roll.without),
)
