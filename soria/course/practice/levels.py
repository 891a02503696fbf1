"""The five levels of each course: making a puzzle of one, and which one a child should try."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from soria.core.language import t
from soria.course.practice.make_case import try_case
from soria.course.practice.make_ride import try_ride
from soria.course.practice.puzzle import LEVELS as LEVELS
from soria.course.practice.puzzle import Puzzle
from soria.course.progress import Progress

#: The skills that a puzzle can be made to need, each with the easiest level that can.
SKILL_LEVELS = {
    "deduction": {
        **dict.fromkeys(("seen", "not-in-envelope", "last-of-kind"), 1),
        **dict.fromkeys(("pass", "nobody-has-it", "nobody-answered"), 2),
        "two-of-three": 3,
        **dict.fromkeys(("full-hand", "just-enough-room", "answers-fill-hand"), 4),
        "suppose": 5,
    },
    "programming": {
        **dict.fromkeys(("driving-distance", "driving-turns", "driving-edge"), 1),
        "driving-order": 2,
        "driving-search": 3,
        "driving-points": 4,
        "driving-repeat": 5,
    },
}

#: A level is mastered once one of its puzzles has earned this, and this many have been solved.
MASTERY_STARS, MASTERY_WINS = 3, 3


class Suggestion(NamedTuple):
    level: int
    #: A weak skill to work on, if there is one.
    skill: str = ""


def try_once(course: str, level: int, random: Random, skill: str = "") -> Puzzle | None:
    """Short enough to run between two taps. `skill` is one of that level's."""
    content = (try_case if course == "deduction" else try_ride)(level, random, skill)
    return content and Puzzle(content, level, skill)


def generate(course: str, level: int, random: Random, skill: str = "") -> Puzzle:
    if level not in LEVELS or skill not in ("", *skills_at(course, level)):
        raise ValueError(f"no {course} puzzle of level {level} needs {skill!r}")
    while (puzzle := try_once(course, level, random, skill)) is None:
        pass
    return puzzle


def skills_at(course: str, level: int) -> Sequence[str]:
    return [skill for skill, lowest in SKILL_LEVELS[course].items() if lowest == level]


def level_name(course: str, level: int) -> str:
    return t(f"practice.level.{course}.{level}")


def level_key(course: str, level: int | None) -> str:
    """Where progress is kept. Puzzles that somebody made up share one place."""
    return f"{course}/practice/{level or 'own'}"


def wins(progress: Progress, course: str, level: int) -> int:
    result = progress.results.get(level_key(course, level))
    return result.tries - sum(result.mistakes.values()) if result else 0


def suggest(course: str, progress: Progress) -> Suggestion:
    """The weakest skill; else the first level still to master, from the lessons' on."""
    known = SKILL_LEVELS[course]
    taught = max((known[skill] for skill in progress.skills if skill in known), default=1)
    weak = [skill for skill in progress.weak_skills() if skill in known]
    if weak:
        return Suggestion(known[weak[0]], weak[0])
    to_master = (
        level for level in LEVELS[taught - 1 :] if not _is_mastered(progress, course, level)
    )
    return Suggestion(next(to_master, LEVELS[-1]))


def _is_mastered(progress: Progress, course: str, level: int) -> bool:
    stars = progress.stars(level_key(course, level))
    return stars >= MASTERY_STARS and wins(progress, course, level) >= MASTERY_WINS
