"""In a tangle the reasoner settles for any proof, which must be as sound as the easiest."""

from random import Random

import pytest

from soria.deduction import effort
from soria.deduction.exact import search
from soria.deduction.explain import explain
from soria.deduction.sheet import conflict, exact_sheet
from soria.deduction.techniques import Technique, up_to
from soria.mystery.deck import DECK
from tests.deduction.games import classic_game, deck_of, misremembered, tangle
from tests.deduction.sat import Oracle
from tests.deduction.test_explain import check_steps
from tests.deduction.test_sheet import check_conflict


@pytest.fixture
def hurry(monkeypatch):
    """From the start, so that small records do it too."""
    monkeypatch.setattr(search, "FEW_GUESSES", -1)
    monkeypatch.setattr(effort, "LEISURE", -1)
    exact_sheet.cache_clear()


@pytest.mark.parametrize("seed", range(30))
def test_hurried_sheets_and_conflicts_are_the_sat_solvers(hurry, seed):
    random = Random(seed)
    seats, answers = random.randint(3, 6), random.randint(10, 50)
    check_conflict(tangle(random, deck_of(5, 5, 6), seats, answers, honest=seed % 2))
    check_conflict(misremembered(classic_game(seed), random))


def test_hurried_steps_are_sound_and_give_every_mark(hurry):
    record = tangle(Random(0), deck_of(6, 6, 9), seats=3, answers=50)
    steps = explain(record)
    assert {Technique.SUPPOSE, Technique.DEEP_SUPPOSE} <= {step.technique for step in steps}
    assert check_steps(Oracle(record), steps) == set(exact_sheet(record).marks)


def test_a_tap_never_hurries(request):
    record, plain = tangle(Random(0), deck_of(6, 6, 9), 3, 50), up_to(Technique.SUPPOSE)
    with effort.at_most(effort.BRIEF):
        easiest = explain(record, plain)
    request.getfixturevalue("hurry")
    with effort.at_most(effort.BRIEF):
        assert explain(record, plain) == easiest
    hurried = explain(record, plain)
    assert hurried != easiest


def test_a_big_conflict_is_found_within_one_hand():
    record = tangle(Random(200), deck_of(20, 20, 20), 4, 200, honest=False)
    with effort.at_most(effort.PROMPT, may_hurry=True):
        events = conflict(record)
    assert len({record.events[index].refuter for index in events}) == 1


def test_a_thousand_answers_are_explained_within_a_commands_effort():
    record = tangle(Random(1000), DECK, 3, 1000)
    with effort.at_most(effort.PROMPT, may_hurry=True):
        steps = explain(record)
    assert {mark for step in steps for mark in step.marks} == set(exact_sheet(record).marks)
