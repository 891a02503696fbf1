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

#: For a command, and for any one search.
PATIENT = 8_000_000
#: For a tap, as the page stands still meanwhile.
BRIEF = 600_000


class TangledError(InputError):
    """We gave up."""


@dataclass
class Effort:
    left: int

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TangledError(message("record.tangled"), "events")


_shared: ContextVar[Effort | None] = ContextVar("effort", default=None)


@contextmanager
def at_most(units: int) -> Iterator[Effort]:
    """All the reasoning inside shares these units, and raises `TangledError` past them."""
    token = _shared.set(effort := Effort(units))
    try:
        yield effort
    finally:
        _shared.reset(token)


def available() -> Effort:
    return _shared.get() or Effort(PATIENT)
