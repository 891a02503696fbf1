"""What the car does under any sequence of cards and turns, one cell or turn at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from soria.objectif.board import Board, Cell, Pawn
from soria.objectif.program import Instruction, Turn


class Motion(StrEnum):
    MOVE = "move"
    TURN = "turn"
    STAY = "stay"  # AM, already at the edge
    BUMP = "bump"  # the next cell is off the board: the drive ends here


@dataclass(frozen=True)
class Step:
    """Instruction number `index` leaves the car at `pawn`, and picks up `bonus` points."""

    index: int
    motion: Motion
    pawn: Pawn
    bonus: int = 0


@dataclass(frozen=True)
class Drive:
    """A trace. Every instruction that ran has at least one step, and every pawn is on the board.

    >>> from soria.objectif.board import Facing
    >>> from soria.objectif.program import Program
    >>> board, pawn = Board.parse("field +2 lake"), Pawn(0, 0, Facing.EAST)
    >>> trace = drive(board, pawn, Program.parse("AM left A1"))
    >>> [f"{step.index} {step.motion}" for step in trace.steps], trace.bonus, trace.crashed
    (['0 move', '0 move', '1 turn', '2 bump'], 2, True)
    """

    board: Board
    start: Pawn
    steps: tuple[Step, ...] = ()

    @property
    def end(self) -> Pawn:
        return self.steps[-1].pawn if self.steps else self.start

    @property
    def crashed(self) -> bool:
        return bool(self.steps) and self.steps[-1].motion is Motion.BUMP

    @property
    def entered(self) -> tuple[Cell, ...]:
        """The cells driven onto, in order. The starting cell is one only if the car comes back."""
        return tuple(step.pawn.cell for step in self.steps if step.motion is Motion.MOVE)

    @property
    def bonus(self) -> int:
        return sum(step.bonus for step in self.steps)

    def until(self, count: int) -> "Drive":
        """Its first `count` steps: one frame of a replay."""
        return Drive(self.board, self.start, self.steps[:count])

    def then(self, instruction: Instruction) -> "Drive":
        """Run one more instruction, unless the car has crashed."""
        if self.crashed:
            return self
        return Drive(self.board, self.start, (*self.steps, *self._steps(instruction)))

    def _steps(self, instruction: Instruction) -> Iterator[Step]:
        index, pawn = self.steps[-1].index + 1 if self.steps else 0, self.end
        if isinstance(instruction, Turn):
            yield Step(index, Motion.TURN, pawn.turned(instruction.quarters))
            return
        room = self.board.room_ahead(pawn)
        distance = instruction.distance or room
        taken = {step.pawn.cell for step in self.steps if step.bonus}
        for _ in range(min(distance, room)):
            pawn = pawn.forward()
            bonus = 0 if pawn.cell in taken else self.board.points(pawn.cell)
            yield Step(index, Motion.MOVE, pawn, bonus)
        if distance > room:
            yield Step(index, Motion.BUMP, pawn)
        elif distance == 0:
            yield Step(index, Motion.STAY, pawn)


def drive(board: Board, pawn: Pawn, program: Iterable[Instruction]) -> Drive:
    trace = Drive(board, pawn)
    for instruction in program:
        trace = trace.then(instruction)
    return trace


def after(board: Board, pawn: Pawn, instruction: Instruction) -> Pawn | None:
    """Where one instruction leaves the pawn; None if off the board. For searches: no trace."""
    if isinstance(instruction, Turn):
        return pawn.turned(instruction.quarters)
    room = board.room_ahead(pawn)
    distance = instruction.distance or room
    return pawn.forward(distance) if distance <= room else None
