"""The sheet on screen: cards down the side, players and the envelope along the top."""

from collections.abc import Callable, Collection, Mapping, Sequence
from math import ceil
from typing import NamedTuple

import htpy
from htpy import Element, Node, div, span
from markupsafe import Markup

from soria.core.events import Event
from soria.core.language import t
from soria.core.memo import memo
from soria.deduction.record import Cell, Mark
from soria.mystery.deck import Card
from soria.play.sheet.events import AskWhy, CycleCell, OpenTab, UndoMark
from soria.play.sheet.explanation import EXCERPT_ROWS, UNLIT, Light
from soria.play.sheet.inquiry import ROWS_AT_ONCE, Inquiry, SheetCard, kind_label
from soria.play.sheet.notes import Ink, Notes
from soria.ui.parts.controls import button, tappable
from soria.ui.parts.events import on_tap
from soria.ui.parts.regions import SLOT, apart, region, skeleton
from soria.ui.sheet.looks import card_picture, face, kind_colour

#: A wide box is a short one: it has room for this many rows, and puts the others beside them.
ROWS_WHEN_WIDE = 6
#: Three kinds fit side by side on an upright tablet if they have no more columns than this.
COLUMNS_TO_SPREAD = 4
#: A name of this many letters leaves room for a long one beside it to spill over.
SHORT_NAME = 6

#: What a tap on a cell sends. With None, the sheet is only to be read.
Tap = Callable[[Cell], Event] | None


class _Box(NamedTuple):
    """All that one cell's HTML depends on, but for what the child has written in it."""

    cell: Cell
    holder: str
    #: What shows there, whatever they write.
    fixed: Ink | None
    #: The mark that would take no reasoning.
    seen: Ink | None
    looks: tuple[str, ...]
    depth: int


class _Row(NamedTuple):
    card: SheetCard
    lit: bool
    boxes: tuple[_Box, ...]


def view(
    notes: Notes,
    inquiry: Inquiry,
    light: Light = UNLIT,
    *,
    tap: Tap = CycleCell,
    tools: Node = None,
) -> Node:
    """It fills its box. `tools` are buttons to put beside the tabs."""
    deck, cards = inquiry.record.categories, inquiry.record.cards
    tabbed = len(cards) > ROWS_AT_ONCE and len(deck) > 1
    spreads = (
        tabbed
        and len(deck) <= 3
        and len(inquiry.columns) <= COLUMNS_TO_SPREAD
        and max(map(len, deck.values())) <= ROWS_WHEN_WIDE
    )
    pages = list(deck.values()) if tabbed else [cards]
    opened = notes.tab % len(pages)
    shown = range(len(pages)) if spreads else [opened]
    grids = [
        _grid(pages[index], notes.inks, inquiry, light, tap, number, is_closed=index != opened)
        for number, index in enumerate(shown)
    ]
    tabs = tabbed and _tabs(inquiry, opened, light)
    return _sheet(spreads, tabs, tools, tap is CycleCell, bool(notes.past)).fill(grids)


@skeleton()
def _sheet(spreads: bool, tabs: Node, tools: Node, is_writable: bool, has_past: bool) -> Element:
    undo = button(t("sheet.undo"), UndoMark(), icon="undo", bare=True, disabled=not has_past)
    return div(class_=["sheet", {"spreads": spreads}])[
        div(".sheet-bar")[tabs, tools, is_writable and undo], div(".sheet-pages")[SLOT]
    ]


def excerpt(
    cards: Collection[Card], marks: Collection[Mark], inquiry: Inquiry, light: Light = UNLIT
) -> Element:
    """Just the rows of `cards`, whatever their tabs, to be read."""
    rows = [card for card in inquiry.record.cards if card in cards]
    inks: dict[Cell, Ink] = {mark.cell: mark.value for mark in marks}
    size = ceil(len(rows) / ceil(len(rows) / EXCERPT_ROWS)) if rows else 1
    return div(class_=["sheet-excerpt", {"dense": len(rows) > ROWS_WHEN_WIDE}])[
        (
            _grid(rows[start : start + size], inks, inquiry, light, None)
            for start in range(0, len(rows), size)
        )
    ]


@region()
def _tabs(inquiry: Inquiry, opened: int, light: Light) -> Node:
    lit = {*light.rows, *(cell.card for cell in (*light.cells, *light.targets, *light.wrong))}
    deck = inquiry.record.categories

    def tab(index: int, kind: str) -> Element:
        looks = "button", kind_colour(index), {"calls": not lit.isdisjoint(deck[kind])}
        return tappable(OpenTab(index), *looks, pressed=index == opened)[span[kind_label(kind)]]

    tabs = (tab(index, kind) for index, kind in enumerate(deck))
    return div(".sheet-tabs", role="group", aria_label=t("sheet.tabs"))[tabs]


