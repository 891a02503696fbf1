"""A bound on reasoning. The problem is NP-complete, so a record can be built to defeat any search.

Effort is counted, not timed, so that a slow machine gives the same answers. One unit is about
one look at one answer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from soria.core.errors import InputError
from soria.core.language import message

#: For a search or an explanation that was given no budget.
PATIENT = 8_000_000
#: For a record on the command line, so that a refusal comes within a second.
PROMPT = 1_600_000
#: For a tap, as the page stands still meanwhile.
BRIEF = 600_000
#: What an explanation may spend on finding the easiest steps. No real game or lesson needs as much.
LEISURE = 300_000


class TangledError(InputError):
    """We gave up."""


@dataclass
class Effort:
    left: int
    #: Whether to settle for any proof in a tangle. A tap shows the easiest or none.
    may_hurry: bool

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TangledError(message("record.tangled"), "events")


_shared: ContextVar[Effort | None] = ContextVar("effort", default=None)


@contextmanager
def at_most(units: int, *, may_hurry: bool = False) -> Iterator[Effort]:
    """All the reasoning inside shares these units, and raises `TangledError` past them."""
    with drawing_on(effort := Effort(units, may_hurry)):
        yield effort


@contextmanager
def drawing_on(effort: Effort) -> Iterator[None]:
    token = _shared.set(effort)
    try:
        yield
    finally:
        _shared.reset(token)


def available() -> Effort:
    return _shared.get() or Effort(PATIENT, may_hurry=True)
