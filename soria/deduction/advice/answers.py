"""Every answer that a question may get, and exactly what each would teach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from soria.deduction.deals import witness
from soria.deduction.exact.position import numbering, position
from soria.deduction.exact.possible import possible_cards
from soria.deduction.record import Hypothesis, Mark, Record
from soria.deduction.sheet import exact_sheet
from soria.mystery.deck import Card


@dataclass(frozen=True)
class Answer:
    #: The question as it would be recorded, with who answered and the card shown.
    event: Hypothesis
    #: What it would add to the exact sheet.
    marks: tuple[Mark, ...]
    #: The envelopes that would still be possible.
    envelopes: tuple[tuple[Card, ...], ...]


def answers(record: Record, cards: Sequence[Card]) -> list[Answer]:
    """What may happen if `record.me` names these cards: in the order of asking, silence last."""
    assert record.me is not None
    silence = Hypothesis(record.me, tuple(cards), refuter=None)
    shows = [
        Hypothesis(record.me, silence.cards, seat, card)
        for seat in silence.passers(len(record.players))
        for card in cards
    ]
    known = set(exact_sheet(record).marks)
    return [
        Answer(
            event,
            tuple(mark for mark in exact_sheet(after).marks if mark not in known),
            tuple(possible_envelopes(after)),
        )
        for event in (*shows, silence)
        if witness(after := record.then(event))
    ]


def worst_case(record: Record, cards: Sequence[Card]) -> int:
    """How many envelopes are left after the least helpful answer: the fewer, the better.

    It rests on no guess about chances or about what the others like to show, so a lesson can
    mark by it. A question with a worst case of 1 is sure to solve the case.

    >>> deck = {"who": ("gary", "teddy", "pico"), "where": ("park", "port")}
    >>> record = Record(
    ...     categories=deck, players=("Ana", "Bo"), hand_sizes=(2, 1), me=0, hand=("pico", "port")
    ... )
    >>> len(list(possible_envelopes(record))), worst_case(record, ["gary", "port"])
    (2, 1)
    """
    return max(len(answer.envelopes) for answer in answers(record, cards))


def possible_envelopes(record: Record, start: tuple[Card, ...] = ()) -> Iterator[tuple[Card, ...]]:
    """Each envelope that some deal has, among those that begin with the cards of `start`."""
    holders = possible_cards(position(record, [Mark(c, record.envelope, "yes") for c in start]))
    if holders is None:
        return
    for card in numbering(record).named(holders[record.envelope + len(start)]):
        if len(start) + 1 == len(record.categories):
            yield (*start, card)
        else:
            yield from possible_envelopes(record, (*start, card))
