from dataclasses import replace

import pytest

from soria.objectif.board import Board, Facing, Pawn
from soria.objectif.drive import Motion, drive
from soria.objectif.program import Program
from soria.objectif.puzzle import NO_SOLUTION, Claim
from soria.objectif.referee import Fault, judge
from tests.objectif.examples import PRINTED, PUZZLE


@pytest.mark.parametrize(
    ("program", "fault"),
    [
        (PRINTED, None),
        ("AM left A3", Fault.CARDS),
        ("AM left A3 left A3", Fault.CARDS),
        ("AM A3 left A1", Fault.TURNS),
        ("left AM left A3 left A1", Fault.TURNS),
        ("AM right A3 left A1", Fault.OFF_BOARD),
        ("A3 left AM left A1", Fault.CROSSED_GOAL),
        ("A1 left A3 left AM", Fault.MISSED_GOAL),
    ],
)
def test_each_fault_has_its_name(program, fault):
    verdict = judge(PUZZLE, Claim(Program.parse(program)))
    assert (verdict.fault, verdict.points) == (fault, -2 if fault else 1)


def test_no_solution_is_right_only_when_there_is_none():
    assert judge(PUZZLE, NO_SOLUTION).fault is Fault.HAS_SOLUTION
    cramped = replace(PUZZLE, board=Board.parse("lake lake"), pawn=Pawn(0, 0, Facing.EAST))
    assert judge(cramped, NO_SOLUTION).points == 2


def test_am_may_stand_still_unless_the_house_rule_is_on():
    puzzle = replace(PUZZLE, pawn=Pawn(4, 5, Facing.EAST))
    claim = Claim(Program.parse(PRINTED))
    assert judge(puzzle, claim).points == 2
    verdict = judge(replace(puzzle, am_must_move=True), claim)
    assert verdict.fault is Fault.AM_STILL
    assert [step.motion for step in verdict.drive.steps] == [Motion.STAY]


def test_the_first_direction_is_ignored_without_a_free_start():
    claim = Claim(Program.parse(PRINTED), Facing.WEST)
    assert judge(PUZZLE, claim).is_right
    assert not judge(replace(PUZZLE, free_start=True), claim).is_right


def test_a_bonus_counts_once_and_the_starting_one_only_on_return():
    board, pawn = Board.parse("+2 -1 lake"), Pawn(0, 0, Facing.EAST)
    trace = drive(board, pawn, Program.parse("AM left left AM left left A1"))
    assert [step.bonus for step in trace.steps if step.motion is Motion.MOVE] == [-1, 0, 0, 2, 0]


def test_a_crash_ends_the_drive_at_the_edge():
    trace = drive(PUZZLE.board, PUZZLE.pawn, Program.parse("right A3 left A1"))
    assert (trace.crashed, trace.steps[-1].index) == (True, 1)
    assert trace.end == Pawn(5, 1, Facing.SOUTH)
