"""`#/soria`: the set-up, the offer to go on, or the game."""

from htpy import Node

from soria.ui.mystery import curtain, reveal, setup, tabletop, taps
from soria.ui.mystery.keeping import keep, kept_session
from soria.ui.mystery.scene import scene_of
from soria.ui.mystery.seating import SEATING, Seating
from soria.ui.mystery.session import Session
from soria.ui.mystery.setup import Offer, Setup
from soria.ui.screen import Context, Event

State = Setup | Offer | Session


def start(context: Context) -> State:
    session = None if context.path == ("new",) else kept_session(context.store)
    if session and context.path == ("game",):
        return taps.ready(session)
    if session and not session.finished:
        return Offer(session.seating)
    return Setup(context.store.load(SEATING) or Seating())


def update(state: State, event: Event, context: Context) -> State:
    if isinstance(state, Offer):
        return state
    if isinstance(state, Setup):
        return setup.update(state, event, context)
    after = taps.update(state, event, context.random())
    if _to_keep(after) != _to_keep(state):
        keep(after, context.store)
    return after


def view(state: State) -> Node:
    if isinstance(state, Offer):
        return setup.offer_view(state)
    if isinstance(state, Setup):
        return setup.view(state)
    scene = scene_of(state)
    if state.finished:
        return reveal.view(scene, state.cleaned)
    return curtain.view(scene) if state.curtained else tabletop.view(scene)


def _to_keep(session: Session) -> object:
    return len(session.game.moves), session.notes, not session.cues
