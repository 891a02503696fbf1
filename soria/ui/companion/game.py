"""A game at a real table: its record, which can be corrected, and the owner's sheet."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from soria.core.history import DEPTH
from soria.deduction.record import Event, Hypothesis, Record
from soria.deduction.sheet import ConflictError, conflict, exact_sheet
from soria.ui.sheet.inquiry import Inquiry
from soria.ui.sheet.notes import Notes


@dataclass(frozen=True)
class Splice:
    """Put `events` in the place of the `count` that start at `index`."""

    index: int
    count: int
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Game:
    record: Record
    notes: Notes = field(default_factory=Notes)
    #: Whether the sheet shows all that can be known, or only what was seen.
    automatic: bool = False
    #: What would undo each change to the events.
    past: tuple[Splice, ...] = ()

    @cached_property
    def inquiry(self) -> Inquiry:
        given = tuple(sorted(Inquiry(self.record).seen))
        if self.automatic:
            with suppress(ConflictError):
                given = exact_sheet(self.record).marks
        return Inquiry(self.record, given=given)

    @property
    def clash(self) -> tuple[int, ...] | None:
        """Events that cannot all be true, if the record is impossible."""
        try:
            exact_sheet(self.record)  # cached, which `conflict` is not
        except ConflictError:
            return conflict(self.record)
        return None

    @property
    def next_asker(self) -> int:
        askers = [event.asker for event in self.record.events if isinstance(event, Hypothesis)]
        return (askers[-1] + 1) % len(self.record.players) if askers else 0

    def change(self, splice: Splice) -> "Game":
        replaced = self.record.events[splice.index : splice.index + splice.count]
        if replaced == splice.events:
            return self
        back = Splice(splice.index, len(splice.events), replaced)
        return replace(self, record=self._spliced(splice), past=(*self.past, back)[-DEPTH:])

    def undo(self) -> "Game":
        if not self.past:
            return self
        return replace(self, record=self._spliced(self.past[-1]), past=self.past[:-1])

    def _spliced(self, splice: Splice) -> Record:
        events = list(self.record.events)
        events[splice.index : splice.index + splice.count] = splice.events
        return replace(self.record, events=tuple(events))
