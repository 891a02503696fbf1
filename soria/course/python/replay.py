"""A trace as the frames of a film: one for each line, and for each cell that the car drives."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from soria.course.python.case import Case
from soria.course.python.trace import RESTART, Trace
from soria.course.python.verdict import last_drive
from soria.objectif.drive import Drive

#: A longer film plays only its highlights. Stepping still goes through every frame.
MAX_WATCHED = 50


@dataclass(frozen=True)
class Still:
    drive: Drive
    line: int = 0
    prints: int = 0
    variables: str = ""
    tries: int = 0


def stills(case: Case, trace: Trace) -> tuple[Still, ...]:
    """The first is the parked car, before any line has run."""
    return (Still(case.parked), *_stills(case, trace))


def highlights(film: tuple[Still, ...]) -> list[int]:
    """The frames to play: all, or the end of each try, or each move."""
    frames = list(range(1, len(film)))
    if len(frames) > MAX_WATCHED:
        pairs = list(enumerate(pairwise(film)))
        frames = [at for at, (now, then) in pairs if then.tries > now.tries > 0] or [
            at + 1 for at, (now, then) in pairs if then.drive is not now.drive
        ]
    return frames[:: 1 + len(frames) // (MAX_WATCHED + 1)]


def _stills(case: Case, trace: Trace) -> Iterator[Still]:
    drive, done, tries = case.parked, 0, 0
    for line, moves, prints, variables in trace.moments:
        fresh, done = trace.moves[done:moves], moves
        if RESTART in fresh:
            drive, tries = case.parked, tries + fresh.count(RESTART)
        before = len(drive.steps)
        for move in last_drive(fresh):
            drive = drive.then(move)
        for count in range(before + 1, len(drive.steps)):
            yield Still(drive.until(count), line, prints, variables, tries)
        yield Still(drive, line, prints, variables, tries)
