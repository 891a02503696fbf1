from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from soria.objectif.board import Board, Facing, Pawn, Terrain, notation
from soria.objectif.dealer import TILES
from soria.objectif.program import Card, programs
from soria.objectif.puzzle import Claim, Puzzle
from soria.objectif.referee import judge
from soria.objectif.solver import is_solvable, solve
from tests.objectif.examples import PRINTED, PUZZLE

COMPASS = {"north": -1j, "east": 1, "south": 1j, "west": -1}


def brute_force(puzzle):
    """The rules again, on complex numbers and strings, sharing no code with the engine."""
    tiles = {
        complex(x, y): notation(tile)
        for y, row in enumerate(puzzle.board.rows)
        for x, tile in enumerate(row)
    }
    found = set()
    for facing, order, turns in product(
        COMPASS if puzzle.free_start else [puzzle.pawn.facing],
        permutations(puzzle.cards),
        product(["left", "right"], repeat=len(puzzle.cards) - 1),
    ):
        at, way, path, legal = complex(puzzle.pawn.col, puzzle.pawn.row), COMPASS[facing], [], True
        for card, turn in zip(order, [*turns, None], strict=True):
            before = at
            for _ in range(99 if card == "AM" else int(card[1])):
                if card != "AM" or at + way in tiles:
                    at += way
                    path.append(at)
            legal &= not (puzzle.am_must_move and at == before)
            way *= -1j if turn == "left" else 1j
        if legal and set(path) <= set(tiles) and tiles[at] == puzzle.goal:
            points = 2 + sum(int(tiles[cell]) for cell in set(path) if tiles[cell][0] in "+-")
            text = " ".join(f"{c} {t}" for c, t in zip(order, [*turns, ""], strict=True))
            found.add((text.strip(), points, facing))
    return found


def random_puzzle(rng):
    height, width = rng.choice([(6, 6), (rng.randint(1, 8), rng.randint(1, 8))])
    tiles = (*TILES, 1, 2, -1, -2)
    return Puzzle(
        Board(tuple(tuple(rng.choices(tiles, k=width)) for _ in range(height))),
        Pawn(rng.randrange(height), rng.randrange(width), rng.choice(list(Facing))),
        rng.choice(list(Terrain)),
        tuple(rng.sample([*Card, Card.A1, Card.AM], rng.choice([1, 2, 3, 3, 3, 4]))),
        free_start=rng.random() < 0.2,
        am_must_move=rng.random() < 0.3,
    )


def test_the_printed_example_is_a_solution():
    assert (PRINTED, 1) in [(str(found.program), found.points) for found in solve(PUZZLE)]


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_agrees_with_a_brute_force(seed):
    rng, solvable = Random(seed), 0
    for _ in range(150):
        puzzle = random_puzzle(rng)
        found = [(str(one.program), one.points, one.facing) for one in solve(puzzle)]
        assert sorted(found) == sorted(brute_force(puzzle))
        assert found == sorted(found, key=lambda one: -one[1])
        assert is_solvable(puzzle) == bool(found)
        solvable += bool(found)
    assert 40 < solvable < 130


def test_the_referee_accepts_exactly_the_solutions():
    rng = Random(5)
    for _ in range(60):
        puzzle = random_puzzle(rng)
        claims = [
            Claim(one, start.facing) for start in puzzle.starts for one in programs(puzzle.cards)
        ]
        verdicts = {claim: judge(puzzle, claim) for claim in claims}
        right = {claim: verdict.points for claim, verdict in verdicts.items() if verdict.is_right}
        assert right == {found.claim: found.points for found in solve(puzzle)}


def test_a_free_start_only_adds_solutions():
    assert set(solve(PUZZLE)) < set(solve(replace(PUZZLE, free_start=True)))
