"""All that the companion keeps on the device, and how each event changes it."""

from dataclasses import dataclass, replace

from soria.core.formats import Format
from soria.ui.companion import entry as entering
from soria.ui.companion import setup as setting_up
from soria.ui.companion.entry import Entry
from soria.ui.companion.game import Game, Splice
from soria.ui.companion.setup import Setup
from soria.ui.screen import Event


@dataclass(frozen=True)
class Session:
    """It shows its `setup` if it has one, else its `game`, under the `entry` being written."""

    game: Game | None = None
    setup: Setup | None = None
    entry: Entry | None = None
    #: The game that a new one or a file replaced, so that no tap loses an evening's notes.
    previous: Game | None = None

    def playing(self, game: Game) -> "Session":
        return Session(game, previous=self.game or self.previous)


SAVED = Format("companion", Session)


def update(session: Session, event: Event) -> Session:
    """Raises `InputError` at the limit of a record's length."""
    if session.setup:
        return _setting_up(session, session.setup, event)
    if session.game and session.entry:
        return _entering(session, session.game, session.entry, event)
    return _playing(session, session.game, event) if session.game else session


def _setting_up(session: Session, setup: Setup, event: Event) -> Session:
    game = session.game
    match event:
        case ("setup", *choice):
            return replace(session, setup=setting_up.update(setup, tuple(choice)))
        case ("begin",) if setup.stage == setup.stages[-1] and not setup.problem:
            if not (game and setup.fixed):
                return session.playing(Game(setup.record()))
            record = setup.record().then(*game.record.events)
            return replace(session, game=replace(game, record=record), setup=None)
        case ("close",) if game:
            return replace(session, setup=None)
    return session


def _entering(session: Session, game: Game, entry: Entry, event: Event) -> Session:
    def closed(splice: Splice) -> Session:
        return replace(session, game=game.change(splice), entry=None)

    match event:
        case ("entry", *choice):
            entry = entering.update(entry, tuple(choice), game.record)
            if entry.index is None and (whole := entry.event(game.record)):
                return closed(Splice(len(game.record.events), 0, (whole,)))
            return replace(session, entry=entry)
        case ("keep",) if entry.index is not None and (whole := entry.event(game.record)):
            return closed(Splice(entry.index, 1, (whole,)))
        case ("remove",) if entry.index is not None:
            return closed(Splice(entry.index, 1, ()))
        case ("close",):
            return replace(session, entry=None)
    return session


def _playing(session: Session, game: Game, event: Event) -> Session:
    match event:
        case ("turn",):
            return replace(session, entry=Entry("hypothesis", game.next_asker))
        case ("fact",):
            return replace(session, entry=Entry("has"))
        case ("correct", index) if index in range(len(game.record.events)):
            return replace(session, entry=Entry.correcting(game.record, index))
        case ("undo",):
            return replace(session, game=game.undo())
        case ("automatic",):
            return replace(session, game=replace(game, automatic=not game.automatic))
        case ("table",):
            return replace(session, setup=Setup.correcting(game.record))
        case ("new",):
            return replace(session, setup=Setup.following(game.record))
        case ("previous",) if session.previous:
            return session.playing(session.previous)
    return session
