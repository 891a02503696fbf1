"""What everyone round the table can see of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from soria.mystery.deck import DECK, SHORT_DECK, Deck
from soria.mystery.town import Spot, Town, Walk, town_with

SEATS = range(3, 7)


class Phase(Enum):
    START = "start"  # Roll, Stay or Accuse
    MOVE = "move"  # Go, by the roll
    BONUS = "bonus"  # Go, one step from a pink square
    ASK = "ask"  # Ask or Decline
    SHOW = "show"  # the refuter must Show
    OVER = "over"


@dataclass(frozen=True)
class Table:
    #: The "short game" house rule.
    short: bool
    hand_sizes: tuple[int, ...]
    pawns: tuple[Spot, ...]
    phase: Phase = Phase.START
    #: Counts from 1, one for each player's turn, lost ones too.
    turn: int = 1
    #: Whose turn it is.
    player: int = 0
    #: This turn's roll.
    pips: int | None = None
    #: Who will lose their next turn.
    stuck: frozenset[int] = frozenset()
    #: Who accused wrongly, and only answers now.
    out: frozenset[int] = frozenset()
    winner: int | None = None

    @property
    def deck(self) -> Deck:
        return deck_for(self.short)

    @property
    def town(self) -> Town:
        return town_with(self.deck["place"])

    @property
    def seats(self) -> range:
        return range(len(self.pawns))

    @property
    def spot(self) -> Spot:
        """Where the player is."""
        return self.pawns[self.player]

    @property
    def walks(self) -> Mapping[Spot, Walk]:
        """Where the player can go now, and by which squares."""
        if self.phase is Phase.BONUS:
            return self.town.walks(self.spot, 1)
        if self.phase is Phase.MOVE and self.pips:
            return self.town.walks(self.spot, self.pips)
        return {}

    def after(self, seat: int) -> list[int]:
        """The other seats, from the left neighbour on."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]


def deck_for(short: bool) -> Deck:
    return SHORT_DECK if short else DECK
