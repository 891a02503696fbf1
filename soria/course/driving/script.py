"""The school's programs: the game's cards and turns, and blocks that hold other cards.

statement   a card, a turn, a block, the child's own card, or a gap still to fill
body        the statements inside a block; an `If` with an else has two
path        where a statement is: its index, then (which body, index) for each block around it
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeVar

from soria.core.errors import InputError, quoted
from soria.core.language import message
from soria.objectif.board import Board, Pawn
from soria.objectif.program import INSTRUCTIONS, Instruction

T = TypeVar("T")

TIMES = range(2, 7)
MAX_DEPTH = 3
MAX_WORDS = 100


class Sensor(StrEnum):
    """What the car can tell: the terrain under it, or that the edge is just ahead."""

    MOUNTAIN = "mountain"
    FOREST = "forest"
    PASTURE = "pasture"
    FIELD = "field"
    LAKE = "lake"
    EDGE = "edge"

    def holds(self, board: Board, pawn: Pawn) -> bool:
        if self is Sensor.EDGE:
            return board.room_ahead(pawn) == 0
        return board[pawn.cell] == self.value


class Special(StrEnum):
    MINE = "mine"  # plays the cards of the `Define`
    GAP = "_"


@dataclass(frozen=True)
class Repeat:
    times: int
    bodies: tuple["Body", ...] = ((),)


@dataclass(frozen=True)
class Until:
    sensor: Sensor
    bodies: tuple["Body", ...] = ((),)


@dataclass(frozen=True)
class If:
    sensor: Sensor
    bodies: tuple["Body", ...] = ((),)


@dataclass(frozen=True)
class Define:
    """The child's own card. It comes first in a program, and does nothing until it is played."""

    bodies: tuple["Body", ...] = ((),)


Block = Repeat | Until | If | Define
Statement = Instruction | Special | Block
Body = tuple[Statement, ...]
Path = tuple[int, ...]


class Line(NamedTuple):
    path: Path
    statement: Statement


class Script(tuple[Statement, ...]):
    """A whole program. An empty body needs no braces, so a palette is written the same way.

    >>> script = Script.parse("until lake { if edge { right } else { A1 } }")
    >>> script.size, script.at((0, 0, 0, 1, 0))
    (4, <Card.A1: 'A1'>)
    >>> str(Script.parse("A1, repeat, if forest else"))
    'A1 repeat 2 { } if forest { } else { }'
    """

    @classmethod
    def parse(cls, text: str) -> "Script":
        words = re.findall(r"[{}]|[^\s,{}]+", text.lower())
        if len(words) > MAX_WORDS:
            raise InputError(message("driving.input.too-long", limit=MAX_WORDS))
        script = cls(_read_body(["}", *reversed(words)], whole=True))
        if fault := script.fault():
            raise InputError(message(f"driving.input.{fault}", limit=MAX_DEPTH))
        return script

    def __str__(self) -> str:
        return " ".join(_words(self))

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Every statement, in reading order."""
        return tuple(_lines(self, ()))

    @cached_property
    def outline(self) -> tuple[Line, ...]:
        """The lines, each block without what it holds."""
        return tuple(Line(path, emptied(each)) for path, each in self.lines)

    @cached_property
    def size(self) -> int:
        """How many cards it takes. A block is one, and so is each use of one's own card."""
        return sum(
            not isinstance(each, Define) and each is not Special.GAP for _, each in self.lines
        )

    @property
    def gaps(self) -> tuple[Path, ...]:
        return tuple(path for path, each in self.lines if each is Special.GAP)

    @property
    def empty_loops(self) -> tuple[Path, ...]:
        loops = ((path, each) for path, each in self.lines if isinstance(each, Repeat | Until))
        return tuple(path for path, loop in loops if not loop.bodies[0])

    @property
    def is_flat(self) -> bool:
        return not any(isinstance(each, Block) or each is Special.MINE for each in self)

    @property
    def nests(self) -> bool:
        """Whether a block holds another."""
        return any(isinstance(each, Block) and depth(path) > 0 for path, each in self.lines)

    @property
    def own_card(self) -> Body:
        return self[0].bodies[0] if self and isinstance(self[0], Define) else ()

    @property
    def forgets_own_card(self) -> bool:
        return bool(self.own_card) and all(each is not Special.MINE for _, each in self.lines)

    def at(self, path: Path) -> Statement | None:
        """None at the end of a body, or where the path leads nowhere."""
        return dict(self.lines).get(path)

    def around(self, path: Path, sort: type[T]) -> list[T]:
        """The blocks of that sort that hold the place."""
        blocks = (self.at(path[:end]) for end in range(1, len(path), 2))
        return [each for each in blocks if isinstance(each, sort)]

    def grows_into(self, other: "Script") -> bool:
        """Only by filling its gaps, and by adding cards at its end or at the end of a block."""
        laid = {line for line in self.outline if line.statement is not Special.GAP}
        return laid <= set(other.outline)

    def spliced(self, path: Path, count: int, *statements: Statement) -> "Script":
        """With `statements` in place of the `count` that begin at `path`."""
        return Script(_spliced(self, path, count, statements))

    def fault(self) -> str | None:
        """Why the school does not allow this shape."""
        defines = bool(self) and isinstance(self[0], Define)
        for path, each in self.lines:
            if isinstance(each, Block) and depth(path) >= MAX_DEPTH:
                return "too-deep"
            if isinstance(each, Define) != (defines and path == (0,)):
                return "define-first"
            if defines and path[0] == 0 and each is Special.MINE:
                return "mine-in-mine"
        return None


