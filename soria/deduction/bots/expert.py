"""Knows all that can be known, asks what should reveal most, and shows as little as it can."""

from dataclasses import replace
from functools import cached_property

from soria.deduction.advice.chances import chances
from soria.deduction.advice.worth import best_questions
from soria.deduction.bots.bot import Bot
from soria.deduction.record import Hypothesis, Record
from soria.deduction.seat import record_of
from soria.deduction.sheet import exact_sheet
from soria.mystery.deck import Card
from soria.mystery.game import FACES
from soria.mystery.moves import Ask, Show
from soria.mystery.town import Ground, Spot

#: What is left of a question's worth when it is put off for a turn.
PATIENCE = 0.6
AVERAGE_ROLL = 3.5


class Expert(Bot):
    @cached_property
    def record(self) -> Record:
        return record_of(self.view)

    @cached_property
    def worths(self) -> dict[Card, float]:
        return {place: max(best.worth, 0) for place, best in best_questions(self.record).items()}

    def envelope(self) -> tuple[Card, ...]:
        return exact_sheet(self.record).envelope

    def stays(self, place: Card) -> bool:
        return self.worths[place] > self._worth_of_rolling(place)

    def appeal(self, spot: Spot) -> float:
        """The worth of this turn's question, if there is one, and of the next."""
        town, later = self.view.table.town, self._worth_of_rolling(spot)
        match town.ground(spot):
            case None:
                return self.worths[str(spot)] + PATIENCE * later
            case Ground.PINK:
                onward = town.walks(spot, 1)
                return max(self.appeal(to) for to in onward if town.ground(to) is not Ground.PINK)
            case Ground.GUM:
                return PATIENCE**2 * later
        return PATIENCE * later

    def question(self, place: Card) -> Ask:
        character, thing, _ = best_questions(self.record)[place].cards
        return Ask(character, thing)

    def answer(self) -> Show:
        """The card that the asker most expects it to have."""
        cards = self.random.sample(self.view.showable, len(self.view.showable))
        if len(cards) == 1:
            return Show(cards[0])
        expected = chances(self._known_to(self.view.table.player))
        return Show(max(cards, key=lambda card: expected[card][self.view.actor]))

    def _worth_of_rolling(self, spot: Spot) -> float:
        town = self.view.table.town
        trips = [
            (town.distance(spot, to), worth) for to, worth in self.worths.items() if to != spot
        ]
        return sum(
            max([worth * _delay(steps - pips) for steps, worth in trips]) for pips in FACES
        ) / len(FACES)

    def _known_to(self, other: int) -> Record:
        """What another seat is sure to know: what all have seen, and the cards shown between us."""
        events = tuple(
            Hypothesis(h.asker, h.cards, h.refuter, h.seen_by(other).shown)
            for h in self.view.hypotheses[: len(self.record.events)]
        )
        return replace(self.record, me=None, hand=(), events=events)


def _delay(steps_short: int) -> float:
    return PATIENCE ** max(1, steps_short / AVERAGE_ROLL + 0.5) if steps_short > 0 else 1