def _grid(
    cards: Sequence[Card],
    inks: Mapping[Cell, Ink],
    inquiry: Inquiry,
    light: Light,
    tap: Tap,
    number: int = 0,
    is_closed: bool = False,
) -> Node:
    """`number` counts the grids of one sheet."""
    rows = [
        _row(row, tuple([inks.get(box.cell) for box in row.boxes]), tap, f"row-{number}-{index}")
        for index, row in enumerate(_rows(cards, inquiry, light))
    ]
    holders, half = _holders(inquiry, light.columns), _first_half(len(rows))
    around = _table(holders, len(inquiry.columns), len(rows), bool(tap), is_closed)
    return around.fill(rows[:half], rows[half:])


@skeleton(8)
def _table(holders: Markup, columns: int, rows: int, is_tappable: bool, is_closed: bool) -> Element:
    """Its slots take each half of the rows, which a wide box puts side by side."""
    folds = rows > ROWS_WHEN_WIDE
    return div(
        class_=["sheet-grid", {"closed": is_closed, "folds": folds}],
        role="grid" if is_tappable else "table",
        aria_label=t("sheet.title"),
        tabindex=None if is_tappable else 0,
        style=f"--columns:{columns};--rows:{rows};--half:{_first_half(rows)}",
    )[
        div(".sheet-row.head", role="row")[holders],
        SLOT,
        folds and div(".sheet-row.head.again", aria_hidden="true")[holders],
        SLOT,
    ]


def _first_half(rows: int) -> int:
    return (rows + 1) // 2


@region()
def _holders(inquiry: Inquiry, lit: Collection[int]) -> Node:
    corner = span(role="columnheader")[span(".unseen")[t("sheet.card")]]
    long = [column for column in inquiry.columns if len(inquiry.name(column)) > SHORT_NAME]
    holders = (
        span(
            class_=["holder", {"lit": column in lit, "spills": long == [column]}],
            role="columnheader",
        )[face(inquiry, column), span[inquiry.name(column)]]
        for column in inquiry.columns
    )
    return [corner, holders]


@memo()
def _rows(cards: Sequence[Card], inquiry: Inquiry, light: Light) -> list[_Row]:
    seen = {mark.cell: mark.value for mark in inquiry.seen if mark.card in cards}
    given = {mark.cell: mark.value for mark in inquiry.given}
    inferred = {mark.cell: mark.value for mark in inquiry.inferred if mark.card in cards}
    pencil = {mark.cell: (mark.value, depth) for mark, depth in light.pencil.items()}
    holders = {column: inquiry.name(column) for column in inquiry.columns}
    layers: dict[str, Collection[Cell]] = {
        "given": given,
        "inferred": inferred,
        "lit": light.cells,
        "target": light.targets,
        "guessed": light.guessed,
        "wrong": light.wrong,
    }

    def box(cell: Cell) -> _Box:
        fixed, depth = pencil.get(cell) or (given.get(cell) or inferred.get(cell), 0)
        looks = tuple(look for look, cells in layers.items() if cell in cells)
        return _Box(cell, holders[cell.column], fixed, seen.get(cell), looks, depth)

    def row(card: Card) -> _Row:
        boxes = tuple(box(Cell(card, column)) for column in holders)
        return _Row(inquiry.cards[card], card in light.rows, boxes)

    return [row(card) for card in cards]


@region(128)
def _row(row: _Row, inks: tuple[Ink | None, ...], tap: Tap, name: str) -> Node:
    marks = [_mark(row.card, box, ink, tap) for box, ink in zip(row.boxes, inks, strict=True)]
    drawn = _empty_row(row.card, row.lit, len(marks), name if tap else None).fill(*marks)
    return apart(drawn) if tap else drawn


@skeleton(64)
def _empty_row(card: SheetCard, is_lit: bool, boxes: int, name: str | None) -> Element:
    """Only a row that can be tapped has a `name`."""
    return div(id=name, class_=["sheet-row", kind_colour(card.kind), {"lit": is_lit}], role="row")[
        span(".sheet-card", role="rowheader")[span[card_picture(card), span[card.label]]],
        [span(role="gridcell" if name else "cell")[SLOT]] * boxes,
    ]


@region(512)
def _mark(card: SheetCard, box: _Box, written: Ink | None, tap: Tap) -> Element:
    ink = box.fixed or written or "blank"
    looks = box.looks + (("pencil",) if box.depth else ("seen",) if ink == box.seen else ())
    words = [t(f"sheet.ink.{ink}"), *(t(f"sheet.look.{look}") for look in looks)]
    name = t("sheet.cell", card=card.label, holder=box.holder, state=", ".join(words))
    classes = ["mark", ink, *looks]
    depth = box.depth if box.depth > 1 else None
    if tap is None:
        return span(class_=classes, role="img", aria_label=name, data_depth=depth)
    locked = tap is CycleCell and "given" in box.looks
    if "inferred" in box.looks:
        tap = AskWhy
    return htpy.button(
        {"aria-disabled": "true"} if locked else on_tap(tap(box.cell)),
        class_=classes,
        type="button",
        aria_label=name,
        data_depth=depth,
        tabindex=-1,  # grids.js makes one cell the stop for Tab
    )
