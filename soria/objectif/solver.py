"""Every solution of a puzzle, by a search that drops a program as soon as it goes wrong."""

from collections.abc import Iterator
from dataclasses import dataclass

from soria.objectif.board import Facing, Pawn
from soria.objectif.drive import after, drive
from soria.objectif.program import Card, Instruction, Program, Turn
from soria.objectif.puzzle import STAKE, Claim, Puzzle


@dataclass(frozen=True)
class Solution:
    program: Program
    points: int
    facing: Facing

    @property
    def claim(self) -> Claim:
        return Claim(self.program, self.facing)


def solve(puzzle: Puzzle) -> tuple[Solution, ...]:
    """Best first, then in the order of their notation."""
    solutions = (
        Solution(program, STAKE + drive(puzzle.board, start, program).bonus, start.facing)
        for start in puzzle.starts
        for program, end in arrivals(puzzle, start)
        if puzzle.board[end.cell] is puzzle.goal
    )
    return tuple(sorted(solutions, key=lambda found: (-found.points, found.program)))


def is_solvable(puzzle: Puzzle) -> bool:
    ends = (end for start in puzzle.starts for _, end in arrivals(puzzle, start))
    return any(puzzle.board[end.cell] is puzzle.goal for end in ends)


def arrivals(puzzle: Puzzle, start: Pawn) -> Iterator[tuple[Program, Pawn]]:
    """Each program that the rules let run to its end, and where it stops, goal or not."""

    def extend(
        laid: tuple[Instruction, ...], pawn: Pawn, hand: tuple[Card, ...]
    ) -> Iterator[tuple[Program, Pawn]]:
        for card in dict.fromkeys(hand):
            end = after(puzzle.board, pawn, card)
            if end is None or (puzzle.am_must_move and end == pawn):
                continue
            index = hand.index(card)
            if rest := hand[:index] + hand[index + 1 :]:
                for turn in Turn:
                    yield from extend((*laid, card, turn), end.turned(turn.quarters), rest)
            else:
                yield Program((*laid, card)), end

    return extend((), start, puzzle.cards)
