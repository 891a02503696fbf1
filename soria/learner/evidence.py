"""What each entry of a record says about a skill, and how much that weighs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from soria.course import library
from soria.course.exercise import Role
from soria.learner.entries import OPENING, Entry, Score

#: How much easier an exercise is than an ordinary one, in log-odds.
EASE: dict[Role, float] = {"example": 0, "guided": 1.0, "practice": 0, "challenge": -0.5}
#: The occasion of a go in which the guide helped unasked, though its exercise is not a guided one.
GUIDED = "guided"
#: The first setbacks of one go count, each less than the last. After them, more say nothing new.
SETBACKS = (1.0, 0.5, 0.5, 0.25)
#: By its stars, the weight of a success that comes after setbacks: it hardly makes up for them.
SUCCESS = {3: 1.0, 2: 0.4, 1: 0.0}
#: A hint is half a failure: the child may only have wanted to be sure.
HINT = 0.5
#: The weights of what says less about this very child, on this very skill.
SHARED, IN_A_GAME, SEEN_BEFORE, WHEN_GUIDED = 0.5, 0.5, 0.3, 0.5
#: The weight of an answer in a solo check, where nobody could have helped.
CHECKED = 1.5
#: In minutes. After this long, an exercise's answer is no longer in mind.
WEEK = 7 * 24 * 60


class Evidence(NamedTuple):
    skill: str
    is_success: bool
    weight: float
    ease: float
    #: A success with no help, no mistake and no partner, on something new.
    is_own: bool
    #: Since 1970. It may be wrong, or 0.
    minute: int
    #: From a check or a marked sheet, where a question has one answer.
    is_one_answer: bool = False
    is_checked: bool = False
    is_shared: bool = False


def evidence_in(history: Iterable[Entry]) -> Iterator[Evidence]:
    setbacks: Counter[tuple[str, str]] = Counter()
    solved, listings = dict[str, int](), library.listings()
    for entry in history:
        if entry.is_one_answer:
            yield from _of_one_answer(entry)
            continue
        key, go = entry.task.key, (entry.writer, entry.task.key)
        role = listings[key].role if key in listings else "practice"
        role = "guided" if GUIDED in entry.task.occasions else role
        is_shared = entry.is_shared
        weight = (SHARED if is_shared else 1) * (IN_A_GAME if key[:5] == "game/" else 1)
        is_new = key not in solved or key not in listings or entry.minute > solved[key] + WEEK
        for stars, is_hint in _answers(entry):
            if stars:
                share = SUCCESS[stars] * (1 if is_new else SEEN_BEFORE)
                share *= WHEN_GUIDED if role == "guided" else 1
                setbacks[go] = 0
                solved[key] = entry.minute
            elif is_hint and role == "guided":  # there they are free
                continue
            else:
                share = (*SETBACKS[setbacks[go] :], 0)[0] * (HINT if is_hint else 1)
                setbacks[go] += 1
            is_own = stars == 3 and is_new and role != "guided" and not is_shared
            for skill in entry.task.skills if share else ():
                yield Evidence(
                    skill,
                    is_success=stars > 0,
                    weight=weight * share,
                    ease=EASE[role],
                    is_own=is_own,
                    minute=entry.minute,
                    is_shared=is_shared,
                )


def _of_one_answer(entry: Entry) -> Iterator[Evidence]:
    is_right, weight = bool(entry.score.wins), CHECKED if entry.is_checked else 1
    for skill in entry.task.skills if not entry.is_shared else ():
        yield Evidence(skill, is_right, weight, 0, is_right, entry.minute, True, entry.is_checked)


def _answers(entry: Entry) -> Iterator[tuple[int, bool]]:
    """The stars of each, or 0 for a setback, and whether that is a hint."""
    score = entry.score
    if entry.tick == OPENING or score.tries > 1:
        yield from _likely_answers(score)
    else:
        yield from [(0, True)] * min(score.hints, 1) + [(0, False)] * min(score.wrong, 1)
        yield from ((stars, False) for stars in score.stars if stars)


def _likely_answers(totals: Score) -> Iterator[tuple[int, bool]]:
    """The first release kept only the stars of the last few successes, and counts."""
    unexplained = totals.wrong if totals.wins == len(totals.stars) and 1 not in totals.stars else 0
    for stars in filter(None, totals.stars):
        yield from [(0, False)] * {3: 0, 2: 1, 1: 3}[stars]
        yield stars, False
        unexplained -= 2 * (stars == 2)
    yield from [(0, False)] * min(unexplained, len(SETBACKS))
