from random import Random

import pytest

from soria.core.errors import InputError
from soria.mystery import moves
from soria.mystery.game import new_game, play
from soria.mystery.log import Hypothesis, LostTurn
from soria.mystery.moves import Accuse, Ask, Decline, Go, Rolled, Show, Stay
from soria.mystery.table import Phase
from soria.mystery.town import Square
from soria.mystery.view import quick_answer, view_of
from tests.mystery.playing import ENVELOPE, WRONG, after

TO_SCHOOL = (Rolled(6), Go("school"))
TO_GUM = (Rolled(3), Go(Square(5, 3)))
TO_PINK = (Rolled(3), Go(Square(5, 9)))


@pytest.mark.parametrize(
    ("seats", "sizes"), [(3, (8, 8, 8)), (4, (6,) * 4), (5, (5, 5, 5, 5, 4)), (6, (4,) * 6)]
)
def test_all_cards_are_dealt(seats, sizes):
    assert new_game(seats, Random(0)).table.hand_sizes == sizes


@pytest.mark.parametrize("seats", [0, 2, 7])
def test_a_game_takes_three_to_six(seats):
    with pytest.raises(InputError, match="3 to 6"):
        new_game(seats, Random(0))


def test_pink_gives_one_more_step_which_may_enter_a_place():
    game = after(*TO_PINK)
    assert set(game.table.walks) == {Square(4, 9), Square(6, 9), Square(5, 8), "road"}
    assert after(Go("road"), game=game).table.phase is Phase.ASK


def test_gum_costs_one_turn():
    game = after(*TO_GUM, Stay(), Stay())
    assert (game.table.player, game.log) == (1, (LostTurn(4, 0),))
    assert after(Stay(), Stay(), game=game).table.player == 0


def test_passing_over_gum_does_nothing():
    assert not after(Rolled(4), Go("field")).table.stuck


def test_the_last_player_left_gets_out_of_the_gum():
    game = after(Accuse(WRONG), Accuse(WRONG), *TO_GUM)
    assert (game.table.player, game.table.phase) == (2, Phase.START)


@pytest.mark.parametrize("first_turn", [TO_GUM, (Accuse(WRONG),)])
def test_a_player_who_is_stuck_or_out_still_answers(first_turn):
    game = after(*first_turn, Stay(), *TO_SCHOOL, Ask("teddy", "bag"))
    assert (game.table.phase, game.actor) == (Phase.SHOW, 0)


def test_the_log_has_every_pass_and_the_answer():
    game = after(*TO_SCHOOL, Ask("teddy", "can"), Show("can"))
    assert game.log == (Hypothesis(1, 0, ("teddy", "can", "school"), (1,), 2, "can"),)
    assert [view_of(game, seat).log[0].shown for seat in (0, 1, 2)] == ["can", None, "can"]


def test_when_nobody_can_answer_play_passes_on():
    game = after(Stay(), Stay(), *TO_SCHOOL, Ask("gary", "gum"))
    assert (game.log[0].passed, game.log[0].refuter, game.actor) == ((0, 1), None, 0)


def test_a_wrong_accuser_has_no_more_turns_and_the_last_must_still_accuse():
    game = after(Accuse(WRONG), Accuse(WRONG), Stay())
    assert (game.over, game.actor) == (False, 2)
    assert after(Accuse(ENVELOPE), game=game).table.winner == 2


def test_when_all_are_wrong_nobody_wins_and_the_envelope_is_opened():
    game = after(*[Accuse(WRONG)] * 3)
    assert (game.over, game.table.winner, view_of(game, None).envelope) == (True, None, ENVELOPE)


def test_a_quick_answer_prefers_a_card_that_the_asker_has_seen():
    again = (Stay(), Stay(), Stay(), Ask("lila", "can"))
    game = after(*TO_SCHOOL, Ask("lila", "can"), Show("school"), *again)
    assert quick_answer(view_of(game, 2)) == Show("school")


@pytest.mark.parametrize(
    ("before", "move", "error"),
    [
        ((Accuse(ENVELOPE),), Stay(), moves.GameOverError),
        ((), Ask("gary", "gum"), moves.WrongMomentError),
        ((), Decline(), moves.WrongMomentError),
        ((Rolled(2),), Accuse(ENVELOPE), moves.WrongMomentError),
        (TO_SCHOOL, Accuse(ENVELOPE), moves.WrongMomentError),
        ((), Rolled(7), moves.NoSuchFaceError),
        ((Rolled(2),), Go("school"), moves.OutOfReachError),
        ((Rolled(6),), Go("market"), moves.OutOfReachError),
        (TO_SCHOOL, Ask("gum", "gary"), moves.WrongKindError),
        ((), Accuse(("nina", "gum", "park")), moves.WrongKindError),
        ((*TO_SCHOOL, Ask("gary", "gum")), Show("lila"), moves.NotAskedError),
        ((*TO_SCHOOL, Ask("gary", "gum")), Show("gary"), moves.NotHeldError),
    ],
)
def test_each_illegal_move_has_its_error(before, move, error):
    game = after(*before)
    with pytest.raises(error):
        after(move, game=game)


def test_a_player_cannot_choose_the_roll():
    with pytest.raises(moves.WrongMomentError):
        play(after(), Rolled(6), Random(0))
