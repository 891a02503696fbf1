"""A program to read or to edit: in a row, or line by line with its Python beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from htpy import Element, Node, code, div, span
from htpy import button as plain_button

from soria.core.events import Event
from soria.core.language import t
from soria.course.driving import script as scripts
from soria.course.driving.as_python import ELSE, INDENT, NOTHING, python_line
from soria.course.driving.events import ChooseSpot, MoveCard, SetTimes
from soria.course.driving.run import RunMoment
from soria.course.driving.script import Body, Path, Script, Sensor, Special, Statement
from soria.course.driving.tryout import Tryout
from soria.objectif.program import Card, Turn
from soria.ui.objectif.cards import Look, arrows, instruction_view, slot_view
from soria.ui.parts.controls import button
from soria.ui.parts.events import drop_place, on_drop, on_tap
from soria.ui.parts.pictures import picture
from soria.ui.parts.regions import SLOT, region, skeleton


@dataclass(frozen=True)
class Marks:
    """What stands out in a program, and what may be tapped."""

    moment: RunMoment | None = None
    wrong: Path | None = None
    #: The chosen card, or the place that the next card will take.
    spot: Path | None = None
    #: Where a hint says that a card is missing.
    missing: Path | None = None
    is_open: Callable[[Path], bool] = lambda path: False
    #: How many more cards there is room for.
    room: int = 0
    #: Whether the open cards may be dragged from their places.
    movable: bool = False
    #: Gaps at odd places are for turns.
    alternates: bool = False

    def look(self, path: Path) -> Look:
        if path == self.wrong:
            return "wrong"
        return "lit" if path == (self.moment.path if self.moment else self.spot) else ""

    def event(self, path: Path) -> Event | None:
        return ChooseSpot(path) if self.is_open(path) else None

    def place(self, path: Path) -> Path | None:
        """Where a card that is dropped there goes, if one may be."""
        return path if self.is_open(path) else None


def moment_at(tryout: Tryout | None, moments: int) -> RunMoment | None:
    return tryout.moments[moments - 1][1] if tryout and moments else None


@region(128)
def statement_view(
    statement: Statement, event: Event | None = None, look: Look = "", drop: Event | None = None
) -> Node:
    if isinstance(statement, Card | Turn):
        return instruction_view(statement, event, look, drop)
    classes = ["block-card", f"block-{scripts.sort_of(statement)}", look]
    if event is None:
        return span(class_=classes)[_face(statement)]
    return plain_button(on_tap(event), on_drop(drop), class_=classes, type="button")[
        _face(statement)
    ]


def row_view(script: Script, marks: Marks) -> Element:
    """For plain cards."""
    end = (len(script),)
    return div(".move-row.program-row", role="group", aria_label=t("driving.program"))[
        (
            span(drop_place(marks.place(path)), class_={"missing": marks.missing == path})[
                _piece(each, path, marks)
            ]
            for path, each in script.lines
        ),
        marks.room > 0
        and span(drop_place(end))[slot_view(Card, marks.event(end), is_next=marks.spot == end),],
        (span(drop_place(end))[slot_view(Card)] for _ in range(marks.room - 1)),
    ]


def list_view(script: Script, marks: Marks) -> Node:
    return _list().fill([*_lines(script, (), (), marks)])


@skeleton()
def _list() -> Element:
    name = t("driving.program")
    return div(".program-list", role="group", aria_label=name, tabindex=0, data_widget="in-view")[
        SLOT
    ]


def _lines(body: Body, around: Path, rails: tuple[str, ...], marks: Marks) -> Iterator[Node]:
    for index, statement in enumerate(body):
        path = (*around, index)
        cards = (_piece(statement, path, marks), _extras(statement, path, marks))
        look = (marks.look(path), "missing" * (marks.missing == path))
        yield _line(rails, cards, python_line(statement, len(rails)), marks.place(path), *look)
        for branch, inner in enumerate(scripts.bodies(statement)):
            if branch:
                otherwise = span(".block-card.block-if")[t("driving.block.else")]
                yield _line(rails, otherwise, ELSE, marks.place((*path, branch, 0)))
            yield from _lines(inner, (*path, branch), (*rails, scripts.sort_of(statement)), marks)
    end, is_empty = (*around, len(body)), bool(rails) and not body
    if marks.room or is_empty:
        slot = slot_view(Card, marks.event(end), is_next=marks.spot == end)
        yield _line(rails, slot, NOTHING * is_empty, marks.place(end))
    elif marks.is_open(end):  # a full program has no slots, yet a card may be dragged to an end
        yield _line(rails, None, "", end, "body-end")


@region(64)
def _line(
    rails: tuple[str, ...], cards: Node, python: str, place: Path | None, *look: str
) -> Element:
    return div(drop_place(place), class_=["program-line", *look])[
        span(".line-cards")[(span(class_=["rail", f"block-{sort}"]) for sort in rails), cards],
        code(".line-python")[python and INDENT * len(rails) + python],
    ]


def _piece(statement: Statement, path: Path, marks: Marks) -> Node:
    if statement is Special.GAP:
        sort = Turn if marks.alternates and path[0] % 2 else Card
        return slot_view(sort, marks.event(path), is_next=marks.spot == path)
    drop = MoveCard(path) if marks.movable else None
    return statement_view(statement, marks.event(path), marks.look(path), drop)


def _extras(statement: Statement, path: Path, marks: Marks) -> Node:
    """While it runs, what a block is thinking; otherwise, the buttons of a repeat."""
    if moment := marks.moment:
        if moment.path == path and moment.answer is not None:
            return span(".bubble")[t("driving.block.yes" if moment.answer else "driving.block.no")]
        if (number := dict(moment.inside).get(path)) is not None:
            return span(".bubble")[number or picture("play")]
    elif isinstance(statement, scripts.Repeat) and marks.is_open(path):
        return tuple(
            button(
                t(f"driving.edit.{name}"),
                SetTimes(statement.times + step, path),
                icon=name,
                bare=True,
                disabled=statement.times + step not in scripts.TIMES,
            )
            for name, step in (("minus", -1), ("plus", 1))
        )
    return None


def _face(statement: Statement) -> Node:
    match statement:
        case scripts.Repeat(times):
            return t("driving.block.repeat", times=times)
        case scripts.Until(sensor) | scripts.If(sensor):
            sign = arrows(Card.AM) if sensor is Sensor.EDGE else picture(f"terrain-{sensor}")
            return [
                t(f"driving.block.{scripts.sort_of(statement)}.{sensor}"),
                span(".sensor")[sign],
            ]
        case scripts.Define():
            return [picture("puzzle"), t("driving.block.define")]
    return [picture("puzzle"), t("driving.block.mine")]
