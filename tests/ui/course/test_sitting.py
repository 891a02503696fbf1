from datetime import timedelta

import pytest

from soria.course import library
from soria.course.progress import PROGRESS
from tests.ui.course.detective.pupil import solve
from tests.ui.player import Player

CHAPTER = library.chapter(library.find_heading("deduction", "seen"))
EXERCISE = next(
    each for each in CHAPTER.exercises if (each.kind, each.role) == ("fill-sheet", "practice")
)
KEY = f"deduction/seen/{EXERCISE.id}"


@pytest.fixture
def told():
    """A child who was shown a step of the answer, then finished."""
    player = Player(f"#/lesson/{KEY}", "en")
    player.tap("hint")
    while not player.state.sitting.work.tally.told:
        player.tap("more" if player.taps("more") else "hint")
    player.tap("sheet", "undo")  # `solve` starts from a blank sheet
    solve(player, EXERCISE)
    assert best(player) == 1
    return player


def best(player):
    return player.shell.store.load(PROGRESS).stars(KEY)


def replay(player):
    player.reload()
    player.tap("lesson:again")
    player.reload()
    solve(player, EXERCISE)


def test_repeating_an_answer_at_once_earns_two_stars_however_often(told):
    for _ in range(2):
        replay(told)
        assert best(told) == 2
        assert "another day" in told.text


def test_the_third_star_is_there_the_next_day(told):
    told.device.date += timedelta(days=1)
    replay(told)
    assert best(told) == 3


def test_a_flawless_go_can_be_played_again_for_as_much():
    player = Player(f"#/lesson/{KEY}", "en")
    solve(player, EXERCISE)
    replay(player)
    assert player.state.sitting.work.tally.stars(EXERCISE.role) == 3


def test_a_late_tap_on_start_again_forgives_no_hint():
    player = Player(f"#/lesson/{KEY}", "en")
    player.tap("hint")
    player.send("lesson:again")
    solve(player, EXERCISE)
    assert best(player) == 2
