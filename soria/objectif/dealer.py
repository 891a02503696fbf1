"""Shuffling and drawing.

Left to chance, a third to a half of all rounds have no solution, and calling so blindly would
pay. So the dealer first tosses for whether the round has one, then redraws until it fits: the
odds are the same wherever the pawn stands.
"""

from collections.abc import Iterator
from itertools import product
from math import comb
from random import Random

from soria.objectif.board import Board, Facing, Pawn, Terrain, Tile
from soria.objectif.program import Card
from soria.objectif.puzzle import Puzzle
from soria.objectif.settings import Settings
from soria.objectif.solver import is_solvable

SIDE = 6
TILES: tuple[Tile, ...] = (*tuple(Terrain) * 6, 1, 1, 2, -1, -1, -2)
PILE = (*(Card.A1, Card.A2, Card.A3) * 2, Card.A4, *(Card.AM,) * 3)
UNSOLVABLE_SHARE = 1 / 6


def first_puzzle(settings: Settings, rng: Random) -> Puzzle:
    tiles = rng.sample(TILES, len(TILES))
    board = Board(tuple(tuple(tiles[at : at + SIDE]) for at in range(0, len(tiles), SIDE)))
    pawn = Pawn(*rng.choice(board.cells), rng.choice(tuple(Facing)))
    return next_puzzle(board, pawn, settings, rng)


def next_puzzle(board: Board, pawn: Pawn, settings: Settings, rng: Random) -> Puzzle:
    """A new goal, new cards and a new direction, for a pawn that keeps its cell."""
    wants_solution = rng.random() >= UNSOLVABLE_SHARE
    for puzzle in _draws(board, pawn, settings, rng):
        if settings.pure_draw or is_solvable(puzzle) == wants_solution:
            return puzzle
    return next(_draws(board, pawn, settings, rng))  # from this cell, no draw fits


def draw_cards(count: int, rng: Random) -> tuple[Card, ...]:
    """Off the shuffled pile, putting back any repeat."""
    return tuple(sorted(list(dict.fromkeys(rng.sample(PILE, len(PILE))))[:count]))


def _draws(board: Board, pawn: Pawn, settings: Settings, rng: Random) -> Iterator[Puzzle]:
    """Every draw there can be, once each, in the order that chance brings them up."""
    # With a free start the direction changes nothing, so one is enough.
    turns = rng.sample((1, 2, 3), 1 if settings.free_start else 3)
    pointings = list(product(turns, Terrain))
    seen: set[tuple[int, Terrain, tuple[Card, ...]]] = set()
    while len(seen) < len(pointings) * comb(len(Card), settings.cards):
        (quarters, goal), cards = rng.choice(pointings), draw_cards(settings.cards, rng)
        if (quarters, goal, cards) not in seen:
            seen.add((quarters, goal, cards))
            start = pawn.turned(quarters)
            yield Puzzle(board, start, goal, cards, settings.free_start, settings.am_must_move)
