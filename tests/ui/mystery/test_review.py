from random import Random

import pytest

from soria.deduction.bots.arena import play_out
from soria.mystery.moves import Accuse, Ask, Decline, Go, Rolled, Stay
from tests.mystery.playing import ENVELOPE, WRONG
from tests.ui.mystery.playing import read_on, seated


def reviewing(seat, *moves, roles="ppc"):
    player = seated(roles, *moves)
    player.tap("review", seat)
    return player


def solved_by_fox():
    """On turn 4, Renard reaches the park and names the whole envelope."""
    to_park = (Rolled(6), Go("school"), Decline(), Stay(), Stay(), Rolled(6), Go("park"))
    return (*to_park, Ask("gary", "gum"), Stay(), Stay())


def test_an_accusation_on_proof_earns_the_medal_and_its_proof_can_be_read():
    player = reviewing(0, *solved_by_fox(), Accuse(ENVELOPE))
    assert "Médaille de la preuve" in player.text
    assert "Dès le tour 4" in player.text
    assert "Aucun indice utile ne t'a échappé" in player.text
    player.tap("prove", "gum")
    read_on(player)
    assert player.page.select("#dialog .clue")
    player.tap("help", "close")
    player.tap("reviewed")
    assert player.taps("review") == [("review", 0), ("review", 1)]


def test_a_right_guess_is_called_luck_and_its_cards_stay_a_mystery():
    player = reviewing(0, Accuse(ENVELOPE))
    assert "Il restait 48 solutions possibles" in player.text
    assert player.text.count("Mystère") == 3
    player.tap("prove", "gary")
    assert len(player.page.select("#dialog .deal")) == 2


def test_who_had_the_clues_and_accused_wrongly_is_shown_each_one():
    player = reviewing(0, *solved_by_fox(), Accuse(WRONG), Accuse(ENVELOPE))
    assert "Fausse piste" in player.text
    assert "3 indices t'ont échappé" in player.text
    player.tap("missed", 0)
    assert player.page.select("#dialog .clue")


@pytest.mark.parametrize("seats", [3, 6])
def test_every_proof_of_every_review_of_a_whole_game_opens(seats):
    game = play_out(["detective"] * seats, Random(seats), short=seats == 3)
    player = seated("p" * seats, game=game, language="en")
    for seat in range(0, seats, 2):
        player.tap("review", seat)
        for event in [*player.taps("prove"), *player.taps("missed")]:
            player.send(*event)
            assert player.page.select("#dialog .speech")
            player.tap("help", "close")
        player.tap("reviewed")
