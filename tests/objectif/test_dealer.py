from collections import Counter
from random import Random

import pytest

from soria.objectif.board import Board, Facing, Pawn
from soria.objectif.dealer import TILES, draw_cards, first_puzzle, next_puzzle
from soria.objectif.program import Card
from soria.objectif.settings import Settings
from soria.objectif.solver import is_solvable
from tests.objectif.examples import PUZZLE


def unsolvable_share(pawn, settings, rounds=400):
    rng = Random(2)
    puzzles = [next_puzzle(PUZZLE.board, pawn, settings, rng) for _ in range(rounds)]
    assert all(one.pawn.cell == pawn.cell and one.pawn != pawn for one in puzzles)
    assert all(len(set(one.cards)) == settings.cards for one in puzzles)
    return sum(not is_solvable(puzzle) for puzzle in puzzles) / rounds


def test_the_board_holds_the_boxs_tiles():
    board = first_puzzle(Settings(), Random(1)).board
    assert (board.height, board.width) == (6, 6)
    assert Counter(map(board.__getitem__, board.cells)) == Counter(TILES)
    assert sorted(Counter(TILES).values()) == [1, 1, 2, 2, 6, 6, 6, 6, 6]


@pytest.mark.parametrize("cell", [(0, 0), (2, 3), (5, 2)])
@pytest.mark.parametrize("settings", [Settings(), Settings(cards=4), Settings(am_must_move=True)])
def test_about_one_round_in_six_has_no_solution(cell, settings):
    assert 0.11 < unsolvable_share(Pawn(*cell, Facing.NORTH), settings) < 0.23


def test_a_pure_draw_is_not_redrawn():
    assert unsolvable_share(Pawn(0, 0, Facing.NORTH), Settings(pure_draw=True)) > 0.3


def test_the_dealer_still_deals_when_no_draw_fits():
    puzzle = next_puzzle(Board.parse("lake"), Pawn(0, 0, Facing.EAST), Settings(), Random(0))
    assert not is_solvable(puzzle)


def test_cards_come_as_often_as_the_pile_holds_them():
    rng = Random(3)
    drawn = Counter(card for _ in range(2000) for card in draw_cards(3, rng))
    assert drawn[Card.A4] * 1.3 < drawn[Card.A2] < drawn[Card.AM] / 1.1
