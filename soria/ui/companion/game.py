"""A game at a real table: its record, which can be corrected, and the owner's sheet."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from soria.core.history import DEPTH
from soria.deduction import effort
from soria.deduction.record import Event, Hypothesis, Record
from soria.deduction.sheet import ConflictError, Sheet, conflict, exact_sheet
from soria.ui.sheet.inquiry import Inquiry
from soria.ui.sheet.notes import Notes


@dataclass(frozen=True)
class Splice:
    """Put `events` in the place of the `count` that start at `index`."""

    index: int
    count: int
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Findings:
    """All that can be known, or else events that cannot all be true; neither if we gave up."""

    sheet: Sheet | None = None
    clash: tuple[int, ...] | None = None


@lru_cache(maxsize=4)
def _findings(record: Record) -> Findings:
    with suppress(effort.TangledError), effort.at_most(effort.BRIEF):
        try:
            return Findings(sheet=exact_sheet(record))
        except ConflictError:
            return Findings(clash=conflict(record))
    return Findings()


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
        if self.automatic and (sheet := self.findings.sheet):
            return Inquiry(self.record, given=sheet.marks)
        return Inquiry(self.record, given=tuple(sorted(Inquiry(self.record).seen)))

    @property
    def findings(self) -> Findings:
        return _findings(self.record)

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
