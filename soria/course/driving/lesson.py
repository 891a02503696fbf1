"""What every exercise of the driving school has."""

from dataclasses import dataclass

from soria.core.errors import InputError
from soria.core.language import message
from soria.course.driving.script import Line, Script, Statement, sort_of
from soria.course.driving.track import Track
from soria.course.exercise import Exercise
from soria.objectif.program import Card

MAX_TRACKS = 4

#: The skill that each sort of card stands for, the most advanced first.
_SKILLS = {
    "mine": "own-card",
    "if": "conditions",
    "until": "conditions",
    "repeat": "repeat",
    "edge": "edge",
    "turn": "turns",
    "card": "distance",
}


@dataclass(frozen=True, kw_only=True)
class Driving(Exercise):
    #: One program must win them all.
    track: tuple[Track, ...]
    #: Lists the cards one under another, with their Python beside them.
    python: bool = False

    def __post_init__(self) -> None:
        self.limit_tracks(MAX_TRACKS)

    def limit_tracks(self, limit: int) -> None:
        if not 1 <= len(self.track) <= limit:
            raise InputError(message("driving.input.tracks", limit=limit), "track")


def skills_of(script: Script) -> tuple[str, ...]:
    """That of its most advanced card."""
    return (f"driving-{_SKILLS[topic_of(hardest(script).statement)]}",) if script.size else ()


def topic_of(statement: Statement) -> str:
    return "edge" if statement is Card.AM else sort_of(statement)


def hardest(script: Script) -> Line:
    """The last of its most advanced cards."""
    lines = (line for line in reversed(script.lines) if topic_of(line.statement) in _SKILLS)
    return min(lines, key=lambda line: list(_SKILLS).index(topic_of(line.statement)))


def check_finished(script: Script, field: str) -> None:
    if script.gaps or not script.size:
        raise InputError(message("driving.input.unfinished"), field)
