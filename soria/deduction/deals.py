"""Deals that fit a record: as counter-examples, and as samples of what may be."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from random import Random

from soria.deduction.exact.bits import each
from soria.deduction.exact.position import Hands, Position, by_column, numbering, position
from soria.deduction.exact.search import by_holder, find_deal
from soria.deduction.record import Cell, Mark, Record
from soria.deduction.sheet import ConflictError
from soria.mystery.deck import Card

#: The cards of each column: every seat's hand, then the envelope.
Deal = tuple[tuple[Card, ...], ...]

SAMPLES_PER_WALK = 16


def witness(record: Record, assumed: Iterable[Mark] = ()) -> Deal | None:
    """A deal that fits the record and the `assumed` marks, if there is one."""
    hands = find_deal(position(record, assumed))
    return _named(record, hands) if hands else None


def two_deals(record: Record, cell: Cell) -> tuple[Deal, Deal] | None:
    """Why a cell is a maybe: a deal with the card there, and a close one without. Else None."""
    there, elsewhere = (position(record, [Mark(*cell, value)]) for value in ("yes", "no"))
    random, pairs = Random(0), []
    for _ in range(8):
        yes = find_deal(there, _any_hands(there, random))
        no = yes and find_deal(elsewhere, liked=yes)
        yes = no and find_deal(there, liked=no)
        if not (yes and no):
            return None
        moved = sum((one & ~other).bit_count() for one, other in zip(yes, no, strict=True))
        pairs.append((moved, yes, no))
        if moved == 2:  # a swap: no two deals are closer
            break
    _, yes, no = min(pairs)
    return _named(record, yes), _named(record, no)


def sample_deals(record: Record, random: Random, count: int) -> list[Deal]:
    """Varied deals that fit, each about as likely as another."""
    start = position(record)
    deals: list[Deal] = []
    while len(deals) < count:
        hands = find_deal(start, _any_hands(start, random))
        if hands is None:
            raise ConflictError
        walk = _walk(start, hands, random)
        next(walk)  # the first is still too close to the search's own tastes
        for _ in range(min(SAMPLES_PER_WALK, count - len(deals))):
            deals.append(_named(record, next(walk)))
    return deals


def _walk(start: Position, hands: Hands, random: Random) -> Iterator[Hands]:
    """Swap cards at random while the deal still fits, and look at it now and then."""
    may, answers = start.may, by_holder(start)
    loose = [
        (card, holder)
        for holder, hand in enumerate(hands)
        for card in each(hand if hand != may[holder] else 0)
        if card not in answers[holder]
    ]
    cards, holders = [card for card, _ in loose], [holder for _, holder in loose]
    places = range(len(loose))
    while True:
        picks = random.choices(places, k=6 * len(places))
        for here, there in zip(picks[::2], picks[1::2], strict=True):
            one, other = holders[here], holders[there]
            if one == other or not (may[one] & cards[there] and may[other] & cards[here]):
                continue
            both = cards[here] | cards[there]
            if _meets(hands[one] ^ both, answers[one]) and _meets(
                hands[other] ^ both, answers[other]
            ):
                hands[one] ^= both
                hands[other] ^= both
                cards[here], cards[there] = cards[there], cards[here]
        yield hands


def _meets(hand: int, answers: list[int]) -> bool:
    return all(map(hand.__and__, answers))


def _any_hands(start: Position, random: Random) -> Hands:
    """A shuffled deal that ignores the clues, for the search to start from."""
    cards = [1 << index for index in range(sum(start.sizes))]
    random.shuffle(cards)
    return [sum(cards[low:high]) for low, high in pairwise(accumulate(start.sizes, initial=0))]


def _named(record: Record, hands: Hands) -> Deal:
    return tuple(map(numbering(record).named, by_column(record, hands)))
