from random import Random

import pytest

from soria.core.language import LANGUAGES, speaking
from soria.deduction.explain import explain, next_step, pencil_sheet, proof
from soria.deduction.record import Cell, Has, Hypothesis, Record
from soria.deduction.sheet import exact_sheet
from soria.deduction.techniques import ALL, Technique, up_to
from tests.deduction.examples import EXAMPLES, table
from tests.deduction.games import any_game, deck_of, play, tangle
from tests.deduction.sat import Oracle


def check_steps(oracle, steps, known=frozenset(), inside=True):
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
        if step.chain and inside:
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


def test_few_steps_cite_more_than_three_events():
    steps = [step for seed in range(150) for step in explain(any_game(seed))]
    assert sum(len(step.events) > 3 for step in steps) <= 0.03 * len(steps)


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_technique_finds_what_the_easier_ones_cannot(name):
    record, mark = EXAMPLES[name]
    allowed = up_to(technique := Technique(name))
    assert proof(record, mark.cell, allowed - {technique}) == ()
    steps = proof(record, mark.cell, allowed)
    assert technique in {step.technique for step in steps}
    assert steps[-1].marks == (mark,)
    check_steps(Oracle(record), steps)


def test_every_technique_has_an_example_a_name_and_an_idea():
    assert set(EXAMPLES) == ALL - {Technique.ONE_PER_KIND}
    for language in LANGUAGES:
        with speaking(language):
            assert len({str(text) for one in ALL for text in (one.label, one.idea)}) == 2 * len(ALL)


def test_one_per_kind_comes_into_play_once_a_card_is_found_another_way():
    record, _ = EXAMPLES["nobody-has-it"]
    cell, allowed = Cell("can", record.envelope), up_to(Technique.NOBODY_HAS_IT)
    assert proof(record, cell, allowed)[-1].technique is Technique.ONE_PER_KIND
    assert proof(record, cell, allowed - {Technique.ONE_PER_KIND}) == ()


def test_cases_are_nested_where_they_must_be():
    record, mark = EXAMPLES["deep-suppose"]
    assert any(inner.chain for inner in proof(record, mark.cell)[-1].chain)


def test_a_tangle_that_nobody_could_follow_is_owned_up_to():
    record = tangle(Random(40), deck_of(6, 6, 9), seats=3, answers=40)
    steps = explain(record)
    assert any("tried every way" in str(step.chain[-1].text) for step in steps if step.chain)
    assert check_steps(Oracle(record), steps) == set(exact_sheet(record).marks)


@pytest.mark.parametrize("seed", range(40))
def test_any_choice_of_techniques_and_columns_is_kept_to(seed):
    record, random = any_game(seed), Random(seed)
    allowed = {Technique.SEEN, *random.sample(list(Technique), 11)}
    columns = random.sample(record.columns, random.randint(1, 4))
    steps = explain(record, allowed, columns)
    marks = check_steps(Oracle(record), steps, inside=False)
    assert {step.technique for step in steps} <= allowed
    assert marks == {mark for mark in pencil_sheet(record, allowed).marks if mark.column in columns}


@pytest.mark.parametrize("seed", range(30))
def test_a_proof_has_no_spare_mark(seed):
    record = play(Random(seed), turns=25)
    mark = Random(seed).choice(exact_sheet(record).marks)
    *before, last = steps = proof(record, mark.cell)
    assert last.marks == (mark,)
    assert {one for step in before for one in step.marks} == {
        one for step in steps for one in step.uses
    }


def test_a_maybe_has_no_proof_and_a_full_sheet_no_next_step():
    record = table()
    assert proof(record, Cell("gary", 1)) == ()
    assert (
        next_step(record.then(Has(1, "gary")), exact_sheet(record.then(Has(1, "gary"))).marks)
        is None
    )


def test_sentences_say_tu_and_give_sorias_cards_their_articles():
    record = table(me=0, hand=("school", "gary")).then(
        Hypothesis(0, ("teddy", "gum", "school"), 1, "gum"),
        Hypothesis(1, ("gary", "can", "school"), 2),
    )
    with speaking("fr"):
        said = [str(step.text) for step in explain(record)]
    assert said[0] == "Dans ta main, tu as Gary et l’école."
    assert "Hibou t’a montré le chewing-gum. Cette carte est donc dans sa main." in said
    assert "Tu as l’école. Personne d’autre ne peut avoir cette carte." in said
    assert (
        "Grenouille a montré une carte, mais n’a ni Gary ni l’école. C’était donc la canette."
        in said
    )
    assert not any("Renard" in text for text in said)


def test_other_decks_keep_their_typed_names():
    deck = {"weapon": ("bag", "{rope}")}
    record = Record(categories=deck, players=("{0}",), hand_sizes=(1,), events=(Has(0, "bag"),))
    assert [str(step.text) for step in explain(record)][:3] == [
        "We know that {0} has bag.",
        "{0} has bag. So that card is not in the envelope.",
        "The envelope holds one “weapon” card. Only one card is left: {rope}!",
    ]
