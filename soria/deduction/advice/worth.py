"""What a question should reveal, in bits, less what it gives away. The expert plays by it."""

from functools import lru_cache
from itertools import product
from math import log2
from typing import NamedTuple

from soria.deduction.advice.chances import chances
from soria.deduction.record import Hypothesis, Record
from soria.mystery.deck import Card

#: A bit about the hands, against a bit about the envelope: it helps to read the others' turns.
HANDS = 0.15
#: What it costs when nobody answers, for each card of the envelope that was named.
LEAK = 0.6
#: How many unknown cards of each kind are tried.
SHORTLIST = 2


class Question(NamedTuple):
    worth: float
    cards: tuple[Card, ...]


class _Stop(NamedTuple):
    """A card, as the question reaches one of the other players."""

    #: The chance that this player has it.
    here: float
    #: The chance that it is further on, in our own hand, or in the envelope.
    beyond: float
    #: The chance that it does not come out first, if this player answers.
    hidden: float
    #: The doubt left about its being in the envelope, if this player shows another card.
    doubt: float


class _Prospect(NamedTuple):
    card: Card
    envelope: float
    doubt: float
    stops: tuple[_Stop, ...]


@lru_cache(maxsize=8)
def best_questions(record: Record) -> dict[Card, Question]:
    """The best question of `record.me` for each place, that is each card of the last kind."""
    prospects = _prospects(record)
    *kinds, places = ([prospects[card] for card in kind] for kind in record.categories.values())
    openings = list(product(*(_shortlist(record, kind) for kind in kinds)))
    return {
        place.card: max(
            (_question((*opening, place)) for opening in openings), key=lambda asked: asked.worth
        )
        for place in places
    }


def _prospects(record: Record) -> dict[Card, _Prospect]:
    assert record.me is not None
    others = Hypothesis(record.me, (), refuter=None).passers(len(record.players))
    prospects = {}
    for card, row in chances(record).items():
        envelope, beyond, stops = row[-1], 1.0, []
        for seat in others:
            beyond = max(beyond - row[seat], 0)
            # With two cards to show, a player picks either; but gladly one that we know of.
            hidden = beyond + row[seat] / 2 if row[seat] < 1 else 0
            stops.append(_Stop(row[seat], beyond, hidden, _doubt(envelope / (hidden or 1))))
        prospects[card] = _Prospect(card, envelope, _doubt(envelope), tuple(stops))
    return prospects


def _shortlist(record: Record, kind: list[_Prospect]) -> list[_Prospect]:
    """The most doubtful cards of a kind, and the one that is least in their way."""
    named = {
        card
        for event in record.events
        if isinstance(event, Hypothesis) and event.asker == record.me
        for card in event.cards
    }
    doubtful = sorted((one for one in kind if one.doubt), key=lambda one: -one.doubt)[:SHORTLIST]
    # Naming the same card of our own again tells the others nothing new about our hand.
    quiet = max(
        kind,
        key=lambda one: (
            one.card in record.hand,
            sum(stop.beyond for stop in one.stops),
            one.card in named,
        ),
    )
    return doubtful if quiet in doubtful else [*doubtful, quiet]


def _question(prospects: tuple[_Prospect, ...]) -> Question:
    """Go through the possible answers, as if the cards were dealt independently."""
    doubt = surprise = 0.0
    for stops in zip(*[one.stops for one in prospects], strict=True):
        shown = _shown(stops)
        answered = sum(shown)
        for stop, chance in zip(stops, shown, strict=True):
            doubt += (answered - chance) * stop.doubt
            if chance:
                surprise -= chance * log2(chance)
    silence, before, secrets = 1.0, 0.0, 0.0
    for one in prospects:
        silence *= one.stops[-1].beyond
        before += one.doubt
        secrets += one.envelope > 0
    if silence > 0:
        surprise -= silence * log2(silence)
    worth = before - doubt + HANDS * surprise - LEAK * silence * secrets
    return Question(worth, tuple([one.card for one in prospects]))


def _shown(stops: tuple[_Stop, ...]) -> list[float]:
    """For each card, the chance that this player is the one to answer, and shows it."""
    shown = []
    for index, stop in enumerate(stops):
        chance = stop.here
        if chance:
            for rank, other in enumerate(stops):
                if rank != index:
                    wins = stop.here == 1 and (other.here < 1 or index < rank)
                    chance *= other.beyond + other.here if wins else other.hidden
        shown.append(chance)
    return shown


def _doubt(chance: float) -> float:
    """The entropy of a yes or no."""
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance) if 0 < chance < 1 else 0
