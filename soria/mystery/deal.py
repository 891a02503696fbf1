"""Who got which cards."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from soria.core.errors import InputError, quoted
from soria.core.language import message
from soria.mystery.deck import Card
from soria.mystery.moves import Trio
from soria.mystery.table import SEATS, deck_for


@dataclass(frozen=True)
class Deal:
    """Only a deal that the rules could give can be made."""

    short: bool
    envelope: Trio
    hands: tuple[tuple[Card, ...], ...]

    def __post_init__(self) -> None:
        _check_seats(len(self.hands))
        deck = deck_for(self.short)
        if any(card not in kind for card, kind in zip(self.envelope, deck.values(), strict=True)):
            raise InputError(message("mystery.error.envelope"), "envelope")
        counts = Counter(card for cards in (self.envelope, *self.hands) for card in cards)
        counts.subtract(card for kind in deck.values() for card in kind)
        if odd := [card for card, spare in counts.items() if spare]:
            raise InputError(message("mystery.error.card", card=quoted(odd[0])), "hands")
        sizes = [len(hand) for hand in self.hands]
        if max(sizes) - min(sizes) > 1:
            raise InputError(message("mystery.error.sizes"), "hands")


def shuffled(seats: int, random: Random, *, short: bool = False) -> Deal:
    _check_seats(seats)
    deck = deck_for(short)
    character, thing, place = (random.choice(kind) for kind in deck.values())
    envelope = (character, thing, place)
    rest = [card for kind in deck.values() for card in kind if card not in envelope]
    pile = random.sample(rest, len(rest))
    hands = (sorted(pile[seat::seats], key=rest.index) for seat in range(seats))
    return Deal(short, envelope, tuple(map(tuple, hands)))


def _check_seats(seats: int) -> None:
    if seats not in SEATS:
        raise InputError(message("mystery.error.seats", least=SEATS[0], most=SEATS[-1]), "hands")
