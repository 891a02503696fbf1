"""The routes of practice. Links and printed codes keep them for good."""

from soria.core.codes import Code, may_be_code
from soria.core.links import pack, unpack
from soria.course.practice import bank
from soria.course.practice.puzzle import PUZZLE, Puzzle

LEVEL = "level"
TODAY = "today"


def menu_route(course: str) -> str:
    return f"#/practice/{course}"


def level_route(course: str, level: int, skill: str = "") -> str:
    """Makes a new puzzle each time that it is opened."""
    return f"{menu_route(course)}/{LEVEL}/{level}/{skill}".removesuffix("/")


def code_route(course: str, code: Code) -> str:
    return f"{menu_route(course)}/{code}"


def puzzle_route(puzzle: Puzzle) -> str:
    return f"{menu_route(puzzle.course)}/{pack(PUZZLE, puzzle)}"


def puzzle_at(letters: str) -> Puzzle:
    """The last part of a route: a short code or a packed link."""
    return bank.at(Code.parse(letters)) if may_be_code(letters) else unpack(PUZZLE, letters)
