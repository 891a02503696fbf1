"""Move cards, turns, and the programs made of them."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import permutations, product

from soria.core.errors import InputError, quoted
from soria.core.language import message


class Card(StrEnum):
    A1 = "A1"
    A2 = "A2"
    A3 = "A3"
    A4 = "A4"
    AM = "AM"

    @property
    def distance(self) -> int | None:
        """The cells that it moves; None for AM, which goes to the edge."""
        return None if self is Card.AM else int(self[1])


class Turn(StrEnum):
    """A quarter turn on the spot, as the pawn sees it."""

    LEFT = "left"
    RIGHT = "right"

    @property
    def quarters(self) -> int:
        return 1 if self is Turn.RIGHT else -1


Instruction = Card | Turn

INSTRUCTIONS: tuple[Instruction, ...] = (*Card, *Turn)


class Program(tuple[Instruction, ...]):
    """Any sequence of cards and turns.

    >>> str(Program.parse("am, left, A3"))
    'AM left A3'
    """

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> "Program":
        return cls(map(instruction, text.replace(",", " ").split()))

    def __str__(self) -> str:
        return " ".join(self)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(item for item in self if isinstance(item, Card))

    @property
    def alternates(self) -> bool:
        """Whether it has the game's shape: one turn between two cards, and no other."""
        return len(self) % 2 == 1 and all(
            isinstance(item, Turn if index % 2 else Card) for index, item in enumerate(self)
        )


def instruction(word: str) -> Instruction:
    for known in INSTRUCTIONS:
        if known.lower() == word.lower():
            return known
    raise InputError(message("input.not-one-of", value=quoted(word), known=", ".join(INSTRUCTIONS)))


def programs(cards: Iterable[Card]) -> Iterator[Program]:
    """Every program of the game's shape that uses all of `cards`.

    >>> len(list(programs([Card.A1, Card.A3, Card.AM])))
    24
    """
    for first, *rest in dict.fromkeys(permutations(cards)):
        for turns in product(Turn, repeat=len(rest)):
            pairs = zip(turns, rest, strict=True)
            yield Program((first, *(item for pair in pairs for item in pair)))
