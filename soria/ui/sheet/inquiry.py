"""What a sheet is about, and how its cards and players are shown."""

from dataclasses import dataclass
from functools import cached_property

from htpy import Node, span

from soria.core.animals import ANIMALS
from soria.core.language import t
from soria.deduction.record import Cell, Has, Lacks, Mark, Record
from soria.mystery.deck import DECK, KIND_OF, Card
from soria.mystery.words import card_name
from soria.ui.parts.pictures import picture


@dataclass(frozen=True)
class Inquiry:
    """One seat's record. Nothing in this package is ever given more than that seat knows."""

    record: Record
    #: A picture for each seat. Their names are `record.players`.
    pictures: tuple[str, ...] = ANIMALS
    #: The columns on show, if not all of them.
    only: tuple[int, ...] | None = None
    #: Marks that are already written, and cannot be changed.
    given: tuple[Mark, ...] = ()

    @property
    def columns(self) -> tuple[int, ...]:
        return tuple(self.record.columns) if self.only is None else self.only

    @cached_property
    def seen(self) -> frozenset[Mark]:
        """The marks that take no reasoning: my hand, and what I was shown or told."""
        record, marks = self.record, set()
        if record.me is not None:
            marks = {
                Mark(card, record.me, "yes" if card in record.hand else "no")
                for card in record.cards
            }
        for event in record.events:
            if isinstance(event, Has | Lacks):
                marks.add(Mark(event.card, event.seat, "yes" if isinstance(event, Has) else "no"))
            elif event.refuter is not None and event.shown is not None:
                marks.add(Mark(event.shown, event.refuter, "yes"))
        return frozenset(marks)

    def shows(self, cell: Cell) -> bool:
        return cell.column in self.columns and cell.card in self.record.cards

    def name(self, column: int) -> str:
        is_envelope = column == self.record.envelope
        return t("sheet.envelope") if is_envelope else self.record.players[column]

    def face(self, column: int) -> Node:
        return picture("envelope" if column == self.record.envelope else self.pictures[column])

    def colour(self, card: Card) -> str:
        return kind_colour(list(self.record.categories).index(self.record.kind_of(card)))

    def token(self, card: Card) -> Node:
        """A small card: its picture over its name."""
        return span(class_=["token", self.colour(card)])[card_picture(card), span[card_label(card)]]


def card_label(card: Card) -> str:
    """In a deck that is not Soria's, a card is its own name."""
    return card_name(card) if card in KIND_OF else card


def card_picture(card: Card) -> Node:
    """Its initials stand for a card that has no picture: "Lieu 3" is "L3", and "rope" is "Ro"."""
    if card in KIND_OF:
        return picture(card)
    words = card.split()
    initials = (words[0][0] + words[-1][0]).upper() if len(words) > 1 else card[:2].capitalize()
    return span(".picture.initials", aria_hidden="true")[initials]


def kind_label(kind: str) -> str:
    return t(f"sheet.kind.{kind}") if kind in DECK else kind


def kind_colour(index: int) -> str:
    """The CSS class of a deck's nth kind."""
    return tuple(DECK)[index % len(DECK)]
