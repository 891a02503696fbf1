"""What statements do to the cars of several tracks, with no trace and a memory: for searches.

state    a number that stands for one car: its track, where it is, and the bonuses that it has
fleet    a state for each track
effect   what a statement does: `effect[state]` is the state after it
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from soria.course.driving.script import Block, Body, If, Repeat, Script, Sensor, Special, Until
from soria.course.driving.track import Track
from soria.objectif.board import Cell, Pawn
from soria.objectif.drive import after
from soria.objectif.program import INSTRUCTIONS, Card, Instruction, Turn

T = TypeVar("T")

#: The car has left the board, or is in a loop that never ends. Nothing brings it back.
LOST = 0

Fleet = tuple[int, ...]
_Car = tuple[int, Pawn, frozenset[Cell]]


class Memo(dict[int, T]):
    """A function of a state, worked out once for each."""

    __slots__ = ("work_out",)

    def __init__(self, work_out: Callable[[int], T], when_lost: T) -> None:
        self.work_out, self[LOST] = work_out, when_lost

    def __missing__(self, state: int) -> T:
        self[state] = value = self.work_out(state)
        return value


Effect = Memo[int]


class Simulator:
    def __init__(self, tracks: tuple[Track, ...]) -> None:
        self._tracks = tracks
        self._states: dict[_Car, int] = {}
        self._cars: dict[int, _Car] = {}
        self._sensors = {sensor: self._sensor(sensor) for sensor in Sensor}
        self._won = Memo(self._has_won, False)
        self.cards = {card: self._card(card) for card in INSTRUCTIONS}
        self.start = tuple(
            self._state((number, track.pawn, frozenset(track.pickups)))
            for number, track in enumerate(tracks)
        )

    def is_won(self, fleet: Fleet) -> bool:
        return all(map(self._won.__getitem__, fleet))

    def wins(self, script: Script) -> bool:
        """Most programs lose on the first track, and are not run on the others."""
        effect = self._effect(script)
        return all(self._won[effect[state]] for state in self.start)

    def after(self, script: Script) -> Fleet:
        return tuple(map(self._effect(script).__getitem__, self.start))

    def effects(self, body: Body, own: Effect) -> list[Effect]:
        """`own` is the effect of the child's own card."""
        effects = []
        for each in body:
            if isinstance(each, Card | Turn):
                effects.append(self.cards[each])
            elif isinstance(each, Repeat | Until | If):
                inner = [chained(self.effects(body, own)) for body in each.bodies]
                effects.append(self.block(each, inner))
            elif each is Special.MINE:
                effects.append(own)
        return effects

    def block(self, block: Block, bodies: Sequence[Effect]) -> Effect:
        """The effect of a block whose bodies have these effects."""
        match block:
            case Repeat(times):
                return chained([bodies[0]] * times)
            case If(sensor):
                holds, yes = self._sensors[sensor], bodies[0]
                no = bodies[1] if len(bodies) > 1 else chained(())
                return Memo(lambda state: (yes if holds[state] else no)[state], LOST)
            case Until(sensor):
                return _until(self._sensors[sensor], bodies[0])
        return chained(())

    def _effect(self, script: Script) -> Effect:
        own = chained(self.effects(script.own_card, chained(())))
        return chained(self.effects(script, own))

    def _state(self, car: _Car) -> int:
        state = self._states.setdefault(car, len(self._states) + 1)
        self._cars[state] = car
        return state

    def _card(self, card: Instruction) -> Effect:
        def play(state: int) -> int:
            number, pawn, left = self._cars[state]
            end = after(self._tracks[number].board, pawn, card)
            if end is None:
                return LOST
            while left and pawn.cell != end.cell:
                pawn = pawn.forward()
                left -= {pawn.cell}
            return self._state((number, end, left))

        return Memo(play, LOST)

    def _sensor(self, sensor: Sensor) -> Memo[bool]:
        def holds(state: int) -> bool:
            number, pawn, _ = self._cars[state]
            return sensor.holds(self._tracks[number].board, pawn)

        return Memo(holds, True)

    def _has_won(self, state: int) -> bool:
        number, pawn, left = self._cars[state]
        return not left and self._tracks[number].is_goal(pawn.cell)


@lru_cache(maxsize=2)
def simulator_for(tracks: tuple[Track, ...]) -> Simulator:
    """Cached, so that each hint gains from the one before."""
    return Simulator(tracks)


def chained(effects: Sequence[Effect]) -> Effect:
    def play(state: int) -> int:
        for effect in effects:
            state = effect[state]
        return state

    return effects[0] if len(effects) == 1 else Memo(play, LOST)


def _until(holds: Memo[bool], body: Effect) -> Effect:
    def play(state: int) -> int:
        seen = set()
        while not holds[state]:
            seen.add(state)
            state = LOST if body[state] in seen else body[state]
        return state

    return Memo(play, LOST)
