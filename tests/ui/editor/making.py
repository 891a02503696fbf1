"""Making puzzles by tapping: on a `Player`, or on a `Tablet`."""

from pathlib import Path

from tests.ui.player import Player

FIXTURES = Path(__file__).parents[2] / "fixtures" / "formats"
BOARDS, CASES = "#/editor/programming", "#/editor/deduction"


def as_teacher(route, **options):
    player = Player(route, **options)
    player.pass_gate()
    return player


def paint(screen, brush, *cells):
    screen.tap("brush", brush)
    for cell in cells:
        screen.tap("cell", *cell)


def tell(screen, seat, verb, card):
    screen.tap("fact")
    screen.tap("entry", "verb", verb)
    screen.tap("entry", "seat", seat)
    screen.tap("entry", "card", card)


def ask(screen, asker, cards, refuter):
    screen.tap("turn")
    screen.tap("entry", "seat", asker)
    for card in cards:
        screen.tap("entry", "card", card)
    screen.tap("entry", "refuter", refuter)


def make_solvable(screen):
    """From the fresh case. The envelope holds Pico and the port."""
    screen.tap("step", "clues")
    tell(screen, 1, "has", "teddy")
    tell(screen, 1, "has", "park")
    ask(screen, 1, ("gary", "field"), 2)


def keep(player, title):
    player.tap("over", "name")
    player.type(title, "title")
    player.tap("shelve")
