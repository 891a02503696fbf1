"""Every exercise of the school, played through the screen."""

import pytest

from tests.ui.course.detective.pupil import SOLVERS, lessons, solve
from tests.ui.player import Player

PLAYED = [(key, exercise) for key, exercise in lessons() if exercise.kind in SOLVERS]


@pytest.mark.parametrize(("key", "exercise"), PLAYED, ids=[key for key, _ in PLAYED])
def test_the_right_answer_earns_three_stars_that_survive_a_reload(key, exercise):
    player = Player(f"#/lesson/{key}", language="en" if len(key) % 2 else "fr")
    assert 'id="success"' not in player.html
    solve(player, exercise)
    player.reload()
    assert 'id="success"' in player.html
    assert player.state.progress.stars(key) == 3
