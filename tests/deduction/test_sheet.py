from dataclasses import replace
from itertools import product
from random import Random

import pytest

from soria.core.errors import InputError
from soria.deduction import effort
from soria.deduction.deals import two_deals, witness
from soria.deduction.explain import explain
from soria.deduction.record import Cell, Has, Hypothesis, Lacks, Mark
from soria.deduction.sheet import ConflictError, conflict, exact_sheet
from soria.mystery.deck import DECK
from tests.deduction.games import any_game, deck_of, play, tangle
from tests.deduction.sat import Oracle


def check_conflict(record):
    oracle, events = Oracle(record), conflict(record)
    if events is None:
        assert exact_sheet(record).rows == oracle.rows()
        return
    with pytest.raises(ConflictError):
        exact_sheet(record)
    assert not oracle.fits(events=events)
    assert all(oracle.fits(events=set(events) - {spare}) for spare in events)


@pytest.mark.parametrize("seed", range(300))
def test_the_sheet_is_the_sat_solvers(seed):
    record = any_game(seed)
    assert exact_sheet(record).rows == Oracle(record).rows()


@pytest.mark.parametrize("seats", [1, 2])
def test_so_it_is_at_the_tiny_tables_of_first_lessons(seats):
    for seed in range(20):
        record = play(Random(seed), deck_of(5), seats, seed % 2, turns=seed % 5, notes=0.5)
        assert exact_sheet(record).rows == Oracle(record).rows()


def test_a_misremembered_event_gives_a_conflict_with_none_spare():
    conflicts = 0
    for seed in range(120):
        random = Random(seed)
        record = play(random, deck_of(4, 5, 6), random.randint(3, 6), seed % 2, turns=25)
        events = list(record.events)
        index = random.randrange(len(events))
        refuter = random.choice([None, *events[index].passers(len(record.players))])
        events[index] = replace(events[index], refuter=refuter, shown=None)
        record = replace(record, events=tuple(events))
        check_conflict(record)
        conflicts += conflict(record) is not None
    assert conflicts > 40


@pytest.mark.parametrize("seed", range(40))
def test_tangles_of_unseen_answers_true_or_not(seed):
    random = Random(seed)
    seats, answers = random.randint(3, 6), random.randint(10, 50)
    check_conflict(tangle(random, deck_of(5, 5, 6), seats, answers, honest=seed % 2))


def test_a_hand_that_leaves_the_envelope_nothing_conflicts_by_itself():
    record = replace(play(Random(0), seats=3, turns=0), hand=DECK["place"])
    assert conflict(record) == ()


def test_a_player_with_no_cards_cannot_show_one():
    record = play(Random(0), deck_of(3), seats=3, onlooker=True, turns=0)
    assert record.hand_sizes == (1, 1, 0)
    assert conflict(record.then(Has(2, "a0"))) == (0,)


class TestHardPositions:
    """Effort is counted, which a slow machine does not change."""

    big = deck_of(20, 20, 20)

    @pytest.fixture(autouse=True)
    def little_effort(self):
        with effort.at_most(effort.BRIEF):
            yield

    def test_two_hands_that_need_all_the_cards_left_to_them(self):
        start = play(Random(0), self.big, seats=6, onlooker=True, turns=0)
        shared = [card for cards in self.big.values() for card in cards[:7]][:20]
        record = start.then(
            *(Lacks(seat, card) for seat in (0, 1) for card in start.cards if card not in shared)
        )
        assert {exact_sheet(record).rows[card] for card in shared} == {("maybe",) * 2 + ("no",) * 5}
        assert len(conflict(record.then(Has(2, shared[0])))) == len(record.events) + 1

    def test_more_answers_than_cards_to_give_them(self):
        start = play(Random(0), self.big, seats=6, onlooker=True, turns=0)
        triples = list(zip(*self.big.values(), strict=True))[:9]
        record = start.then(
            *(Hypothesis(seat, cards, seat + 1) for seat in range(3) for cards in triples)
        )
        assert exact_sheet(record).rows["a0"] == ("no", *["maybe"] * 3, "no", "no", "no")
        assert conflict(record.then(Hypothesis(3, triples[4], 4))) == (4, 13, 22, 27)

    @pytest.mark.parametrize(("seats", "answers"), list(product([3, 6], [80, 300, 1000])))
    def test_the_biggest_deck_with_no_pass_and_no_card_seen(self, seats, answers):
        record = tangle(Random(answers), self.big, seats, answers)
        assert exact_sheet(record).marks or answers < 1000

    def test_a_record_built_to_defeat_the_search_is_refused(self):
        with pytest.raises(InputError, match="events: these answers are too tangled"):
            conflict(tangle(Random(300), self.big, 3, 300, honest=False))

    def test_explaining_draws_on_the_same_effort(self):
        record = tangle(Random(1000), self.big, 3, 1000)
        assert exact_sheet(record).marks
        with pytest.raises(effort.TangledError):
            explain(record)

    def test_a_whole_game_is_explained_with_most_of_a_tap_to_spare(self):
        for seats in range(3, 7):
            with effort.at_most(effort.BRIEF // 3):
                assert explain(play(Random(seats), seats=seats, turns=70))


@pytest.mark.parametrize("seed", range(40))
def test_deals_fit_the_record_and_what_is_assumed(seed):
    record, random = any_game(seed), Random(seed)
    oracle, sheet = Oracle(record), exact_sheet(record)
    for _ in range(5):
        cells = [Cell(random.choice(record.cards), random.choice(record.columns)) for _ in "ab"]
        marks = [Mark(*cell, random.choice(["yes", "no"])) for cell in cells]
        deal = witness(record, marks)
        assert bool(deal) == oracle.fits(marks)
        if deal:
            assert oracle.accepts(deal)
            assert all((card in deal[column]) == (value == "yes") for card, column, value in marks)
        card, column = cells[0]
        pair = two_deals(record, cells[0])
        assert bool(pair) == (sheet.value(card, column) == "maybe")
        if pair:
            assert all(map(oracle.accepts, pair))
            assert [card in deal[column] for deal in pair] == [True, False]


def test_two_deals_differ_by_one_swap_where_that_is_enough():
    one, other = two_deals(play(Random(1), onlooker=True, turns=0), Cell("gum", 4))
    assert sum(len(set(a) - set(b)) for a, b in zip(one, other, strict=True)) == 2
