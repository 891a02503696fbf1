"""Where things go: a short program lies along the bottom, and one with blocks beside the boards."""

from typing import TypedDict

from htpy import Element, Node, div, h2, span

from soria.core.language import t
from soria.course.driving.lesson import Driving
from soria.course.driving.script import Script, bodies
from soria.ui.course.driving.program import Marks, list_view, row_view
from soria.ui.parts.events import drop_place
from soria.ui.parts.regions import SLOT, region, skeleton

#: A longer list scrolls, rather than squeeze the boards.
MAX_LINES = 8


class Places(TypedDict):
    side: Node
    tray: Node
    look: str


def is_listed(exercise: Driving, *scripts: Script) -> bool:
    return exercise.python or not all(script.is_flat for script in scripts)


def program_places(
    script: Script,
    marks: Marks,
    *,
    listed: bool,
    palette: Node = None,
    tools: Node = None,
    notes: Node = None,
    longest: Script | None = None,
    spare: bool = False,
) -> Places:
    """The `side`, `tray` and `look` of a frame's page.

    Room is kept for the `longest` program and a `spare` line, so that the boards keep their size.
    """
    is_editable = bool(palette)
    notes_box = notes and _notes().fill(notes)
    if not listed:
        return {
            "side": [palette and _palette_box(palette), notes_box],
            "tray": _in_a_row(is_editable).fill(row_view(script, marks), tools),
            "look": "driving in-a-row",
        }
    lines = min(MAX_LINES, _height(longest or script) + spare)
    return {
        "side": _in_a_list(is_editable, lines).fill(
            tools or _title(is_editable), list_view(script, marks)
        ),
        "tray": (palette or notes) and [palette, notes_box],
        "look": "driving in-a-list",
    }


@region(32)
def chip(*content: Node) -> Element:
    return span(".driving-chip")[content]


@region()
def _palette_box(palette: Node) -> Element:
    return div(".panel.palette-box")[h2[t("driving.cards")], palette]


@skeleton()
def _notes() -> Element:
    return div(".driving-notes")[SLOT]


@skeleton()
def _in_a_row(is_editable: bool) -> Node:
    return _title(is_editable), div(".row-box", _drop_place(is_editable))[SLOT], SLOT


@skeleton()
def _in_a_list(is_editable: bool, lines: int) -> Element:
    return div(".panel.program-box", _drop_place(is_editable), style=f"--lines:{lines}")[
        div(".program-head")[SLOT, h2(".program-python")[t("driving.in-python")]], SLOT
    ]


def _title(is_editable: bool) -> Element:
    return h2[t("driving.yours" if is_editable else "driving.program")]


def _drop_place(is_editable: bool) -> dict[str, str]:
    """A card may be dropped anywhere on a program that is being edited."""
    return drop_place(() if is_editable else None)


def _height(script: Script) -> int:
    return sum(max(1, len(bodies(each))) for _, each in script.lines)
