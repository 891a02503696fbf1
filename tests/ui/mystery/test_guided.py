from random import Random

import pytest

from soria.course.progress import PROGRESS
from soria.mystery.moves import Stay
from soria.mystery.table import Phase
from soria.mystery.view import quick_answer, view_of
from soria.ui.course.detective.coached import GAME, LESSON
from soria.ui.mystery.seating import Seating
from soria.ui.mystery.session import go_on, make, new_session
from tests.ui.mystery.playing import obey, pick
from tests.ui.player import Player


def begun(route=GAME, **options):
    player = Player(route, **options)
    player.tap("begin")
    return player


def finish(player):
    for _ in range(600):
        if player.state.finished:
            return player.tap("clean")
        obey(player)
    raise AssertionError(player.text)


def main_action(player):
    (action,) = player.page.select(".primary")
    return action.get_text()


def test_doing_as_the_guide_says_ends_the_schools_exercise():
    player = begun(seed=1, language="en")
    assert player.shell.store.load(PROGRESS) is None
    finish(player)
    assert player.state.game.table.winner == 0
    player.tap("review", 0)
    assert player.state.recap.review.accusation.verdict == "proof"
    player.tap("reviewed")
    player.tap("quit")
    assert player.route == LESSON
    assert "real-game" in PROGRESS.dumps(player.shell.store.load(PROGRESS))
    player.go(GAME)
    assert player.taps("begin")


@pytest.mark.parametrize(("guided", "winners"), [("first", {None}), ("coached", {1, 2})])
def test_robots_leave_only_the_first_game_to_the_child(guided, winners):
    random = Random(1)
    session = new_session(Seating(short=True), random, guided)
    while not session.game.over and session.game.table.turn < 150:
        if session.cues or session.automatic:
            session = go_on(session, random)
        else:
            view = view_of(session.game, 0)
            idle = Stay() if view.table.phase is Phase.START else quick_answer(view)
            session = make(session, idle, random)
    assert session.game.table.winner in winners


def test_the_guided_game_is_a_newcomers_main_action_until_it_is_played():
    player = Player("#/soria")
    assert main_action(player) == "Apprendre en jouant"
    player.follow("#/soria/first")
    player.tap("begin")
    player.send("accuse")  # the short way to an end, which the page does not offer
    for event in [
        *(("pick", card) for card in player.state.game.deal.envelope),
        ("arm",),
        ("confirm",),
    ]:
        player.send(*event)
    player.tap("clean")
    player.tap("quit")
    assert main_action(player) == "Jouer"
    assert player.shell.store.load(PROGRESS) is None


def test_the_guide_has_the_hand_crossed_out_first_and_refuses_a_guess():
    player = begun()
    for _ in range(4):
        assert not player.taps("roll")
        obey(player)
    hand = player.state.game.deal.hands[0]
    assert {*player.state.notes[0].marks} == {(card, 3, "no") for card in hand}
    player.tap("accuse")
    pick(player, *player.state.game.deal.envelope)
    assert "tu n'as pas encore de preuve" in player.text
    assert not player.waits() and not player.taps("confirm")


def test_a_guided_game_and_an_ordinary_one_are_both_kept():
    player = Player("#/soria")
    player.tap("play")
    player.tap("roll")
    ordinary = player.state.game
    player.go(GAME)
    player.tap("begin")
    obey(player)
    guided = player.html
    player.follow("#/soria/rules/coached")
    player.follow(GAME)
    assert player.html == guided
    player.go("#/soria/game")
    assert player.state.game == ordinary
