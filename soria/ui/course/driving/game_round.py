"""The workbench for a round of the game, where "there is no solution" may be the answer."""

from dataclasses import replace

from htpy import Node

from soria.core.language import message, t
from soria.course.practice.exercises import GameRound
from soria.ui.course.driving import workbench
from soria.ui.course.driving.stage import driver_button
from soria.ui.course.driving.work import Work
from soria.ui.course.frame import Frame
from soria.ui.parts.controls import button
from soria.ui.screen import Context, Event

DRAFT = workbench.DRAFT
start = workbench.start

#: The hints of a round with no solution. The last one tells.
RUNGS = 3


def update(task: GameRound, work: Work, event: Event, context: Context) -> Work:
    match event:
        case ("impossible",) if task.may_be_impossible and not work.tally.solved:
            return _claimed(task, work)
        case ("hint",) if not task.solutions and not work.tally.solved:
            rung = min(work.rung + 1, RUNGS)
            tally = work.tally.hinted(told=rung == RUNGS)
            notice = message(f"practice.hint.{rung}")
            return replace(work, tally=tally, rung=rung, notice=("help", notice))
    return workbench.update(task, work, event, context)


def view(task: GameRound, work: Work, frame: Frame) -> Node:
    if not task.may_be_impossible or work.tally.solved:
        return workbench.view(task, work, frame)
    claim = button(t("practice.impossible"), ("impossible",), icon="cross")
    return workbench.view(task, work, frame, [claim, frame.may_hint and driver_button(work.driver)])


def _claimed(task: GameRound, work: Work) -> Work:
    """A wrong claim gives away that there is a solution, so trying it first earns one star."""
    if not task.solutions:
        stopped = work.playback.rewound()
        return replace(work, tally=work.tally.won(), trial=None, verdict=None, playback=stopped)
    tally = replace(work.tally.erred("gave-up"), told=True)
    reason = message("practice.possible", card=str(task.solutions[0][0]))
    return replace(work, tally=tally, notice=("wrong", reason))
