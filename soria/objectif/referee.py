"""Whether a claim is right, what it is worth, and if it is wrong, why."""

from dataclasses import dataclass
from enum import StrEnum

from soria.objectif.board import Terrain
from soria.objectif.drive import Drive, Motion, drive
from soria.objectif.puzzle import STAKE, Claim, Puzzle
from soria.objectif.solver import is_solvable


class Fault(StrEnum):
    CARDS = "cards"  # not every drawn card once
    TURNS = "turns"  # not exactly one turn between two cards
    OFF_BOARD = "off-board"
    AM_STILL = "am-still"
    CROSSED_GOAL = "crossed-goal"
    MISSED_GOAL = "missed-goal"
    HAS_SOLUTION = "has-solution"
    TOO_LATE = "too-late"


@dataclass(frozen=True)
class Verdict:
    """`drive` stops where the claim went wrong; it has no steps when no program ran."""

    drive: Drive
    fault: Fault | None = None

    @property
    def is_right(self) -> bool:
        return self.fault is None

    @property
    def points(self) -> int:
        return STAKE + self.drive.bonus if self.is_right else -STAKE


def judge(puzzle: Puzzle, claim: Claim | None) -> Verdict:
    """`claim` is None when the time ran out first."""
    parked = Drive(puzzle.board, puzzle.pawn)
    if claim is None:
        return Verdict(parked, Fault.TOO_LATE)
    if claim.program is None:
        return Verdict(parked, Fault.HAS_SOLUTION if is_solvable(puzzle) else None)
    if sorted(claim.program.cards) != sorted(puzzle.cards):
        return Verdict(parked, Fault.CARDS)
    if not claim.program.alternates:
        return Verdict(parked, Fault.TURNS)
    trace = drive(puzzle.board, claim.start(puzzle), claim.program)
    motions = [step.motion for step in trace.steps]
    if puzzle.am_must_move and Motion.STAY in motions:
        return Verdict(trace.until(motions.index(Motion.STAY) + 1), Fault.AM_STILL)
    return Verdict(trace, fault_of(trace, puzzle.goal))


def fault_of(trace: Drive, goal: Terrain) -> Fault | None:
    """Why a drive of any shape does not end on the goal."""
    if trace.crashed:
        return Fault.OFF_BOARD
    if trace.board[trace.end.cell] is goal:
        return None
    crossed = any(trace.board[cell] is goal for cell in trace.entered)
    return Fault.CROSSED_GOAL if crossed else Fault.MISSED_GOAL
