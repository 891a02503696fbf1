"""The page of a case: the table, the sheet and the clues, all lit by what the guide says."""

from collections.abc import Callable, Collection
from dataclasses import replace

from htpy import Element, Node, div

from soria.core.language import t
from soria.course.detective.attempt import CaseAttempt
from soria.course.detective.events import Check, More, PencilCell, SwapPencil, ToggleClue
from soria.course.detective.exercise import CaseExercise
from soria.deduction.record import Cell, cells_of
from soria.deduction.sheet import exact_sheet
from soria.play.sheet.events import CycleCell
from soria.play.sheet.explanation import Light, Remark
from soria.play.sheet.inquiry import Inquiry
from soria.ui.course.detective import table
from soria.ui.course.districts import district
from soria.ui.course.frame import Frame
from soria.ui.parts.controls import button
from soria.ui.parts.page import note
from soria.ui.parts.regions import region
from soria.ui.parts.text import rich, said
from soria.ui.sheet import clues, grid


def page(
    exercise: CaseExercise,
    attempt: CaseAttempt,
    frame: Frame,
    *,
    stage: Node,
    actions: Node = None,
    claim: Node = None,
    clue_tap: Callable[[int], ToggleClue] | None = None,
    instruction: Node = None,
    voiced: bool = False,
    over: Node = None,
    with_table: bool = True,
) -> Node:
    """If `voiced`, the guide's bubble holds the remark, and no note repeats it."""
    inquiry, solved = exercise.inquiry, attempt.tally.solved
    remark = attempt.remark
    lit = remark.events if remark else ()
    chosen = attempt.draft.clues if clue_tap else None
    comment = _comment(attempt, remark) if remark and not voiced else None
    sketching = attempt.draft.sketch is not None and not solved
    if sketching and not comment:
        comment = div(".case-note")[note("plain", rich("detective.pencil.free"))]
    found = exact_sheet(exercise.case.facts).envelope if solved else ()
    return frame.page(
        stage=div(class_=["case-stage panel", {"sketching": sketching}])[stage],
        tray=with_table and table.view(inquiry, remark, found),
        side=[
            bool(inquiry.record.events)
            and div(
                ".case-clues", style=clues.measures(inquiry), tabindex=0, data_widget="in-view"
            )[clues.view(inquiry, lit=lit, tap=None if solved else clue_tap, chosen=chosen)],
            div(".case-scene")[_story(exercise.pictures(), solved)],
            solved and comment,
        ],
        feedback=[not frame.withholds_reason and comment, claim],
        actions=actions,
        say=said(remark.text) if remark and voiced else instruction,
        over=over,
        look="case one-column" if exercise.sheet == "envelope" else "case",
    )


def sheet(
    exercise: CaseExercise,
    attempt: CaseAttempt,
    *,
    tap: grid.Tap = CycleCell,
    targets: Collection[Cell] = (),
    inquiry: Inquiry | None = None,
) -> Node:
    notes, light = attempt.draft.notes, Light(targets=targets)
    if remark := attempt.remark:
        notes = replace(notes.write(remark.marks), past=notes.past)
        # The school's pencil has one shade, however deep the supposition.
        pencil = dict.fromkeys(remark.pencil, 1)
        light = replace(
            remark.light, targets=remark.targets or targets, rows=remark.cards, pencil=pencil
        )
    tap, tools = None if attempt.tally.solved else tap, None
    if tap is CycleCell and exercise.has_pencil:
        tools = _pencil_button(is_in_hand=attempt.draft.sketch is not None)
        if attempt.draft.sketch is not None:
            tap, inked = PencilCell, cells_of(notes.marks)
            own = {mark: 1 for mark in attempt.draft.sketch if mark.cell not in inked}
            light = replace(light, pencil=light.pencil or own)
    return grid.view(notes, inquiry or exercise.inquiry, light, tap=tap, tools=tools)


@region()
def _story(pictures: tuple[str, ...], is_solved: bool) -> Element:
    subject, trouble = pictures
    return district(subject, trouble, clean=is_solved)


def _pencil_button(*, is_in_hand: bool) -> Node:
    """One event for both, so that the focus stays on it."""
    if is_in_hand:
        return button(t("detective.pencil.rub-out"), SwapPencil(), icon="eraser")
    return button(t("detective.pencil.take"), SwapPencil(), icon="pencil", bare=True)


def check_button(*, disabled: bool = False) -> Node:
    return button(t("detective.check"), Check(), icon="check", look="primary", disabled=disabled)


def _comment(attempt: CaseAttempt, remark: Remark) -> Element:
    more = not attempt.talk.is_at_top and not attempt.tally.solved
    label = t("detective.more-help" if attempt.tone == "help" else "detective.more")
    return div(".case-note")[
        note(attempt.tone, said(remark.text)),
        more and button(label, More(), icon="next", bare=True),
    ]