def depth(path: Path) -> int:
    return len(path) // 2


def sort_of(statement: Statement) -> str:
    """
    >>> [sort_of(each) for each in Script.parse("AM left repeat until lake if edge mine")]
    ['card', 'turn', 'repeat', 'until', 'if', 'mine']
    """
    return statement.value if isinstance(statement, Special) else type(statement).__name__.lower()


def bodies(statement: Statement) -> tuple[Body, ...]:
    return statement.bodies if isinstance(statement, Block) else ()


def emptied(statement: Statement) -> Statement:
    """The card itself, without what it holds."""
    if isinstance(statement, Block) and any(statement.bodies):
        return replace(statement, bodies=((),) * len(statement.bodies))
    return statement


def _lines(body: Body, around: Path) -> Iterator[Line]:
    for index, statement in enumerate(body):
        yield Line((*around, index), statement)
        for branch, inner in enumerate(bodies(statement)):
            yield from _lines(inner, (*around, index, branch))


def _spliced(body: Body, path: Path, count: int, statements: Body) -> Body:
    index = path[0]
    if len(path) > 1 and isinstance(block := body[index], Block):
        inner = list(block.bodies)
        inner[path[1]] = _spliced(inner[path[1]], path[2:], count, statements)
        count, statements = 1, (replace(block, bodies=tuple(inner)),)
    return (*body[:index], *statements, *body[index + count :])


def _words(body: Body) -> Iterator[str]:
    for statement in body:
        match statement:
            case Repeat(times):
                yield f"repeat {times}"
            case Until(sensor) | If(sensor):
                yield f"{sort_of(statement)} {sensor}"
            case Define():
                yield "define"
            case _:
                yield statement.value
        for branch, inner in enumerate(bodies(statement)):
            yield from ("else {" if branch else "{", *_words(inner), "}")


def _read_body(words: list[str], *, whole: bool = False) -> Body:
    """`words` is a stack: the next word is its last, and its first closes the whole program."""
    body = []
    while (word := words.pop()) != "}":
        body.append(_read_statement(word, words))
    if whole == bool(words):
        raise InputError(message("driving.input.braces"))
    return tuple(body)


def _read_statement(word: str, words: list[str]) -> Statement:
    def skip(expected: str) -> bool:
        return words[-1] == expected and bool(words.pop())

    def body() -> Body:
        return _read_body(words) if skip("{") else ()

    def sensor() -> Sensor:
        return _one_of({each.value: each for each in Sensor}, words.pop())

    match word:
        case "repeat":
            written = words.pop() if words[-1].isdigit() else str(TIMES[0])
            return Repeat(_one_of({str(times): times for times in TIMES}, written), (body(),))
        case "until":
            return Until(sensor(), (body(),))
        case "if":
            tested, first = sensor(), body()
            return If(tested, (first, body()) if skip("else") else (first,))
        case "define":
            return Define((body(),))
    plain: dict[str, Statement] = {each.value: each for each in (*INSTRUCTIONS, *Special)}
    return _one_of(plain, word, "repeat", "until", "if", "define")


def _one_of(options: dict[str, T], word: str, *others: str) -> T:
    for name, option in options.items():
        if name.lower() == word:
            return option
    known = ", ".join((*options, *others))
    raise InputError(message("input.not-one-of", value=quoted(word), known=known))
