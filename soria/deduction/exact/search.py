"""Finding one deal that fits a position.

Counting is left to a matching, which no pigeonhole can trap. The search branches only on the
answers that the matching happens to miss, and on a wrong accusation that it happens to make true.
"""

from bisect import bisect_right
from collections.abc import Sequence

from soria.deduction import effort
from soria.deduction.exact.bits import each
from soria.deduction.exact.matching import Need, share_out
from soria.deduction.exact.position import Hands, Position

#: A holder, and a card to try there.
Guess = tuple[int, int]

#: Real games and lessons take far fewer wrong guesses than this.
FEW_GUESSES = 100


class Search:
    """Searches of one table. A holder is `blamed` for each dead end, and then looked at first."""

    def __init__(self, table: Position) -> None:
        self.sizes, self.deck, self.seats = table.sizes, table.deck, table.seats
        self.blamed = [1] * len(self.sizes)
        self.wrong_guesses = 0
        self.effort = effort.available()

    @property
    def is_hurried(self) -> bool:
        """From then on, any answer will do."""
        return self.wrong_guesses > FEW_GUESSES and self.effort.may_hurry

    def find(self, position: Position, liked: Sequence[int] | None = None) -> Hands | None:
        return self.deal(position.may, by_holder(position), position.accused, liked or position.may)

    def deal(
        self, may: list[int], answers: list[list[int]], accused: list[int], liked: Sequence[int]
    ) -> Hands | None:
        """A deal in which each holder meets its `answers`, and keeps close to what it `liked`."""
        may, answers = may.copy(), answers.copy()
        skip_matching = self.is_hurried
        while (sure := self.narrow(may, answers, accused)) is not None:
            if skip_matching and (guess := self._either_or(answers)):
                skip_matching = False  # if the guess is wrong, a pigeonhole may be why
            elif (hands := self._match(may, answers, sure, liked)) is None:
                break
            elif not (
                guess := self._missed(hands, answers, liked)
                or self._wrongly_accused(hands, sure, accused)
            ):
                return hands
            holder, card = guess
            trial = [cards & ~card for cards in may]
            trial[holder] |= card
            if hands := self.deal(trial, answers, accused, liked):
                return hands
            self.wrong_guesses += 1
            may[holder] ^= card
        return None

    def narrow(
        self, may: list[int], answers: list[list[int]], accused: list[int]
    ) -> list[int] | None:
        """Apply the plain rules in place until nothing changes; give each holder's sure cards."""
        while True:
            self.effort.spend(4 * len(may) + 6 * self.seats + sum(map(len, answers)))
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
            if accused and not self._use_accusations(may, sure, accused):
                return None
            if not taken & twice and may == before:
                return sure
            may[:] = [could & ~taken | has for could, has in zip(may, sure, strict=True)]

    def _use_accusations(self, may: list[int], sure: list[int], accused: list[int]) -> bool:
        """Keep out of the envelope any card that would complete one. False if one is complete."""
        self.effort.spend(len(accused))
        found = sum(sure[self.seats :])
        for cards in accused:
            if not (rest := cards & ~found):
                return False
            if rest.bit_count() == 1:
                may[self.seats :] = [could & ~rest for could in may[self.seats :]]
        return True

    def _either_or(self, answers: list[list[int]]) -> Guess | None:
        """For an answer that is down to two cards, if there is one."""
        seats = [seat for seat, left in enumerate(answers) if left and left[0].bit_count() == 2]
        if not seats:
            return None
        seat = max(seats, key=self.blamed.__getitem__)
        return seat, _most_useful(answers[seat][0], answers[seat])

    def _missed(self, hands: Hands, answers: list[list[int]], liked: Sequence[int]) -> Guess | None:
        """For the most pressing answer that these hands miss, if there is one."""
        missed = [
            (cards.bit_count() / self.blamed[holder], holder, cards)
            for holder, hand in enumerate(hands)
            for cards in answers[holder]
            if not cards & hand
        ]
        if not missed:
            return None
        _, holder, cards = min(missed)
        if cards & liked[holder] and not self.is_hurried:
            cards &= liked[holder]
        return holder, _most_useful(cards, answers[holder])

    def _wrongly_accused(self, hands: Hands, sure: list[int], accused: list[int]) -> Guess | None:
        """If this envelope makes an accusation true, a holder and its card that could change."""
        envelope = sum(hands[self.seats :])
        doubts = (
            (holder, hands[holder])
            for cards in accused
            if not cards & ~envelope
            for holder in range(self.seats, len(hands))
            if hands[holder] & cards & ~sure[holder]
        )
        return next(doubts, None)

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
    return Search(position).find(position, liked)


def by_holder(position: Position) -> list[list[int]]:
    answers: list[list[int]] = [[] for _ in position.sizes]
    for holder, cards in position.answers:
        answers[holder].append(cards)
    return answers


def _use_answers(
    has: int, could: int, size: int, answers: list[int]
) -> tuple[int, int, list[int]] | None:
    """What one holder has and could have, given its answers; and those still open, short first."""
    unmet = sorted({cards & could for cards in answers if not cards & has}, key=int.bit_count)
    if unmet and not unmet[0]:
        return None
    if unmet and unmet[0].bit_count() == 1:
        has |= sum(unmet[: bisect_right(unmet, 1, key=int.bit_count)])
        unmet = [cards for cards in unmet if not cards & has]
    room, used = size - has.bit_count(), 0
    for cards in unmet:
        if not cards & used:  # answers with no card in common take a place each
            used |= cards
            room -= 1
    return None if room < 0 else (has, could if room else has | used, unmet)


def _most_useful(cards: int, answers: list[int]) -> int:
    return max(each(cards), key=lambda card: len([1 for answer in answers if answer & card]))
