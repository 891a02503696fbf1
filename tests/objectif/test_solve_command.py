import json

import pytest

from soria.tools.cli import main
from tests.objectif.examples import EXAMPLE, PRINTED


@pytest.fixture
def solve(tmp_path, capsys):
    def run(data, *options):
        path = tmp_path / "puzzle.json"
        path.write_text(json.dumps(data))
        status = main(["solve", str(path), "--lang", "en", *options])
        return status, "".join(capsys.readouterr())

    return run


def test_one_puzzle_or_many_are_answered_in_kind(solve):
    one = json.loads(solve(EXAMPLE | {"note": "ignored"}, "--json")[1])
    assert {"program": PRINTED, "points": 1} in one["solutions"]
    stuck = EXAMPLE | {"cards": ["A1"]}
    assert json.loads(solve([EXAMPLE, stuck], "--json")[1]) == [one, {"solutions": []}]


def test_people_get_words_in_their_language(solve):
    assert f"+1  {PRINTED}" in solve(EXAMPLE)[1]
    assert "AM gauche A3 gauche A1" in solve(EXAMPLE, "--lang", "fr")[1]
    assert solve(EXAMPLE | {"cards": ["A1"]}) == (0, "No solution reaches a lake with A1.\n")


def test_capitals_spaces_and_minus_signs_are_forgiven(solve):
    board = [" " + row.upper().replace("-", "−").replace(" ", ",  ") for row in EXAMPLE["board"]]
    typed = EXAMPLE | {"board": board, "goal": "Lake ", "cards": ["a1", "a3", "am"]}
    assert solve(typed) == solve(EXAMPLE)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"board": []}, "board: a board has 1 to 20 rows"),
        ({"board": ["lake"] * 21}, "board: a board has 1 to 20 rows"),
        ({"board": ["lake lake", "lake"]}, "board[1]: this row has length 1"),
        ({"board": ["lake swamp"]}, "board[0]: 'swamp'"),
        ({"board": "lake"}, "board: "),
        ({"pawn": {"row": 6, "col": 0, "facing": "east"}}, "pawn.row: 6 is off the board"),
        ({"pawn": {"row": 0, "col": -1, "facing": "east"}}, "pawn.col: "),
        ({"pawn": {"row": 0, "col": 0, "facing": "up"}}, "pawn.facing: 'up'"),
        ({"goal": "+1"}, "goal: "),
        ({"cards": ["A1", "A5"]}, "cards[1]: 'A5'"),
        ({"cards": []}, "cards: expected 1 to 5 cards"),
        ({"cards": ["A1"] * 99}, "cards: expected 1 to 5 cards"),
    ],
)
def test_bad_input_gets_one_line_naming_the_field(solve, change, named):
    status, output = solve(EXAMPLE | change)
    assert (status, output.count("\n")) == (2, 1)
    assert output.startswith(f"soria: {named}")
