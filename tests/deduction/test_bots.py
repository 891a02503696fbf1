from dataclasses import replace
from itertools import product
from random import Random

import pytest

from soria.deduction.bots import LEVELS, choose
from soria.deduction.bots.arena import arena
from soria.deduction.deals import witness
from soria.deduction.record import Hypothesis, Mark
from soria.deduction.seat import record_of
from soria.mystery.deal import Deal
from soria.mystery.game import Game, new_game, play
from soria.mystery.moves import Accuse, Ask, Go, Roll, Rolled, Show, Stay
from soria.mystery.table import Phase
from soria.mystery.view import view_of
from tests.mystery.playing import ENVELOPE, after, random_move


def states(levels, seed, short):
    """Each state of a game, with the move made in it. None stands for a player who asks anyhow."""
    random = Random(seed)
    game = new_game(len(levels), random, short=short)
    while not game.over:
        assert game.table.turn < 400, "the game does not end"
        view, level = view_of(game, game.actor), levels[game.actor]
        move = choose(level, view, random) if level else random_move(view, random)
        yield game, move
        game = play(game, move, random)


def asking_in(place, game=None):
    """The player, put straight into a place."""
    game = game or after()
    pawns = (place,) * len(game.table.pawns)
    return after(Stay(), game=replace(game, table=replace(game.table, pawns=pawns)))


@pytest.mark.parametrize(("level", "seats", "short"), list(product(LEVELS, (3, 4, 6), (0, 1))))
def test_games_end_on_an_accusation_that_no_deal_contradicts(level, seats, short):
    *_, (game, move) = states([level] * seats, seats, bool(short))
    assert move == Accuse(game.deal.envelope)
    assert not game.table.out
    record = record_of(view_of(game, game.actor))
    assert not any(witness(record, [Mark(card, record.envelope, "no")]) for card in move.cards)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_finishes_alone_when_the_others_are_out(level):
    for seed in range(4):
        *_, (game, move) = states([None, None, level, None], seed, short=seed > 0)
        assert move == Accuse(game.deal.envelope)
        assert 2 not in game.table.out


@pytest.mark.parametrize("level", LEVELS)
def test_the_cards_that_a_bot_cannot_see_do_not_change_its_move(level):
    changed = 0
    for game, _ in states([level] * 4, 1, short=False):
        seat, view = game.actor, view_of(game, game.actor)
        *hands, envelope = witness(record_of(view))
        other = Game(Deal(False, envelope, tuple(hands)), game.table, game.log)
        changed += other.deal != game.deal
        assert choose(level, view_of(other, seat), Random(0)) == choose(level, view, Random(0))
    assert changed > 20


def test_a_record_has_one_event_a_hypothesis_and_only_the_cards_that_the_seat_saw():
    owed = after(Ask("pico", "bag"), game=asking_in("road"))
    shown = after(Show("bag"), game=owed)
    hidden = Hypothesis(0, ("pico", "bag", "road"), refuter=1)
    assert record_of(view_of(owed, 0)).events == (hidden,)
    assert record_of(view_of(shown, 0)).events == (replace(hidden, shown="bag"),)
    assert record_of(view_of(shown, 2)).events == (hidden,)
    onlooker = record_of(view_of(shown, None), ["Ana", "Bo", "Cy"])
    assert (onlooker.me, onlooker.hand, onlooker.players) == (None, (), ("Ana", "Bo", "Cy"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_question_that_nobody_answers_is_a_proof(level):
    game = after(Ask("gary", "gum"), Stay(), game=asking_in("park"))
    game = replace(game, table=replace(game.table, phase=Phase.START, player=0))
    assert choose(level, view_of(game, 0), Random(0)) == Accuse(ENVELOPE)
    # Seat 1 saw it too, but seat 0 may have been naming its own cards.
    game = replace(game, table=replace(game.table, player=1))
    assert choose(level, view_of(game, 1), Random(0)) in (Roll(), Stay())


def test_a_beginner_asks_about_unticked_cards_and_leaves_a_ticked_place():
    view = view_of(asking_in("port"), 0)
    asked = [choose("beginner", view, Random(seed)) for seed in range(40)]
    assert {move.character for move in asked} == {"gary", "pico", "mimi", "lila"}
    assert {move.object for move in asked} == {"gum", "bag", "can"}
    start = replace(view, table=replace(view.table, phase=Phase.START))
    assert choose("beginner", start, Random(0)) == Roll()
    rolled = view_of(after(Rolled(6)), 0)
    ends = {choose("beginner", rolled, Random(seed)) for seed in range(40)}
    assert ends == {Go(place) for place in ("field", "road", "school")}


@pytest.mark.parametrize("level", ["detective", "expert"])
@pytest.mark.parametrize("first", ["pico", "bag"])
def test_a_careful_bot_shows_the_same_card_again(level, first):
    game = after(Ask("pico", "bag"), Show(first), game=asking_in("road"))
    game = replace(game, table=replace(game.table, player=0))
    view = view_of(after(Stay(), Ask("pico", "bag"), game=game), 1)
    assert {choose(level, view, Random(seed)) for seed in range(8)} == {Show(first)}


@pytest.mark.parametrize(
    ("bot", "rivals", "games", "least"),
    [
        ("detective", "beginner", 60, 0.6),
        ("expert", "beginner", 60, 0.75),
        ("expert", "detective", 160, 0.29),
    ],
)
def test_each_level_beats_those_below(bot, rivals, games, least):
    """The bars are two standard errors or more under the rates of docs/bots.md."""
    results = arena([bot, rivals, rivals, rivals], games, seed=0)
    assert results.wins[0] >= least * games
    assert (sum(results.wins), sum(results.wrong_accusations)) == (games, 0)


def test_the_beginner_is_no_pushover():
    assert arena(["beginner"] * 4, 40, seed=0).mean_turns < 56
