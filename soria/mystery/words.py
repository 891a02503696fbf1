"""A card's name, in each form that sentences need."""

from soria.core.language import t
from soria.mystery.deck import Card


def card_name(card: Card) -> str:
    """For a label: "École"."""
    return t(f"card.{card}.name")


def full_name(card: Card) -> str:
    """For a title: "Gary la coccinelle"."""
    return t(f"card.{card}.full")


def the_card(card: Card) -> str:
    """Inside a sentence: "l’école". Never put it after "de" or "à", which would contract."""
    return t(f"card.{card}.the")


def at_place(place: Card) -> str:
    """Where it happened: "à l’école"."""
    return t(f"card.{place}.at")
