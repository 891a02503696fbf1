"""What goes to the runner and what comes back: plain data, which travels as JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from soria.core.codec import decode, encode
from soria.core.language import Language, Message, message
from soria.objectif.board import Board, Pawn

MAX_CODE_LETTERS = 5000

#: Among a trace's moves: the car is put back at the start.
RESTART = "restart"


@dataclass(frozen=True)
class Setting:
    """The world of one run."""

    board: Board
    pawn: Pawn
    #: Variables that are set before the first line.
    given: Mapping[str, object] = field(default_factory=dict)
    #: What the job's function is called with.
    arguments: tuple[object, ...] = ()


@dataclass(frozen=True)
class Job:
    """One program, to run in each of `settings`."""

    code: str
    settings: tuple[Setting, ...]
    language: Language = "en"
    #: The exercise's own names, from French to English.
    words: Mapping[str, str] = field(default_factory=dict)
    #: To call once the program has run.
    function: str = ""
    #: A search goes on after the car leaves the board. Any other program ends there.
    searches: bool = False


class Moment(NamedTuple):
    """A line has run: how many moves and prints there are by then, and what the variables hold."""

    line: int
    moves: int
    prints: int
    #: One "name = value" a line.
    variables: str


@dataclass(frozen=True)
class Failure:
    """Why a program stopped early. Line 0 is no line."""

    name: str
    line: int = 0
    values: Mapping[str, str] = field(default_factory=dict)
    #: A word that the child may have meant.
    guess: str = ""
    #: Python's own message.
    real: str = ""

    @property
    def is_runaway(self) -> bool:
        return self.name in ("endless", "too-slow", "recursion", "too-big", "flood")

    @property
    def reason(self) -> Message:
        return message(f"python.error.{self.name}", **self.values)


@dataclass(frozen=True)
class Trace:
    #: The first ones only, in a long run, and then the last.
    moments: tuple[Moment, ...] = ()
    #: Cards and turns in the game's notation, and `RESTART`.
    moves: tuple[str, ...] = ()
    #: The line that made each move.
    move_lines: tuple[int, ...] = ()
    prints: tuple[str, ...] = ()
    #: What the job's function returned, as plain data, and as Python shows it.
    value: object = None
    shown: str = ""
    failure: Failure | None = None

    @property
    def tries(self) -> int:
        return self.moves.count(RESTART)


def write_traces(traces: tuple[Trace, ...]) -> str:
    """Moments come by the thousand, so they go around the codec."""
    return json.dumps([(encode(replace(each, moments=())), each.moments) for each in traces])


def read_traces(text: str | bytes) -> tuple[Trace, ...]:
    return tuple(
        replace(decode(Trace, rest), moments=tuple(map(Moment._make, moments)))
        for rest, moments in json.loads(text)
    )


class StopError(BaseException):
    """Ends a program. Not an `Exception`, so that `except Exception` lets it through."""

    def __init__(self, name: str, guess: str = "", /, **values: str) -> None:
        self.failure = Failure(name, values=values, guess=guess)
