"""Soria's addresses."""

from typing import Literal

START = "#/soria"
NEW = f"{START}/new"
GAME = f"{START}/game"
FIRST = f"{START}/first"
RULES = f"{START}/rules"

#: A guided game's name: the end of its address, and the name that it is saved under.
Guided = Literal["first", "coached"]
GUIDED: tuple[Guided, ...] = ("first", "coached")


def guided_at(path: tuple[str, ...]) -> Guided | None:
    return next((name for name in GUIDED if path == (name,)), None)


def rules_during(guided: Guided | None) -> str:
    return f"{RULES}/{guided or 'game'}"
