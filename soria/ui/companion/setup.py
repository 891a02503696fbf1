"""Laying the table: the deck, the players and my hand."""

from dataclasses import dataclass, replace
from typing import Literal

from soria.core.animals import ANIMALS, animal_name
from soria.core.language import Message, message, t
from soria.deduction.record import MAX_CARDS, MAX_NAME, MAX_SEATS, Record
from soria.mystery.deck import DECK, Card, Deck
from soria.ui.screen import Event

Stage = Literal["deck", "names", "players", "hand"]

SEATS = range(3, MAX_SEATS + 1)
CLASSIC = {"character": 6, "object": 6, "place": 9}
NAME_LENGTH = 24


@dataclass(frozen=True)
class Setup:
    stage: Stage = "deck"
    #: For a deck of one's own: each kind's names as typed, one a line.
    typed: dict[str, str] | None = None
    #: An empty name stands for the seat's animal.
    names: tuple[str, ...] = ("", "", "")
    sizes: tuple[int, ...] = (8, 8, 8)
    me: int | None = 0
    hand: tuple[Card, ...] = ()
    #: The deck of a game under way, which is being corrected: its events need the same seats too.
    fixed: Deck | None = None

    @staticmethod
    def correcting(record: Record) -> "Setup":
        return Setup(
            "players",
            None,
            record.players,
            record.hand_sizes,
            record.me,
            record.hand,
            record.categories,
        )

    @staticmethod
    def following(record: Record) -> "Setup":
        """The same players again, and their cards' names at hand."""
        typed = {kind: "\n".join(cards) for kind, cards in record.categories.items()}
        own = None if record.categories == DECK else typed
        return Setup("deck", own, record.players, record.hand_sizes, record.me)

    @property
    def deck(self) -> Deck:
        if self.fixed or self.typed is None:
            return self.fixed or DECK
        return {kind: _lines(text) for kind, text in self.typed.items()}

    @property
    def dealt(self) -> int:
        return sum(len(cards) - 1 for cards in self.deck.values())

    @property
    def stages(self) -> list[Stage]:
        first: list[Stage] = (
            [] if self.fixed else ["deck"] if self.typed is None else ["deck", "names"]
        )
        last: list[Stage] = [] if self.me is None else ["hand"]
        return [*first, "players", *last]

    @property
    def problem(self) -> Message | None:
        """What keeps this stage from being finished."""
        if self.stage == "names":
            return _deck_problem(self.deck)
        if self.stage == "players" and sum(self.sizes) != self.dealt:
            return message("companion.sizes", dealt=self.dealt, found=sum(self.sizes))
        if self.stage == "hand" and self.me is not None:
            if (spare := len(self.hand) - self.sizes[self.me]) > 0:
                return message("companion.hand-over", count=spare)
            if spare < 0:
                return message("companion.hand-short", count=-spare)
            if any(set(cards) <= set(self.hand) for cards in self.deck.values()):
                return message("sheet.conflict-hand")
        return None

    def onlooker(self) -> Record:
        """The table, with no hand yet."""
        names = zip(self.names, ANIMALS, strict=False)
        players = tuple(name.strip() or animal_name(animal) for name, animal in names)
        return Record(categories=self.deck, players=players, hand_sizes=self.sizes)

    def record(self) -> Record:
        return replace(self.onlooker(), me=self.me, hand=() if self.me is None else self.hand)


def update(setup: Setup, event: Event) -> Setup:
    seats = range(len(setup.names))
    staged: Event = (setup.stage, *event)
    match staged:
        case "deck", "deck", "soria" | "classic" | "own" as name:
            return _moved(replace(setup, typed=_typed(name, setup.typed), hand=()), 1)
        case "names", "cards", kind, str(text) if setup.typed and kind in setup.typed:
            return replace(setup, typed={**setup.typed, kind: text}, hand=())
        case "players", "seats", count if count in SEATS and not setup.fixed:
            names = (*setup.names, *[""] * count)[:count]
            me = None if setup.me is None else min(setup.me, count - 1)
            return _dealt_evenly(replace(setup, names=names, me=me))
        case "players", "name", seat, str(name) if seat in seats:
            names = (*setup.names[:seat], name[:NAME_LENGTH], *setup.names[seat + 1 :])
            return replace(setup, names=names)
        case "players", "size", seat, -1 | 1 as more if seat in seats:
            size = max(0, setup.sizes[seat] + more)
            return replace(setup, sizes=(*setup.sizes[:seat], size, *setup.sizes[seat + 1 :]))
        case "players", "me", seat if seat is None or seat in seats:
            return replace(setup, me=seat)
        case "hand", "card", card:
            held = {card} ^ set(setup.hand)
            hand = (card for cards in setup.deck.values() for card in cards if card in held)
            return replace(setup, hand=tuple(hand))
        case _, "next" if not setup.problem:
            return _moved(setup, 1)
        case _, "back":
            return _moved(setup, -1)
    return setup


def _moved(setup: Setup, by: int) -> Setup:
    place = setup.stages.index(setup.stage) + by
    if place not in range(len(setup.stages)):
        return setup
    moved = replace(setup, stage=setup.stages[place])
    is_new_deck = by > 0 and moved.stage == "players" and sum(moved.sizes) != moved.dealt
    return _dealt_evenly(moved) if is_new_deck else moved


def _dealt_evenly(setup: Setup) -> Setup:
    seats = len(setup.names)
    return replace(
        setup, sizes=tuple(len(range(seat, setup.dealt, seats)) for seat in range(seats))
    )


def _typed(deck: str, before: dict[str, str] | None) -> dict[str, str] | None:
    """Names typed before are kept wherever they still suit."""
    shape = {kind: len(_lines(text)) for kind, text in (before or {}).items()}
    if deck == "classic" and shape != CLASSIC:
        return {
            kind: "\n".join(t(f"companion.classic.{kind}", number=n + 1) for n in range(count))
            for kind, count in CLASSIC.items()
        }
    return None if deck == "soria" else before or dict.fromkeys(DECK, "")


def _lines(text: str) -> tuple[Card, ...]:
    return tuple(" ".join(line.split())[:MAX_NAME] for line in text.splitlines() if line.strip())


def _deck_problem(deck: Deck) -> Message | None:
    cards = [card for cards in deck.values() for card in cards]
    if any(len(cards) < 2 for cards in deck.values()):
        return message("companion.few-cards")
    if len(cards) > MAX_CARDS:
        return message("companion.many-cards", limit=MAX_CARDS, found=len(cards))
    for index, card in enumerate(cards):
        if card in cards[:index]:
            return message("companion.twice", card=card[:NAME_LENGTH])
    return None
