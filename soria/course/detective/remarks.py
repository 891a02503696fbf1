"""What the guide says about a case, each sentence with what it points at."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from soria.core.language import Message, message
from soria.course.exercise import Words
from soria.deduction.deals import Deal, two_deals
from soria.deduction.names import card_in_sentence
from soria.deduction.record import Cell, Mark, Record
from soria.deduction.techniques import Step
from soria.mystery.deck import Card


@dataclass(frozen=True)
class Remark:
    text: Message | Words
    #: What to light: the cells that a reason uses, those that it is about, clues, cards, hands.
    cells: tuple[Cell, ...] = ()
    targets: tuple[Cell, ...] = ()
    events: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    columns: tuple[int, ...] = ()
    #: Marks at fault: false ones, and those that are not proved.
    wrong: tuple[Cell, ...] = ()
    guessed: tuple[Cell, ...] = ()
    #: Marks to show, in ink and in pencil, and cells to rub out.
    marks: tuple[Mark, ...] = ()
    pencil: tuple[Mark, ...] = ()
    rubbed: tuple[Cell, ...] = ()
    #: A way the cards may lie, to lay face up on the table.
    deal: Deal | None = None
    #: It gives away a step of the answer.
    tells: bool = False


#: Remarks to go through one at a time.
Talk = tuple[Remark, ...]


@dataclass(frozen=True)
class Reply:
    """To an answer. With no `mistake`, the answer is right."""

    talk: Talk = ()
    mistake: str = ""


#: The mistake of stopping short, with nothing wrong on the sheet.
UNFINISHED = "unfinished"


def cells_of(marks: Iterable[Mark]) -> tuple[Cell, ...]:
    return tuple(mark.cell for mark in marks)


def walk_through(steps: Iterable[Step], marks: tuple[Mark, ...] = ()) -> Iterator[Remark]:
    """Each step in turn, added to `marks`. A supposition is played out in pencil."""
    for step in steps:
        yield from (_about(earlier, marks) for earlier in step.lead_up)
        yield from _in_pencil(step.chain, marks, ())
        marks += step.marks
        yield _about(step, marks)


def might_be(record: Record, card: Card, deal: Deal, opening: str) -> Remark:
    """Shows a deal, and says where it puts `card`."""
    column = next(column for column, cards in enumerate(deal) if card in cards)
    name = card_in_sentence(record, card)
    if column == record.envelope:
        text = message(f"detective.might.{opening}.envelope", card=name)
    else:
        text = message(f"detective.might.{opening}.hand", card=name, who=record.players[column])
    return Remark(text, cards=(card,), deal=deal, tells=True)


def either_way(record: Record, cell: Cell) -> Talk:
    """Why we can't know yet: two deals that fit the clues, and disagree."""
    deals = two_deals(record, cell)
    assert deals, "only for a cell that is still open"
    return might_be(record, cell.card, deals[0], "one"), might_be(record, cell.card, deals[1], "or")


def _in_pencil(
    chain: Iterable[Step], marks: tuple[Mark, ...], pencil: tuple[Mark, ...]
) -> Iterator[Remark]:
    for step in chain:
        yield from _in_pencil(step.chain, marks, pencil)
        pencil += step.marks
        yield _about(step, marks, pencil)


def _about(step: Step, marks: tuple[Mark, ...], pencil: tuple[Mark, ...] = ()) -> Remark:
    return Remark(
        step.text,
        cells_of(step.uses),
        cells_of(step.marks),
        step.events,
        marks=marks,
        pencil=pencil,
        tells=True,
    )
