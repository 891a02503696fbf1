"""Laying cards: order, find all, fill, fix and build."""

from functools import partial
from typing import Literal

from htpy import Element, Node, div, li, ol, span

from soria.core.events import Event
from soria.core.language import t
from soria.course.driving.events import (
    ClaimAllFound,
    DropCard,
    PutCard,
    ShiftCard,
    TakeCard,
    UndoEdit,
)
from soria.course.driving.laying_attempt import LayingAttempt, to_take
from soria.course.driving.script import Body, Script, Statement
from soria.course.driving.task import Task
from soria.course.driving.tasks import AnyTask, Build, FindAll, Fix, Order
from soria.objectif.board import Cell
from soria.objectif.program import Card, Turn
from soria.objectif.words import signed
from soria.ui.course.driving import laying_paper, playback
from soria.ui.course.driving.layout import chip, is_listed, program_places
from soria.ui.course.driving.program import Marks, moment_at, row_view, statement_view
from soria.ui.course.driving.stage import Overlay, driver_button, drives_at, goal_view, tracks_view
from soria.ui.course.frame import Frame
from soria.ui.course.views import ExerciseView, Printable
from soria.ui.parts.audio import heard
from soria.ui.parts.controls import button
from soria.ui.parts.page import note
from soria.ui.parts.pictures import picture
from soria.ui.parts.regions import SLOT, region, skeleton
from soria.ui.parts.text import rich, said


def view(task: AnyTask, attempt: LayingAttempt, frame: Frame, notes: Node = None) -> Node:
    """`notes` replace the usual ones, beside the cards."""
    listed = is_listed(task, task.editor.start, Script(task.offered))
    idea = attempt.correction_at("idea")
    turn_hinted = idea is not None and isinstance(idea.statement, Turn)
    overlay = Overlay(
        attempt.judgement,
        driver=(attempt.driver or turn_hinted) and not attempt.tally.solved,
        counting=task.role == "guided" and not listed and not attempt.judgement,
        lit=_aim(task, attempt),
        arrived=attempt.tally.solved and bool(task.solutions),
    )
    drives = drives_at(attempt.tryout, attempt.playback.at)
    return frame.page(
        stage=tracks_view(task.track, drives, overlay, attempt.playback.speed),
        aside=goal_view(task.track[0]),
        reply=attempt.notice and note(attempt.notice[0], said(attempt.notice[1])),
        actions=frame.around.hand_in or _actions(task, attempt, frame),
        **program_places(
            attempt.script,
            _marks(task, attempt),
            listed=listed,
            palette=_palette(task, attempt),
            tools=_tools(task, attempt, listed),
            notes=notes or _notes(task, attempt, frame, drives[-1].bonus if drives else 0),
            longest=task.solutions[0] if listed else None,
            spare=isinstance(task, Build),
        ),
    )


VIEW = ExerciseView(view, Printable(laying_paper.question, laying_paper.answer, laying_paper.brief))


def _actions(task: Task, attempt: LayingAttempt, frame: Frame) -> Node:
    script = attempt.script
    if frame.around.is_check:  # there is no trying out of a beginning
        is_whole = bool(script.size) and not script.gaps
        is_given = is_whole and script == task.editor.start
        return playback.hand_in(is_answer=not is_given, disabled=not is_whole)
    length = len(attempt.tryout.moments) if attempt.tryout else None
    return frame.hint_button(), playback.controls(
        attempt.playback, length, disabled=not script.size
    )


def _aim(task: Task, attempt: LayingAttempt) -> list[Cell]:
    """With the idea of a hint: the cell that the right card leads to."""
    idea, tryout = attempt.correction_at("idea"), attempt.tryout
    if not idea or not tryout or not idea.shown or not idea.script.is_flat:
        return []
    cards = [each for each in idea.script[: idea.shown[0] + 1] if isinstance(each, Card | Turn)]
    end = task.track[len(tryout.runs) - 1].drive(cards).end
    return [end.cell] if isinstance(idea.statement, Card) else []


