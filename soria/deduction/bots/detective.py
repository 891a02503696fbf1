"""Keeps a whole sheet with the pencil techniques, and knows the rulebook's tricks."""

from functools import cached_property, lru_cache

from soria.deduction.bots.beginner import Beginner
from soria.deduction.explain import pencil_sheet
from soria.deduction.seat import record_of
from soria.mystery.deck import Card
from soria.mystery.moves import Show
from soria.mystery.view import quick_answer

# A turn takes several moves, all made on the same clues.
_sheet = lru_cache(maxsize=1)(pencil_sheet)


class Detective(Beginner):
    @cached_property
    def suspects(self) -> dict[str, list[Card]]:
        record = record_of(self.view)
        cleared = _sheet(record).cards(record.envelope, "no")
        return {
            kind: [card for card in cards if card not in cleared]
            for kind, cards in record.categories.items()
        }

    def worth_naming(self, kind: str) -> list[Card]:
        """Once a kind is solved, a card of its own: nobody can show it."""
        suspects = self.suspects[kind]
        own = [card for card in self.view.table.deck[kind] if card in self.view.hand]
        return suspects if len(suspects) > 1 else own or suspects

    def answer(self) -> Show:
        return quick_answer(self.view)
