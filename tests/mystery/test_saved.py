import json
from pathlib import Path

import pytest

from soria.core.errors import InputError
from soria.mystery.saved import GAME, MAX_MOVES, resume

FIXTURE = (Path(__file__).parents[1] / "fixtures/formats/soria-game.v1.json").read_text()


def test_version_1_opens():
    game = resume(GAME.loads(FIXTURE))
    assert game.table.pawns == ("school", (5, 3), "road")
    assert (game.log[0].shown, game.table.out, game.table.winner) == ("can", {0}, 2)


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ('"roll 6"', '"roll 9"', r"moves\[0\]"),
        ('"roll 6"', '"roll ²"', r"moves\[0\]"),
        ('"roll 6"', '"roll 1"', r"moves\[1\]"),
        ('"show can"', '"show teddy"', r"moves\[3\]"),
        ('"decline"', '"dance"', r"moves\[9\]"),
        ('"accuse teddy gum park"', '"accuse gary gum park"', r"moves\[11\]"),
        ('"bottle"', '"gum"', "deal.hands"),
        ('"bottle"', '"dagger"', "deal.hands"),
        ('"port"],["pico",', '"port","pico"],[', "deal.hands"),
        ('["gary","gum"', '["gum","gary"', "deal.envelope"),
        ('"short":true', '"short":false', "deal.hands"),
    ],
)
def test_a_tampered_save_is_refused_by_field(old, new, field):
    assert old in FIXTURE
    with pytest.raises(InputError, match=f"^{field}: "):
        resume(GAME.loads(FIXTURE.replace(old, new)))


def test_an_endless_save_is_refused():
    data = json.loads(FIXTURE)
    data["data"]["moves"] = ["stay"] * (MAX_MOVES + 1)
    with pytest.raises(InputError, match="limit"):
        resume(GAME.loads(json.dumps(data)))
