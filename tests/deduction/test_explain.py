from random import Random

import pytest

from soria.core.language import LANGUAGES, speaking
from soria.deduction.explain import explain
from soria.deduction.sheet import exact_sheet
from tests.deduction.games import any_game, deck_of, tangle
from tests.deduction.sat import Oracle


def check_steps(oracle, steps, known=frozenset()):
    """Each step follows from what it cites alone, says so in words, and marks only blank cells."""
    known = set(known)
    for step in steps:
        assert set(step.uses) <= known
        assert not {*step.marks, *(mark.opposite for mark in step.marks)} & known
        for mark in step.marks:
            assert not oracle.fits([*step.uses, mark.opposite], step.events)
        if not step.marks:
            assert step is steps[-1]
            assert not oracle.fits(step.uses, step.events)
        if step.chain:
            opening, *rest = step.chain
            assert opening.marks == (step.marks[0].opposite,)
            assert not rest[-1].marks
            assert {event for inner in rest for event in inner.events} <= set(step.events)
            check_steps(oracle, rest, {*step.uses, *opening.marks})
        for language in LANGUAGES:
            with speaking(language):
                assert all(str(said.text)[-1] in ".!" for said in (step, *step.chain))
        known |= set(step.marks)
    return known


@pytest.mark.parametrize("seed", range(150))
def test_steps_are_sound_and_reach_the_whole_sheet(seed):
    record = any_game(seed)
    assert check_steps(Oracle(record), explain(record)) == set(exact_sheet(record).marks)


@pytest.mark.parametrize("seed", range(25))
def test_so_they_do_when_nobody_passes_and_no_card_is_seen(seed):
    random = Random(seed)
    record = tangle(random, deck_of(4, 4, 5), random.randint(3, 5), random.randint(8, 30))
    assert check_steps(Oracle(record), explain(record)) == set(exact_sheet(record).marks)
