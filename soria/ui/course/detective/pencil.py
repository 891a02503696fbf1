"""The pencil, for "what if": its marks lie over the sheet, are never judged, and go in one tap."""

from collections.abc import Collection

from htpy import Node

from soria.core.language import t
from soria.course.detective.exercise import CaseExercise
from soria.deduction.record import Cell, Mark
from soria.deduction.techniques import Technique
from soria.ui.parts.controls import button

#: None while the pencil is put away.
Sketch = tuple[Mark, ...] | None

DRAW = ("pencil", "cell")


def is_offered(exercise: CaseExercise) -> bool:
    return Technique.SUPPOSE in exercise.techniques


def drawn(sketch: Collection[Mark], cell: Cell) -> tuple[Mark, ...]:
    """A cross, then a tick, then nothing, as in ink."""
    others = tuple(mark for mark in sketch if mark.cell != cell)
    if Mark(*cell, "yes") in sketch:
        return others
    return *others, Mark(*cell, "yes" if Mark(*cell, "no") in sketch else "no")


def tool(sketch: Sketch) -> Node:
    """One event for both, so that the focus stays on it."""
    if sketch is None:
        return button(t("detective.pencil.take"), ("pencil", "swap"), icon="pencil", bare=True)
    return button(t("detective.pencil.rub-out"), ("pencil", "swap"), icon="eraser")
