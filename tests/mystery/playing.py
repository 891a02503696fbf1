"""Games for tests to look at."""

from random import Random

from soria.mystery.deal import Deal
from soria.mystery.game import apply, begin, new_game, play
from soria.mystery.moves import Accuse, Ask, Decline, Go, Roll, Show, Stay
from soria.mystery.table import Phase
from soria.mystery.view import view_of

ENVELOPE = ("gary", "gum", "park")
WRONG = ("teddy", "gum", "park")
DEAL = Deal(
    short=True,
    envelope=ENVELOPE,
    hands=(
        ("teddy", "butt", "bottle", "port"),
        ("pico", "mimi", "bag", "field"),
        ("lila", "can", "road", "school"),
    ),
)


def after(*moves, game=None):
    game = game or begin(DEAL)
    for move in moves:
        game = apply(game, move)
    return game


def random_move(view, random):
    characters, objects, places = (random.choice(kind) for kind in view.table.deck.values())
    luck = random.random()
    match view.table.phase:
        case Phase.START if luck < 0.2:
            return Accuse((characters, objects, places))
        case Phase.START:
            return Stay() if luck < 0.35 else Roll()
        case Phase.ASK:
            return Decline() if luck < 0.1 else Ask(characters, objects)
        case Phase.SHOW:
            return Show(random.choice(view.showable))
    return Go(random.choice(list(view.table.walks)))


def random_game(seed):
    """Every state of a game played anyhow."""
    random = Random(seed)
    states = [new_game(3 + seed % 4, random, short=seed % 3 == 0)]
    while not (game := states[-1]).over:
        assert len(states) < 2000, "the game does not end"
        states.append(play(game, random_move(view_of(game, game.actor), random), random))
    return states
