"""The table of docs/bots.md: `python benchmarks/bots.py [GAMES [SEED]]`. Times are CPU time."""

import sys
from collections.abc import Sequence
from random import Random
from time import process_time

from soria.deduction.bots import LEVELS, Level, choose
from soria.deduction.bots.arena import arena
from soria.deduction.review import review
from soria.mystery.game import new_game, play
from soria.mystery.view import view_of

MATCHES: list[tuple[Level, Level]] = [
    ("beginner", "beginner"),
    ("detective", "beginner"),
    ("expert", "beginner"),
    ("expert", "detective"),
    ("expert", "expert"),
]
TIMED_GAMES = 40


def match_row(bot: Level, rival: Level, games: int, seed: int) -> str:
    start = process_time()
    results = arena([bot, rival, rival, rival], games, seed)
    wins, seconds = results.wins[0] / games, process_time() - start
    return f"| `{bot}` | 3 × `{rival}` | {wins:.1%} | {results.mean_turns:.0f} | {seconds:.0f} s |"


def timed_games(level: Level, seed: int) -> tuple[list[float], list[float]]:
    """The time of each move, and of a review of each game, with 3 to 6 players."""
    moves, reviews, random = [], [], Random(seed)
    for number in range(TIMED_GAMES):
        game = new_game(3 + number % 4, random)
        while not game.over:
            view, start = view_of(game, game.actor), process_time()
            move = choose(level, view, random)
            moves.append(process_time() - start)
            game = play(game, move, random)
        start = process_time()
        review(view_of(game, 0), marks=[])
        reviews.append(process_time() - start)
    return moves, reviews


def time_row(name: str, times: Sequence[float]) -> str:
    return f"| {name} | {1000 * sum(times) / len(times):.1f} ms | {1000 * max(times):.0f} ms |"


def main(games: int = 400, seed: int = 0) -> None:
    print("| Bot | Against | Wins | Turns a game | Time |\n|---|---|---|---|---|")
    for bot, rival in MATCHES:
        print(match_row(bot, rival, games, seed), flush=True)
    print("\n| One tap | Mean | Worst |\n|---|---|---|")
    all_reviews = []
    for level in LEVELS:
        moves, reviews = timed_games(level, seed)
        all_reviews += reviews
        print(time_row(f"A move by `{level}`", moves), flush=True)
    print(time_row("A review of a blank sheet", all_reviews))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
