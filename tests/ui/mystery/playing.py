"""Soria on a tablet with no browser."""

from soria.ui.mystery.keeping import keep
from soria.ui.mystery.seating import Seat, Seating
from soria.ui.mystery.session import Session
from soria.ui.sheet.notes import Notes
from tests.mystery.playing import after
from tests.ui.player import Player


def seated(roles, *moves, quick=None, language="fr", game=None):
    """A known deal after `moves`. `roles` has a letter for each seat: p(erson) or c(omputer)."""
    animals = ("fox", "owl", "frog", "rabbit", "bear", "panda")
    seats = tuple(
        Seat(animal, "beginner" if role == "c" else None)
        for animal, role in zip(animals, roles, strict=False)
    )
    game = after(*moves, game=game)
    player = Player(language=language)
    seating = Seating(seats, game.table.short, quick)
    keep(Session(seating, game, (Notes(),) * len(seats)), player.shell.store)
    player.go("#/soria/game")
    return player


def lift(player):
    player.settle()
    player.tap("lift")


def pick(player, *cards):
    for card in cards:
        player.tap("pick", card)


def accuse(player, cards):
    player.tap("accuse")
    pick(player, *cards)
    player.wait()
    player.tap("confirm")
