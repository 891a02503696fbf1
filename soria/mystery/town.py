"""The town, and the walks that a roll allows in it.

A *square* is a step of road. A *place* is named by its card. A *spot* is either.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from soria.mystery.deck import Card


class Square(NamedTuple):
    row: int
    col: int

    def around(self) -> tuple["Square", ...]:
        row, col = self
        return (
            Square(row - 1, col),
            Square(row, col - 1),
            Square(row, col + 1),
            Square(row + 1, col),
        )


class Ground(Enum):
    ROAD = "o"
    START = "@"
    PINK = "+"
    GUM = "G"


Spot = Square | Card
#: The spots stepped on, in order, without the one that was left.
Walk = tuple[Spot, ...]


@dataclass(frozen=True, eq=False)
class Town:
    roads: Mapping[Square, Ground]
    #: The squares that each place covers, open or not.
    plots: Mapping[Card, tuple[Square, ...]]
    #: The places that can be entered. The others are scenery.
    places: tuple[Card, ...]
    _walks: dict[tuple[Spot, int], dict[Spot, Walk]] = field(default_factory=dict, repr=False)

    @classmethod
    def from_plan(cls, plan: str, legend: Mapping[str, Card], places: tuple[Card, ...]) -> "Town":
        signs = {
            Square(row, col): sign
            for row, line in enumerate(plan.split())
            for col, sign in enumerate(line)
            if sign != "."
        }
        roads = {square: Ground(sign) for square, sign in signs.items() if sign not in legend}
        plots = {
            place: tuple(square for square, sign in signs.items() if sign == letter)
            for letter, place in legend.items()
        }
        return cls(roads, plots, places)

    @cached_property
    def start(self) -> Square:
        return next(square for square, ground in self.roads.items() if ground is Ground.START)

    @cached_property
    def neighbours(self) -> dict[Spot, list[Spot]]:
        """The spots one step away from each spot."""
        near: dict[Spot, list[Spot]] = {place: [] for place in self.places}
        for square in self.roads:
            near[square] = [other for other in square.around() if other in self.roads]
            for place in self.places:
                if any(other in self.plots[place] for other in square.around()):
                    near[square].append(place)
                    near[place].append(square)
        return near

    def ground(self, spot: Spot) -> Ground | None:
        return self.roads[spot] if isinstance(spot, Square) else None

    def walks(self, origin: Spot, pips: int) -> Mapping[Spot, Walk]:
        """Each spot that a roll can end on, with a shortest walk to it."""
        if (origin, pips) not in self._walks:
            ends: dict[Spot, Walk] = {}
            for walk in sorted(self._wander((origin,), pips), key=len):
                ends.setdefault(walk[-1], walk[1:])
            self._walks[origin, pips] = ends
        return self._walks[origin, pips]

    def distance(self, origin: Spot, place: Card) -> int:
        """The fewest steps from a spot into a place, by the road."""
        return self._distances[place][origin]

    def _wander(self, trail: Walk, pips: int) -> Iterator[Walk]:
        for spot in self.neighbours[trail[-1]]:
            if spot in trail:
                continue
            if pips == 1 or not isinstance(spot, Square):
                yield (*trail, spot)
            else:
                yield from self._wander((*trail, spot), pips - 1)

    @cached_property
    def _distances(self) -> dict[Card, dict[Spot, int]]:
        return {place: self._steps_to(place) for place in self.places}

    def _steps_to(self, place: Card) -> dict[Spot, int]:
        steps: dict[Spot, int] = {place: 0}
        queue: list[Spot] = [place]
        for spot in queue:
            for other in self.neighbours[spot]:
                if other not in steps:
                    steps[other] = steps[spot] + 1
                    if isinstance(other, Square):
                        queue.append(other)
        return steps


@cache
def town_with(places: tuple[Card, ...]) -> Town:
    """Soria's town, with only these places open."""
    data = tomllib.loads(Path(__file__).with_name("town.toml").read_text(encoding="utf-8"))
    return Town.from_plan(data["plan"], data["places"], places)
