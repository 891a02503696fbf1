"""The page of a case: the table, the sheet and the clues, all lit by what the guide says."""

from collections.abc import Collection
from dataclasses import replace

from htpy import Element, Node, div

from soria.core.language import t
from soria.course.detective.exercise import CaseExercise
from soria.course.detective.remarks import Remark
from soria.course.exercise import Words
from soria.deduction.record import Cell
from soria.deduction.sheet import exact_sheet
from soria.ui.course.detective import table
from soria.ui.course.detective.desk import Work, inquiry_of
from soria.ui.course.frame import Frame
from soria.ui.course.town import landscape
from soria.ui.parts.controls import button
from soria.ui.parts.page import note
from soria.ui.parts.text import marked_up, said
from soria.ui.screen import Event
from soria.ui.sheet import clues, grid
from soria.ui.sheet.grid import CYCLE, Light
from soria.ui.sheet.inquiry import Inquiry

#: So few clues have room to be drawn large.
ROOMY_CLUES = 2


def page(
    exercise: CaseExercise,
    work: Work,
    frame: Frame,
    *,
    stage: Node,
    actions: Node = None,
    claim: Node = None,
    clue_tap: Event | None = None,
    say: Node = None,
    over: Node = None,
    with_table: bool = True,
) -> Element:
    """With `say`, the guide's bubble holds the remark, and no note repeats it."""
    inquiry, solved = inquiry_of(exercise), work.tally.solved
    remark = next(iter(work.talk), None)
    lit = remark.events if remark else ()
    chosen = work.draft.clues if clue_tap else None
    comment = _comment(work, remark) if remark and not say else None
    roomy = len(inquiry.record.events) <= ROOMY_CLUES
    found = exact_sheet(exercise.case.facts).envelope if solved else ()
    return frame.page(
        stage=div(".case-stage.panel")[stage],
        tray=with_table and table.view(inquiry, remark, found),
        side=[
            bool(inquiry.record.events)
            and div(class_=["case-clues", {"roomy": roomy}], tabindex=0)[
                clues.view(inquiry, lit=lit, tap=None if solved else clue_tap, chosen=chosen)
            ],
            div(".case-scene")[landscape(exercise.scene, clean=solved)],
            solved and comment,
        ],
        feedback=[comment, claim],
        actions=actions,
        say=say,
        over=over,
        look="case",
    )


def sheet(
    exercise: CaseExercise,
    work: Work,
    *,
    tap: Event | None = CYCLE,
    targets: Collection[Cell] = (),
    inquiry: Inquiry | None = None,
) -> Element:
    notes, light = work.draft.notes, Light(targets=targets)
    for remark in work.talk[:1]:
        notes = replace(notes.write(remark.marks), past=notes.past)
        light = Light(
            cells=remark.cells,
            targets=remark.targets or targets,
            rows=remark.cards,
            columns=remark.columns,
            guessed=remark.guessed,
            wrong=remark.wrong,
            pencil=dict.fromkeys(remark.pencil, 1),
        )
    tap = None if work.tally.solved else tap
    return grid.view(notes, inquiry or inquiry_of(exercise), light, tap=tap)


def words(remark: Remark) -> Node:
    return marked_up(str(remark.text)) if isinstance(remark.text, Words) else said(remark.text)


def check_button(*, disabled: bool = False) -> Node:
    return button(t("detective.check"), ("check",), icon="check", look="primary", disabled=disabled)


def _comment(work: Work, remark: Remark) -> Element:
    more = len(work.talk) > 1 and not work.tally.solved
    label = t("detective.more-help" if work.tone == "help" else "detective.more")
    return div(".case-note")[
        note(work.tone, words(remark)), more and button(label, ("more",), icon="next", bare=True)
    ]