def _marks(task: Task, attempt: LayingAttempt) -> Marks:
    editor, script = task.editor, attempt.script
    if attempt.tally.solved:
        return Marks()
    to_make, made = attempt.correction_at("where", "idea"), attempt.correction_at("step")
    is_own_run = attempt.tryout and attempt.tryout.script == script and not to_make
    tryout = attempt.tryout if is_own_run else None
    is_over = tryout and attempt.playback.is_over(len(tryout.moments))
    return Marks(
        moment=None if is_over else moment_at(tryout, attempt.playback.at),
        wrong=tryout.culprit if tryout and attempt.judgement else None,
        spot=(made and made.shown) or editor.next_place(script, attempt.spot),
        missing=to_make.path if to_make and not attempt.spot else None,
        is_open=partial(editor.is_open, script),
        room=task.slots - script.size if isinstance(task, Build) else 0,
        movable=not isinstance(task, Fix),
        alternates=isinstance(task, Order) and task.game,
    )


def _palette(task: Task, attempt: LayingAttempt) -> Node:
    def is_spent(index: int, each: Statement) -> bool:
        """Of two cards alike, the first is spent as soon as one is laid."""
        if not isinstance(task, Order) or each not in task.cards or attempt.chosen_card:
            return False
        return attempt.script.count(each) > task.offered[:index].count(each)

    spent = [is_spent(*each) for each in enumerate(task.offered)]
    return _cards(task.offered, spent, attempt.tally.solved)


@region()
def _cards(offered: Body, spent: list[bool], is_solved: bool) -> Element:
    def card(index: int) -> Node:
        event, look = None if is_solved else PutCard(index), spent[index]
        return statement_view(offered[index], event, "spent" if look else "", DropCard(index))

    return div(
        ".palette",
        style=f"--count:{len(offered)}",
        data_widget="drag",
        role="group",
        aria_label=t("driving.cards"),
    )[map(card, range(len(offered)))]


def _tools(task: Task, attempt: LayingAttempt, listed: bool) -> Node:
    editor, script = task.editor, attempt.script
    spot = attempt.chosen_card

    def tool(name: str, event: Event, icon: str, works: object) -> Node:
        is_off = attempt.tally.solved or not works
        return button(t(f"driving.edit.{name}"), event, icon=icon, bare=True, disabled=is_off)

    def shift(name: str, by: Literal[-1, 1], icon: str) -> Node:
        return tool(name, ShiftCard(by), icon, spot and editor.shift(script, spot, by))

    earlier, later = ("up", "down") if listed else ("back", "next")
    shifts = [shift("earlier", -1, earlier), shift("later", 1, later)]
    is_simple = isinstance(task, Fix) or len(editor.start.gaps) == 1
    tools = (
        not is_simple and [shifts, tool("take", TakeCard(), "trash", to_take(task, attempt))],
        tool("undo", UndoEdit(), "undo", attempt.history.past),
    )
    return _tool_box(script.size).fill(tools)


@skeleton(16)
def _tool_box(cards: int) -> Element:
    return div(".edit-tools", heard("card", cards))[SLOT]


def _notes(task: Task, attempt: LayingAttempt, frame: Frame, bonus: int) -> Node:
    if isinstance(task, FindAll):
        return _found(task, attempt)
    notes: list[Node] = []
    if isinstance(task, Build):
        notes.append(chip(rich("driving.size", count=attempt.script.size, slots=task.slots)))
        notes.append(chip(picture("trophy"), rich("driving.par", count=task.par)))
    if isinstance(task, Order) and task.most_points:
        if not frame.around.hand_in:  # there, the car never drives
            notes.append(chip(rich("driving.points", points=signed(bonus))))
        best = signed(task.arrivals[task.solutions[0]])
        notes.append(chip(picture("trophy"), rich("driving.best-points", points=best)))
    cards = (*task.offered, *(each for _, each in task.editor.start.lines))
    has_turns = any(isinstance(each, Turn) for each in cards)
    if frame.may_hint and has_turns and not attempt.tally.solved:
        notes.append(driver_button(attempt.driver))
    return notes


def _found(task: FindAll, attempt: LayingAttempt) -> Element:
    to_find = len(task.solutions) - len(attempt.found) if task.counted else 0
    asks = not task.counted and not attempt.tally.solved
    return ol(".found", aria_label=t("driving.found.list"))[
        (li[row_view(script, Marks())] for script in attempt.found),
        (li[span(".found-blank")["?"]] for _ in range(to_find)),
        asks
        and li[button(t("driving.found.no-more"), ClaimAllFound(), disabled=not attempt.found)],
    ]
