from soria.course.progress import PROGRESS
from soria.ui.course.detective.coached import GAME, LESSON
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
