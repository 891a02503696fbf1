"""How often a turn ends in a hypothesis: `python benchmarks/town.py [GAMES]`.

The players tick off the cards that they see, and never stay put, which would flatter the town.
A *stroller* enters any place within reach. A *seeker* walks past those it has ticked off.
"""

import sys
from random import Random

from soria.mystery.game import Game, new_game, play
from soria.mystery.log import Hypothesis
from soria.mystery.moves import Accuse, Ask, Go, Move, Roll
from soria.mystery.table import Phase
from soria.mystery.town import Ground, Spot
from soria.mystery.view import View, quick_answer, view_of


def suspects(view: View) -> list[list[str]]:
    """For each kind, the cards that may still be in the envelope."""
    seen = view.seen
    mine = [h for h in view.hypotheses if h.asker == view.seat]
    proved = {card for h in mine if h.refuter is None for card in h.cards if card not in seen}
    return [
        [card for card in kind if card in proved] or [card for card in kind if card not in seen]
        for kind in view.table.deck.values()
    ]


def choose(view: View, random: Random, picky: bool) -> Move:
    table, town = view.table, view.table.town
    characters, objects, places = suspects(view)

    def cost(spot: Spot) -> float:
        if isinstance(spot, str) and not picky:
            return (spot not in places) - 2
        gum = 3.5 * (town.ground(spot) is Ground.GUM)
        return min(town.distance(spot, place) for place in places) + gum

    match table.phase:
        case Phase.START if len(characters) == len(objects) == len(places) == 1:
            return Accuse((characters[0], objects[0], places[0]))
        case Phase.START:
            return Roll()
        case Phase.ASK:
            return Ask(random.choice(characters), random.choice(objects))
        case Phase.SHOW:
            return quick_answer(view)
    return Go(min(table.walks, key=lambda spot: cost(spot) + random.random() / 2))


def whole_game(seats: int, short: bool, picky: bool, random: Random) -> Game:
    game = new_game(seats, random, short=short)
    while not game.over:
        game = play(game, choose(view_of(game, game.actor), random, picky), random)
    return game


def main(count: int) -> None:
    print("deck   seats  player    turns  with a hypothesis")
    for short in (False, True):
        for seats in (3, 4, 6):
            for picky in (False, True):
                games = [whole_game(seats, short, picky, Random(seed)) for seed in range(count)]
                turns = sum(game.table.turn for game in games)
                asked = sum(isinstance(entry, Hypothesis) for game in games for entry in game.log)
                deck, player = "short" if short else "full", "seeker" if picky else "stroller"
                print(f"{deck:7}{seats:<7}{player:9}{turns / count:6.1f}  {asked / turns:.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
