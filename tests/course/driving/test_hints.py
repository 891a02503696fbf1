from itertools import pairwise
from random import Random

import pytest

from soria.course.driving.distance import distance
from soria.course.driving.editing import Free
from soria.course.driving.judgement import Mistake
from soria.course.driving.script import Repeat, Script, Special
from soria.course.driving.task import MAX_HINTS, Task
from soria.course.driving.tasks import Build, Fix
from tests.course.driving import naive
from tests.course.driving.chance import attempts, scribbled
from tests.course.driving.lessons import exercises, route_of

#: On the way from these, another solution comes within one change, which would undo a hint.
TEMPTING = {
    "along-the-edge": ("AM A1", "left A1"),
    "left-and-right": ("if forest { if mountain { A1 left } }",),
}


def hints_from(task, script, *, keeps_aim=True):
    hints, aim = [], None
    while hint := task.correction(script, aim=aim):
        assert task.allows(hint.script) and len(hints) < MAX_HINTS
        hints.append(hint)
        script, aim = hint.script, hint.aim if keeps_aim else None
    assert naive.wins(task.track, script)
    return hints


def test_the_distance_is_the_cards_to_take_off_and_to_lay():
    random, editor = Random(0), Free(Script(), 6)
    palette = Script.parse("A1 left repeat until lake if edge else")
    for _ in range(150):
        one, other = (scribbled(editor, palette, random) for _ in range(2))
        assert distance(one, other).cards == naive.cards_apart(one, other), (one, other)


@pytest.mark.parametrize("route", exercises(Build))
def test_each_hint_brings_a_free_program_nearer_the_solution_that_they_end_in(route):
    task = exercises()[route]
    for script in (*attempts(task, 12), *map(Script.parse, TEMPTING.get(task.id, ()))):
        hints = hints_from(task, script)
        trail = [script, *(hint.script for hint in hints)]
        distances = [naive.cards_apart(each, trail[-1]) for each in trail]
        renumbered = []
        for hint, (before, after) in zip(hints, pairwise(distances), strict=True):
            if after >= before:
                assert (after, hint.change, type(hint.statement)) == (before, "replace", Repeat)
                renumbered.append(hint.statement)
        assert len(renumbered) <= str(trail[-1]).count("repeat"), trail


@pytest.mark.parametrize("route", exercises(Build))
def test_hints_end_in_a_solution_even_with_a_reload_after_each(route):
    task = exercises()[route]
    for script in attempts(task, 3):
        assert hints_from(task, script, keeps_aim=False) or naive.wins(task.track, script)


@pytest.mark.parametrize("route", sorted(exercises(Task).keys() - exercises(Build).keys()))
def test_each_hint_lengthens_the_good_start_of_a_program_with_places(route):
    task = exercises()[route]

    def left_to_do(script):
        """The places from the first card that no solution keeps; then the gaps."""
        laid = script.outline

        def doubtful(solution):
            pairs = enumerate(zip(laid, solution.outline, strict=True))
            wrong = (at for at, (a, b) in pairs if a != b and a.statement is not Special.GAP)
            return len(laid) - next(wrong, len(laid))

        return min(map(doubtful, task.solutions)), len(script.gaps)

    for script in attempts(task, 15):
        hints = hints_from(task, script)
        left = [left_to_do(each) for each in (script, *(hint.script for hint in hints))]
        assert all(after < before for before, after in pairwise(left)), script
        assert len({hint.path for hint in hints}) == len(hints)
        assert len(hints) <= 1 or not isinstance(task, Fix)


@pytest.mark.parametrize(
    ("name", "program", "steps"),
    [
        (
            "turn-at-the-mountain",
            "A2 right A2",
            {
                "until mountain { A2 } right A2": "until",
                "until mountain { A1 } right A2": "each-cell",
            },
        ),
        ("your-loop", "A1 repeat 2 { }", {"repeat 2 { A1 }": "move", "repeat 6 { A1 }": "repeat"}),
        (
            "round-the-block",
            "A3 right A3 right",
            {"A3 right A3": "room", "A3 repeat 2 { right A3 }": "repeat"},
        ),
        ("your-route", "A3 left", {"A3 right": "turn", "A3 right A3": "card"}),
    ],
)
def test_hints_go_straight_to_the_idea_that_is_missing(name, program, steps):
    hints = hints_from(exercises()[route_of(name)], Script.parse(program))
    assert [(str(each.script), each.idea.key) for each in hints] == [
        (step, f"driving.idea.{idea}") for step, idea in steps.items()
    ]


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
        ("wide-stairs", "A2 left A1 right", "add", "repeat 3 { A2 left A1 right }"),
        (
            "wide-stairs",
            "repeat 3 { } A2 left A1 right",
            "regroup",
            "repeat 3 { A2 left A1 right }",
        ),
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
    hint = exercises()[route_of(name)].correction(Script.parse(program))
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
        ("never-ending", "until lake { A2 }", Mistake.CROSSED_GOAL, (0, 0, 0)),
        ("turn-at-the-mountain", "until mountain { A2 } right A2", Mistake.OFF_BOARD, (0, 0, 0)),
        ("turn-at-the-mountain", "A3 right A2", Mistake.MISSED_GOAL, None),
        ("make-a-card", "define { A1 A1 right }", Mistake.UNPLAYED_CARD, None),
        ("whole-hand", "A3 _ _ _ _", Mistake.DEAD_END, None),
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
    tryout = exercises()[route_of(name)].try_out(Script.parse(program))
    assert (tryout.judgement.mistake, tryout.culprit) == (mistake, culprit)
