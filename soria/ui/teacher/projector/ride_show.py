"""A board on the wall: its best program, a card at a time, while the car follows."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from htpy import Node, b, div

from soria.core.language import t
from soria.course.driving.run import run
from soria.course.driving.script import Body, Path, Repeat, Script
from soria.course.practice.puzzle import Loop, Round
from soria.objectif.board import Cell
from soria.objectif.drive import Drive
from soria.objectif.program import Card, Turn
from soria.objectif.puzzle import Puzzle
from soria.objectif.solver import arrivals, solve
from soria.objectif.words import a_terrain, instruction_name, number
from soria.ui.objectif.board import board_view, tile_view
from soria.ui.objectif.cards import instruction_view, slot_view
from soria.ui.parts.text import marked_up, rich


@dataclass(frozen=True)
class RideFrame:
    caption: Node
    ride: Round | Loop
    trace: Drive
    #: Empty at first, as even its slots would give away that there is a solution.
    script: Body = ()
    #: The cards played so far. The last is lit.
    played: tuple[Path, ...] = ()
    lit: Collection[Cell] = ()

    def view(self) -> Node:
        ride = self.ride
        return [
            div(".projector-side.projector-cards")[
                div(".move-row")[
                    tile_view(ride.goal, is_goal=True), map(instruction_view, ride.cards)
                ],
                div(".move-row.projector-program")[self._laid(self.script, ())],
            ],
            div(".projector-main")[board_view(self.trace, ride.goal, lit=self.lit)],
        ]

    def _laid(self, body: Body, around: Path) -> list[Node]:
        pieces: list[Node] = []
        for index, each in enumerate(body):
            path = (*around, index)
            if isinstance(each, Repeat):
                times = b[t("driving.block.repeat", times=each.times)]
                inner = div(".move-row")[self._laid(each.bodies[0], (*path, 0))]
                pieces.append(div(".projector-repeat")[times, inner])
            elif isinstance(each, Card | Turn) and path in self.played:
                pieces.append(
                    instruction_view(each, None, "lit" if path == self.played[-1] else "")
                )
            else:
                pieces.append(slot_view(Turn if isinstance(each, Turn) else Card))
        return pieces


def frames(ride: Round | Loop, task: str) -> Iterator[RideFrame]:
    frame = RideFrame(marked_up(task), ride, ride.track.parked)
    yield frame
    goal = a_terrain(ride.goal)
    if isinstance(ride, Loop):
        script, ending = ride.best, rich("editor.show.looped", count=ride.best.size)
    else:
        puzzle = Puzzle(ride.board, ride.pawn, ride.goal, ride.cards)
        if not (solutions := solve(puzzle)):
            stops = {end.cell for _, end in arrivals(puzzle, ride.pawn)}
            key = "editor.show.only-there" if stops else "editor.show.all-crash"
            yield replace(frame, caption=rich(key, goal=goal), lit=stops)
            return
        best = solutions[0]
        script = Script(best.program)
        ending = (
            rich("editor.show.points", count=abs(best.points), points=number(best.points))
            if ride.most_points
            else rich("editor.show.arrived", goal=goal, count=len(solutions))
        )
    ran = run(script, ride.board, ride.pawn)
    for instruction, path in zip(ran.played, ran.paths, strict=True):
        trace, played = frame.trace.then(instruction), (*frame.played, path)
        frame = RideFrame(instruction_name(instruction), ride, trace, script, played)
        yield frame
    yield replace(frame, caption=ending)
