from random import Random

import pytest

from soria.course.driving.script import Script
from soria.course.driving.tasks import Task
from soria.course.driving.verdict import Mistake
from tests.course.driving.chance import scribbled
from tests.course.driving.lessons import exercises, route_of


@pytest.mark.parametrize("route", exercises(Task))
def test_hints_lead_from_any_program_to_one_that_wins(route):
    task, random = exercises()[route], Random(route)
    for _ in range(5):
        script = scribbled(task.editor, task.offered, random)
        assert task.attempt(task.followed(script)).is_won, script


@pytest.mark.parametrize(
    ("name", "program", "change", "after"),
    [
        ("your-route", "A3 left A3", "replace", "A3 right A3"),
        ("your-route", "A1 A2", "add", "A1 A2 right"),
        ("your-route", "A3 right A3 A1", "remove", "A3 right A3"),
        ("your-route", "A2 left A4 left", "replace", "A2 A1 A4 left"),
        ("whole-hand", "A2 _ _ _ _", "add", "A2 right _ _ _"),
        ("whole-hand", "A1 left A2 _ _", "replace", "A1 right A2 _ _"),
        ("round-the-block", "repeat 3 { A3 } right", "move", "repeat 3 { A3 right }"),
        ("round-the-block", "repeat 2 { A3 right }", "replace", "repeat 3 { A3 right }"),
        ("round-the-block", "A3 repeat 2 { }", "add", "A3 repeat 2 { right }"),
        ("wide-stairs", "repeat 3 { left A1 }", "add", "repeat 3 { left A1 right }"),
        ("wide-stairs", "A2 left A1 right", "add", "repeat 3 { } A2 left A1 right"),
        ("wide-stairs", "repeat 3 { } A2 left A1 right", "move", "repeat 3 { A2 } left A1 right"),
        ("make-a-card", "define { } A1 A1 right", "move", "define { A1 } A1 right"),
        (
            "follow-the-signs",
            "until lake { if forest }",
            "add",
            "until lake { if forest { right } }",
        ),
    ],
)
def test_a_hint_keeps_what_is_good_in_the_childs_program(name, program, change, after):
    hint = exercises()[route_of(name)].hint(Script.parse(program))
    assert (hint.change, str(hint.script)) == (change, after)


@pytest.mark.parametrize(
    ("name", "program", "mistake", "culprit"),
    [
        ("your-route", "A3 left A3", Mistake.SWAPPED_TURN, (1,)),
        ("your-route", "A4 right A4", Mistake.COUNTED_START, (0,)),
        ("your-route", "A3 right A2", Mistake.TURN_MOVES, (1,)),
        ("your-route", "A4 A4", Mistake.OFF_BOARD, (1,)),
        ("stop-there", "AM left AM", Mistake.CROSSED_GOAL, None),
        ("behind-you", "right A3 right A3", Mistake.SWAPPED_TURN, (0,)),
        ("round-the-block", "repeat 3 { A3 left }", Mistake.SWAPPED_TURN, (0, 0, 1)),
        ("round-the-block", "A3 repeat 3 { }", Mistake.EMPTY_REPEAT, (1,)),
        ("round-the-block", "right A3", Mistake.MISSED_BONUS, None),
        ("never-ending", "until lake { right }", Mistake.ENDLESS_LOOP, (0,)),
        (
            "left-and-right",
            "until lake { A1 if forest { right } if mountain { right } }",
            Mistake.SWAPPED_TURN,
            (0, 0, 2, 0, 0),
        ),
        ("your-route", "right A3 left A3", None, None),
    ],
)
def test_a_mistake_is_named_with_its_card(name, program, mistake, culprit):
    trial = exercises()[route_of(name)].attempt(Script.parse(program))
    assert (trial.verdict.mistake, trial.culprit) == (mistake, culprit)
