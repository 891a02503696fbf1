import json
import os
import subprocess
import sys

import pytest

from soria.tools.cli import main

THREE = ["beginner", "beginner", "beginner"]


def results(capsys, *words):
    assert main(["arena", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_wins_are_in_the_order_that_the_bots_were_named(capsys):
    found = results(capsys, "beginner", "beginner", "expert", "--games", "12")
    assert list(found) == ["games", "wins", "wrong_accusations", "mean_turns"]
    assert (found["games"], sum(found["wins"]), found["wrong_accusations"]) == (12, 12, [0, 0, 0])
    assert found["wins"][2] > 6


def test_the_seed_and_the_deck_change_the_games(capsys):
    usual, reseeded, short = (
        results(capsys, *THREE, "--games", "6", *more)
        for more in ([], ["--seed", "-7"], ["--short"])
    )
    assert usual != reseeded
    assert short["mean_turns"] < usual["mean_turns"]


def test_a_seed_gives_the_same_games_whatever_the_hash_seed():
    command = [sys.executable, "-m", "soria", "arena", "expert", "detective", "beginner", "expert"]
    outputs = {
        subprocess.check_output(
            [*command, "--games", "6", "--json"], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1


def test_for_people(capsys):
    assert main(["arena", *THREE, "--games", "2", "--lang", "fr"]) == 0
    heading, *lines = capsys.readouterr().out.splitlines()
    assert heading.startswith("2 parties")
    assert [line.split()[0] for line in lines] == THREE


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ([], "BOT: it takes 3 to 6 bots, not 0"),
        (["expert"] * 2, "not 2"),
        (["expert"] * 7, "not 7"),
        ([*THREE, "wiz\nard"], "BOT: no bot is called 'wiz\\nard'"),
        ([*THREE, "--games", "0"], "--games: it takes 1 to 100000 games, not 0"),
        ([*THREE, "--games", "-3"], "not -3"),
        ([*THREE, "--games", "100001"], "not 100001"),
        ([*THREE, "--games", "2.5"], "--games: expected a whole number"),
        ([*THREE, "--seed", "9" * 5000], "--seed: expected a whole number"),
    ],
)
def test_bad_arguments_get_one_line(capsys, words, complaint):
    assert main(["arena", *words, "--lang", "en"]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert complaint in output.err
