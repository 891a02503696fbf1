"""Putting a move into words."""

from dataclasses import dataclass

from soria.core.language import Message, listed, message
from soria.deduction.names import card_in_sentence, column_in_sentence, one_of_kind
from soria.deduction.pencil.clues import Clues, Move
from soria.deduction.record import Mark
from soria.deduction.techniques import Step

#: These sentences are about all the cards that they mark; the others name only the first.
_LISTINGS = ("my-hand", "not-my-hand", "pass")


@dataclass(frozen=True)
class _Listed:
    items: tuple[object, ...]

    def __str__(self) -> str:
        return listed(self.items)


def step_of(clues: Clues, move: Move) -> Step:
    uses, marks = clues.marks(move.uses), clues.marks(move.marks)
    return Step(
        move.technique,
        move.events,
        uses,
        marks,
        text=_sentence(clues, move, marks or uses),
        chain=tuple(step_of(clues, inner) for inner in move.chain),
        lead_up=tuple(step_of(clues, hidden) for hidden in move.lead_up),
    )


def _sentence(clues: Clues, move: Move, subjects: tuple[Mark, ...]) -> Message:
    record, listing = clues.record, move.reason in _LISTINGS
    cards = [mark.card for mark in (subjects if listing else subjects[:1])]
    values: dict[str, object] = {
        "count": len(cards) if listing else move.number,
        "card": _Listed(tuple(card_in_sentence(record, card) for card in cards)),
        "who": _Listed(tuple(column_in_sentence(record, column) for column in move.columns)),
    }
    if cards:
        values["one"] = one_of_kind(record.kind_of(cards[0]))
    for name, card in zip(("first", "second"), clues.numbers.named(move.about), strict=False):
        values[name] = card_in_sentence(record, card)
    return message(f"step.{move.reason}", **values)
