"""Accuse, or say that it is too early and name two cards that are both still possible."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from soria.core.language import Message, message
from soria.course.detective.coaching import follow, sheet_hints
from soria.course.detective.exercise import CaseExercise
from soria.course.detective.remarks import Remark, Reply, Talk
from soria.deduction.names import card_in_sentence
from soria.deduction.record import Cell, Mark
from soria.deduction.sheet import exact_sheet
from soria.mystery.deck import Card


@dataclass(frozen=True, kw_only=True)
class Accuse(CaseExercise):
    @cached_property
    def suspects(self) -> tuple[tuple[Card, ...], ...]:
        """For each kind, the cards that may be in the envelope."""
        facts = self.case.facts
        return tuple(
            tuple(card for card in cards if self.truth(Cell(card, facts.envelope)) != "no")
            for cards in facts.categories.values()
        )

    def to_prove(self) -> Collection[Mark]:
        sheet, envelope = exact_sheet(self.case.facts), self.case.facts.envelope
        marks = [mark for mark in sheet.marks if mark.column == envelope]
        return [mark for mark in marks if mark.value == "yes"] if sheet.solved else marks

    def judge(self, cards: Sequence[Card], marks: Collection[Mark] = ()) -> Reply:
        """`cards` are one of each kind, to accuse, or two of one kind, for "too early"."""
        record = self.record
        known = [mark for mark in marks if self.is_sound(mark)]
        accused = [Mark(card, record.envelope, "yes") for card in cards]
        too_early = len({record.kind_of(card) for card in cards}) < len(cards)
        if cleared := [mark for mark in accused if self.truth(mark.cell) == "no"]:
            reply = self.objection(cleared[0], known)
            if reply.mistake != "false-mark":
                return reply
            text = message(
                "detective.accuse.cleared", card=card_in_sentence(record, cleared[0].card)
            )
            talk = (Remark(text, cards=(cleared[0].card,)), *(r for r in reply.talk if r.tells))
            return Reply(talk, "missed-proof" if too_early else "false-accusation")
        if not too_early and (guessed := [mark for mark in accused if not self.is_sound(mark)]):
            reply = self.objection(guessed[0])
            return replace(reply, mistake="too-early") if reply.mistake == "unproved" else reply
        return Reply()

    def hints(self, marks: Collection[Mark]) -> Talk:
        found = {*marks, *self.written}
        if not (all(map(self.is_sound, marks)) and found.issuperset(self.to_prove())):
            return sheet_hints(self, marks, towards=self.to_prove())
        count = Remark(message("detective.accuse.count"), columns=(self.record.envelope,))
        if doubtful := next((cards for cards in self.suspects if len(cards) > 1), None):
            return count, Remark(message("detective.accuse.wait"), cards=doubtful[:2], tells=True)
        culprits = tuple(card for [card] in self.suspects)
        return count, Remark(message("detective.accuse.go"), cards=culprits, tells=True)

    def own_problems(self) -> Iterator[Message]:
        _, last = follow(self.hints)
        if not last.cards or self.judge(last.cards).mistake:
            yield message("case.hints-fail")
