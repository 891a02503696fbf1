"""`soria solve`: every solution of an Objectif puzzle."""

import argparse
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from soria.core.codec import decode
from soria.core.errors import within
from soria.core.language import listed, t
from soria.objectif.board import Board, Facing, Pawn, Terrain
from soria.objectif.program import Card, Turn
from soria.objectif.puzzle import Puzzle
from soria.objectif.solver import Solution, solve
from soria.objectif.words import a_terrain, signed
from soria.tools import questions

Name = TypeVar("Name", bound=StrEnum)

add_arguments = questions.add_arguments


def run(arguments: argparse.Namespace) -> int:
    return questions.answer(arguments, read, for_programs, for_people)


@dataclass(frozen=True)
class _TypedPawn:
    row: int
    col: int
    facing: str


@dataclass(frozen=True)
class _TypedPuzzle:
    board: tuple[str, ...]
    pawn: _TypedPawn
    goal: str
    cards: tuple[str, ...]


def read(data: object) -> Puzzle:
    typed = decode(_TypedPuzzle, data)
    with within("board"):
        board = Board.from_rows(typed.board)
    facing = _named(Facing, typed.pawn.facing, "pawn", "facing")
    return Puzzle(
        board,
        Pawn(typed.pawn.row, typed.pawn.col, facing),
        _named(Terrain, typed.goal, "goal"),
        tuple(_named(Card, card, "cards", index) for index, card in enumerate(typed.cards)),
    )


def for_programs(puzzle: Puzzle) -> object:
    found = solve(puzzle)
    return {"solutions": [{"program": str(one.program), "points": one.points} for one in found]}


def for_people(puzzle: Puzzle) -> str:
    solutions = solve(puzzle)
    asked = {"goal": a_terrain(puzzle.goal), "cards": listed(puzzle.cards)}
    if not solutions:
        return t("objectif.solve.none", **asked)
    heading = t("objectif.solve.found", count=len(solutions), **asked)
    return "\n".join([heading, *map(_line, solutions)])


def _line(solution: Solution) -> str:
    words = (
        t(f"objectif.side.{item}") if isinstance(item, Turn) else item for item in solution.program
    )
    return f"{signed(solution.points):>4}  {' '.join(words)}"


def _named(kind: type[Name], word: str, *where: str | int) -> Name:
    """People type these names: capitals and stray spaces do not count."""
    spellings = {name.lower(): name.value for name in kind}
    with within(*where):
        return decode(kind, spellings.get(word.strip().lower(), word))
