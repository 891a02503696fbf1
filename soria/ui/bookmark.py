"""Where a profile last left off. The home screen reads it, and so need not load any game."""

from dataclasses import dataclass
from typing import Literal

from soria.core.formats import Format
from soria.ui.store import Store

#: An unfinished game, by its route.
Game = Literal["soria/game", "soria/first", "soria/coached", "objectif/play"]


@dataclass(frozen=True)
class Bookmark:
    game: Game | None = None
    #: The chapter last worked on, as in "deduction/seen".
    chapter: str = ""


BOOKMARK = Format("bookmark", Bookmark)


def in_game(store: Store, game: Game, *, is_over: bool) -> None:
    old = store.load(BOOKMARK) or Bookmark()
    if (new := Bookmark(None if is_over else game, old.chapter)) != old:
        store.save(BOOKMARK, new)


def in_chapter(store: Store, course: str, chapter: str) -> None:
    """A game left for a lesson stays saved, but is no longer the next thing to do."""
    if (new := Bookmark(None, f"{course}/{chapter}")) != store.load(BOOKMARK):
        store.save(BOOKMARK, new)
