import pytest

from tests.course.driving.lessons import exercises
from tests.ui.course.driving.pupil import solve
from tests.ui.player import Player

ROUTES = list(exercises())


def watch(player):
    """Sends the ticks without reading the page each time, which is most of the cost."""
    while "data-after" in player.html:
        player.send("play", "tick")


@pytest.mark.parametrize("route", ROUTES)
def test_a_right_answer_by_taps_earns_three_stars_and_survives_a_reload(route):
    player = Player(route, language=("fr", "en")[ROUTES.index(route) % 2])
    solve(player, exercises()[route], lambda: watch(player))
    assert player.state.progress.stars(route.removeprefix("#/lesson/")) == 3
    player.reload()
    assert player.page.select("#success")
