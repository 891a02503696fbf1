"""The notation of a case."""

import pytest

from soria.core.errors import InputError
from soria.core.language import speaking
from soria.course.detective.case import Case
from soria.deduction.record import Has, Hypothesis, Lacks
from tests.ui.course.detective.pupil import lessons

TABLE = "cards gary teddy pico gum bag can\nfox holds gary gum\nowl holds 1\nfrog holds 1\n"


def test_each_sort_of_clue_is_read():
    record = Case.parse(
        TABLE
        + """owl has teddy
        frog lacks bag
        fox asks pico bag: owl passes, frog shows pico
        frog asks teddy can: fox passes,owl shows a card
        owl asks pico can : frog passes, fox passes"""
    ).record
    assert (record.me, record.hand, record.hand_sizes) == (0, ("gary", "gum"), (2, 1, 1))
    assert record.events == (
        Has(1, "teddy"),
        Lacks(2, "bag"),
        Hypothesis(0, ("pico", "bag"), 2, "pico"),
        Hypothesis(2, ("teddy", "can"), 1),
        Hypothesis(1, ("pico", "can"), None),
    )


def test_every_case_of_the_course_is_written_back_as_it_was_read():
    cases = [exercise.case for _, exercise in lessons() if hasattr(exercise, "case")]
    assert [Case.parse(str(case)) for case in cases] == cases != []


def test_the_players_are_named_in_the_readers_language():
    case = Case.parse(TABLE)
    with speaking("fr"):
        assert case.record.players == ("Renard", "Hibou", "Grenouille")
    assert case.record.players == ("Fox", "Owl", "Frog")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "start with a line"),
        ("cards gary teddy", "start with a line"),
        (TABLE.replace("pico", "picco"), "picco"),
        (TABLE.replace("frog", "wolf"), "wolf"),
        (TABLE.replace("frog", "owl"), "'owl'"),
        (TABLE.replace("owl holds 1", "owl holds 2"), "4"),
        (TABLE.replace("owl holds 1", "owl holds teddy"), "only one player"),
        (TABLE + "owl has park", "owl has park"),
        (TABLE + "bear has gum", "'bear'"),
        (TABLE + "owl sings", "a clue is written with"),
        (TABLE + "fox asks pico bag: frog shows bag", "owl passes, frog shows bag"),
        (TABLE + "fox asks pico bag: owl passes", "owl passes, frog passes"),
        (TABLE + "fox asks pico bag: owl shows can", "'can'"),
        (TABLE + "owl has teddy\n" * 60, "at most 60 lines"),
    ],
)
def test_a_faulty_case_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Case.parse(text)
