"""A bench is where a child works on one kind of exercise: a module that fits `Bench`."""

from importlib import import_module
from typing import Any, Protocol, cast

from htpy import Node

from soria.course.exercise import Tally
from soria.ui.course.frame import Frame
from soria.ui.screen import Context, Event

#: The bench of each kind, under `soria.ui.course`. One bench may serve several kinds.
BENCHES: dict[str, str] = {
    # The detective school
    "case-example": "detective.example",
    "fill-sheet": "detective.fill",
    "how-sure": "detective.how_sure",
    "which-clue": "detective.which_clue",
    "find-mistake": "detective.find_mistake",
    "deal-cards": "detective.deal_cards",
    "ask": "detective.ask",
    "accuse": "detective.accuse",
    "coached-game": "detective.coached",
    # The driving school: cards
    "drive-example": "driving.example",
    "predict": "driving.guessing",
    "place-goal": "driving.guessing",
    "place-car": "driving.guessing",
    "order": "driving.workbench",
    "find-all": "driving.workbench",
    "fill-gaps": "driving.workbench",
    "fix-card": "driving.workbench",
    "build": "driving.workbench",
    "prune": "driving.pruning",
    "game-round": "driving.game_round",
    "sandbox": "driving.sandbox",
    # The driving school: Python
    "python-predict": "python.bench",
    "python-write": "python.bench",
    "python-solver": "python.bench",
    "python-free": "python.bench",
    "python-race": "python.race",
}


class Work(Protocol):
    """A bench's state."""

    @property
    def tally(self) -> Tally: ...

    @property
    def draft(self) -> object:
        """What the child has entered so far, which is saved at each change: a `DRAFT`."""


class Bench(Protocol):
    #: The type of a draft. It is stored, so its fields are part of the "attempt" format.
    DRAFT: Any

    def start(self, exercise: Any, draft: Any | None, tally: Tally) -> Work:
        """From nothing, or from where the child left off, which may be after solving it."""

    def update(self, exercise: Any, work: Any, event: Event, context: Context) -> Work: ...

    def view(self, exercise: Any, work: Any, frame: Frame) -> Node: ...


def bench_for(kind: str) -> Bench:
    return cast(Bench, import_module(f"soria.ui.course.{BENCHES[kind]}"))
