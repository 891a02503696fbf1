"""Finding one deal that fits a position.

Counting is left to a matching, which no pigeonhole can trap. The search branches only on the
answers that the matching happens to miss.
"""

from collections.abc import Sequence

from soria.deduction import effort
from soria.deduction.exact.bits import each
from soria.deduction.exact.matching import Need, share_out
from soria.deduction.exact.position import Hands, Position


class Search:
    """Searches of one table. A holder is `blamed` for each dead end, and then looked at first."""

    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes
        self.deck = (1 << sum(sizes)) - 1
        self.blamed = [1] * len(sizes)
        self.effort = effort.available()

    def find(self, position: Position, liked: Sequence[int] | None = None) -> Hands | None:
        return self.deal(position.may, by_holder(position), liked or position.may)

    def deal(self, may: list[int], answers: list[list[int]], liked: Sequence[int]) -> Hands | None:
        """A deal in which each holder meets its `answers`, and keeps close to what it `liked`."""
        may, answers = may.copy(), answers.copy()
        while (sure := self.narrow(may, answers)) is not None:
            hands = self._match(may, answers, sure, liked)
            if hands is None:
                break
            missed = [
                (cards.bit_count() / self.blamed[holder], holder, cards)
                for holder, hand in enumerate(hands)
                for cards in answers[holder]
                if not cards & hand
            ]
            if not missed:
                return hands
            _, holder, cards = min(missed)
            card = _most_useful(cards & liked[holder] or cards, answers[holder])
            trial = [cards & ~card for cards in may]
            trial[holder] |= card
            if hands := self.deal(trial, answers, liked):
                return hands
            may[holder] ^= card
        return None

    def narrow(self, may: list[int], answers: list[list[int]]) -> list[int] | None:
        """Apply the plain rules in place until nothing changes; give each holder's sure cards."""
        while True:
            self.effort.spend(10 * len(may) + sum(map(len, answers)))
            once = twice = 0
            for cards in may:
                twice |= once & cards
                once |= cards
            if once != self.deck:
                return None
            before, taken, sure = may.copy(), 0, []
            for holder, size in enumerate(self.sizes):
                could = may[holder] & ~taken
                has = could & ~twice
                if answers[holder]:
                    if not (used := _use_answers(has, could, size, answers[holder])):
                        self.blamed[holder] += 1
                        return None
                    has, could, answers[holder] = used
                if has.bit_count() > size or could.bit_count() < size:
                    self.blamed[holder] += 1
                    return None
                if has.bit_count() == size:
                    could = has
                elif could.bit_count() == size:
                    has = could
                may[holder] = could
                sure.append(has)
                taken |= has
            if not taken & twice and may == before:
                return sure
            may[:] = [could & ~taken | has for could, has in zip(may, sure, strict=True)]

    def _match(
        self, may: list[int], answers: list[list[int]], sure: list[int], liked: Sequence[int]
    ) -> Hands | None:
        """Fill the hands, meeting at least those answers that have no card in common."""
        needs: list[Need] = []
        for holder, has in enumerate(sure):
            room, used = self.sizes[holder] - has.bit_count(), 0
            for cards in answers[holder]:
                if not cards & used:
                    needs.append((holder, cards, 1))
                    used |= cards
                    room -= 1
            if room:
                needs.append((holder, may[holder] ^ has, room))
        given, short = share_out(needs, liked)
        if short:
            for holder in {needs[index][0] for index in short}:
                self.blamed[holder] += 1
            return None
        hands = sure.copy()
        for (holder, _, _), cards in zip(needs, given, strict=True):
            hands[holder] |= cards
        return hands


def find_deal(position: Position, liked: Sequence[int] | None = None) -> Hands | None:
    return Search(position.sizes).find(position, liked)


def by_holder(position: Position) -> list[list[int]]:
    answers: list[list[int]] = [[] for _ in position.sizes]
    for holder, cards in position.answers:
        answers[holder].append(cards)
    return answers


def _use_answers(
    has: int, could: int, size: int, answers: list[int]
) -> tuple[int, int, list[int]] | None:
    """What one holder has and could have, given its answers; and those still open, short first."""
    unmet = []
    for cards in sorted({cards & could for cards in answers if not cards & has}, key=int.bit_count):
        if not cards:
            return None
        if not cards & (cards - 1):
            has |= cards
        elif not cards & has:
            unmet.append(cards)
    room, used = size - has.bit_count(), 0
    for cards in unmet:
        if not cards & used:  # answers with no card in common take a place each
            used |= cards
            room -= 1
    return None if room < 0 else (has, could if room else has | used, unmet)


def _most_useful(cards: int, answers: list[int]) -> int:
    return max(each(cards), key=lambda card: sum(1 for answer in answers if answer & card))
