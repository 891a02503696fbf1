import tomllib
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest

import soria.mystery
from benchmarks.town import whole_game
from soria.mystery.deck import DECK, SHORT_DECK
from soria.mystery.log import Hypothesis
from soria.mystery.town import Square, Town, town_with

DATA = tomllib.loads((Path(soria.mystery.__file__).parent / "town.toml").read_text())
SIGNS = {
    (row, col): DATA["places"].get(sign, sign)
    for row, line in enumerate(DATA["plan"].split())
    for col, sign in enumerate(line)
}
DECKS = pytest.mark.parametrize("places", [DECK["place"], SHORT_DECK["place"]])


def naive_ends(origin, pips, places):
    """Try every string of directions on the plan itself, from every cell of the origin."""
    ends = set()
    starts = [cell for cell, sign in SIGNS.items() if origin in (cell, sign)]
    for start, steps in product(starts, product([(0, 1), (1, 0), (0, -1), (-1, 0)], repeat=pips)):
        trail = [start]
        for down, right in steps:
            cell = (trail[-1][0] + down, trail[-1][1] + right)
            sign = SIGNS.get(cell, ".")
            if sign in places and sign != origin:
                ends.add(sign)
            if sign not in "o@+G" or cell in trail:
                break
            trail.append(cell)
        else:
            ends.add(trail[-1])
    return ends


def rolls(town):
    return product(town.neighbours, range(1, 7))


@DECKS
def test_moving_agrees_with_a_naive_search(places):
    town = town_with(places)
    for origin, pips in rolls(town):
        assert set(town.walks(origin, pips)) == naive_ends(origin, pips, places)


@DECKS
def test_every_roll_has_walks_that_a_pawn_can_follow(places):
    town = town_with(places)
    for origin, pips in rolls(town):
        assert town.walks(origin, pips)
        for end, walk in town.walks(origin, pips).items():
            assert walk[-1] == end
            assert len(walk) == (pips if isinstance(end, Square) else town.distance(origin, end))
            assert len({origin, *walk}) == len(walk) + 1
            assert all(there in town.neighbours[here] for here, there in pairwise((origin, *walk)))


def test_every_place_of_the_deck_is_on_the_plan_and_within_reach():
    town = town_with(DECK["place"])
    assert set(town.plots) == set(DECK["place"])
    assert max(town.distance(town.start, place) for place in town.places) == 7


def test_a_closed_place_is_scenery():
    town = Town.from_plan("A@B", {"A": "park", "B": "port"}, ("park",))
    assert town.walks(town.start, 3) == {"park": ("park",)}


@pytest.mark.parametrize(("short", "picky"), list(product([False, True], repeat=2)))
def test_over_half_of_all_turns_end_in_a_hypothesis(short, picky):
    games = [whole_game(3 + seed % 4, short, picky, Random(seed)) for seed in range(12)]
    asked = sum(isinstance(entry, Hypothesis) for game in games for entry in game.log)
    assert asked / sum(game.table.turn for game in games) > 0.5
