"""What to call a card, a kind or a column: in Soria's words for its deck, else as typed."""

from collections.abc import Callable
from dataclasses import dataclass

from soria.core.language import Message, message
from soria.deduction.record import Record
from soria.mystery.deck import DECK, KIND_OF, Card
from soria.mystery.words import card_name, the_card


@dataclass(frozen=True)
class Name:
    """Put into the reader's language by `str()`, like a message."""

    say: Callable[[Card], str]
    card: Card

    def __str__(self) -> str:
        return self.say(self.card)


def has_soria_cards(record: Record) -> bool:
    """One stray "bag" in someone's own deck must not turn into Soria's plastic bag."""
    return all(KIND_OF.keys() >= set(cards) for cards in record.categories.values())


def card_label(record: Record, card: Card) -> Name:
    return Name(card_name if has_soria_cards(record) else str, card)


def card_in_sentence(record: Record, card: Card) -> Name:
    return Name(the_card if has_soria_cards(record) else str, card)


def column_in_sentence(record: Record, column: int) -> Message | str:
    return (
        message("deduction.the-envelope") if column == record.envelope else record.players[column]
    )


def one_of_kind(kind: str) -> Message:
    """
    >>> str(one_of_kind("object")), str(one_of_kind("motive"))
    ('one object', 'one “motive” card')
    """
    return message(f"deduction.one.{kind if kind in DECK else 'other'}", kind=kind)
