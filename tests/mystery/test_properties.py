"""What holds in every game, checked on thousands played at random."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from soria.mystery.game import begin, play
from soria.mystery.log import Hypothesis
from soria.mystery.moves import Accuse, Show
from soria.mystery.saved import GAME, replay, resume, save
from soria.mystery.view import view_of
from tests.mystery.playing import after, random_game


@cache
def endings():
    return [random_game(seed)[-1] for seed in range(2000)]


def test_every_game_ends_with_a_right_accusation_or_with_everyone_out():
    for game in endings():
        won = game.log[-1].cards == game.deal.envelope
        assert game.table.winner == (game.log[-1].seat if won else None)
        assert won or game.table.out == set(game.table.seats)
    assert {game.table.winner for game in endings()} == {None, *range(6)}


def test_cards_are_conserved():
    for game in endings():
        held = [card for seat in game.table.seats for card in view_of(game, seat).hand]
        deck = [card for kind in game.table.deck.values() for card in kind]
        assert sorted([*held, *view_of(game, None).envelope]) == sorted(deck)


def test_the_first_who_can_answer_does():
    for game in endings():
        hands = game.deal.hands
        for entry in (entry for entry in game.log if isinstance(entry, Hypothesis)):
            asked = [*entry.passed, *([] if entry.refuter is None else [entry.refuter])]
            assert asked == [(entry.asker + 1 + step) % len(hands) for step in range(len(asked))]
            assert not any(card in hands[seat] for seat in entry.passed for card in entry.cards)
            if entry.refuter is None:
                assert len(asked) == len(hands) - 1
            else:
                assert entry.shown in set(entry.cards) & set(hands[entry.refuter])


def test_a_saved_game_resumes_the_same():
    for game in endings()[:1000]:
        assert resume(GAME.loads(GAME.dumps(save(game)))) == game


def test_a_replay_goes_through_the_same_states():
    for states in map(random_game, range(50)):
        assert list(replay(save(states[-1]))) == states


def test_no_view_names_a_card_that_its_seat_was_not_shown():
    for game in endings():
        for seat in game.table.seats:
            for entry in view_of(game, seat).hypotheses:
                assert (entry.shown is None) == (
                    entry.refuter is None or seat not in (entry.asker, entry.refuter)
                )


def lookalike(game, seat, random):
    """A game with other secrets, that must look the same from `seat`; or None."""
    first, second = random.sample(random.choice([*game.table.deck.values()]), 2)
    swap = {first: second, second: first}
    asked = {card for entry in view_of(game, seat).hypotheses for card in entry.cards}
    if swap.keys() & {*asked, *game.deal.hands[seat]}:
        return None
    envelope, *hands = (
        tuple(swap.get(card, card) for card in cards)
        for cards in (game.deal.envelope, *game.deal.hands)
    )
    twin = begin(replace(game.deal, envelope=envelope, hands=tuple(hands)))
    for move in game.moves:
        if isinstance(move, Accuse) and twin.actor != seat:
            move = Accuse(tuple(swap.get(card, card) for card in move.cards))
        if isinstance(move, Accuse) and move.cards == envelope:
            return None
        twin = after(move, game=twin)
    return twin


def test_a_view_does_not_change_with_secrets_that_it_should_not_hold():
    random, compared = Random(0), 0
    for ending in endings():
        saved = save(ending)
        game = resume(replace(saved, moves=saved.moves[: random.randrange(len(saved.moves))]))
        seat = random.choice(game.table.seats)
        if (twin := lookalike(game, seat, random)) and twin.deal != game.deal:
            assert view_of(twin, seat) == view_of(game, seat)
            compared += 1
    assert compared > 300


@pytest.mark.parametrize("seed", range(8))
def test_legal_moves_are_the_actors_alone_and_all_playable(seed):
    random = Random(seed)
    for game in random_game(seed)[:-1]:
        for seat in game.table.after(game.actor):
            assert view_of(game, seat).legal_moves() == []
        legal = view_of(game, game.actor).legal_moves()
        for move in [*legal[:6], random.choice(legal)]:
            assert play(game, move, random) != game
            assert not isinstance(move, Show) or move.card in game.deal.hands[game.actor]
