"""The cards, by kind. A card is its id."""

import tomllib
from pathlib import Path

Card = str
Deck = dict[str, tuple[Card, ...]]

_DECKS = tomllib.loads(Path(__file__).with_name("deck.toml").read_text(encoding="utf-8"))

DECK: Deck = {kind: tuple(cards) for kind, cards in _DECKS["full"].items()}
SHORT_DECK: Deck = {kind: tuple(cards) for kind, cards in _DECKS["short"].items()}
KIND_OF: dict[Card, str] = {card: kind for kind, cards in DECK.items() for card in cards}
