"""Thousands of random taps, late taps and mangled links: the test device raises on any fault."""

from random import Random

import pytest

from tests.ui.monkey import act, every_route
from tests.ui.player import Player

SCREENS, LESSONS = every_route()


def use(player, random, count, **options):
    earlier = []
    for _ in range(count):
        earlier = (earlier + player.taps()[:8] + player.waits())[-30:]
        act(player, random, **options)
        if (
            earlier and random.random() < 0.1
        ):  # a tap or a timer that arrives after its screen changed
            player.send(*random.choice(earlier))
        assert "<h1>" in player.html
        assert 'class="notice"' not in player.html


@pytest.mark.parametrize("route", SCREENS)
def test_any_screen_bears_random_use(route):
    random = Random(route)
    use(Player(route, random.choice(["fr", "en"])), random, 100)


@pytest.mark.parametrize("route", LESSONS)
def test_any_exercise_bears_random_use(route):
    random = Random(route)
    use(Player(route, random.choice(["fr", "en"])), random, 20, stays=True)


@pytest.mark.parametrize("route", SCREENS)
@pytest.mark.parametrize(
    "tail",
    ["/x", "/%zz/-1/é", "/0/0/0", "/99999999999999999999", "/" + "A" * 5000, "?utm=1"],
    ids=range(6),
)
def test_a_mangled_link_lands_on_a_working_screen(route, tail):
    player = Player(route + tail)
    if player.taps("digit"):
        player.pass_gate()
    assert player.page.h1.text
    assert player.links()
