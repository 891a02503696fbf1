"""Kept puzzles on screen: one's own, and all those of a tablet."""

from collections.abc import Callable

from htpy import Element, Node, b, div, p, span

from soria.core.language import t
from soria.course.detective.case import Case
from soria.course.practice.puzzle import Puzzle
from soria.course.practice.shelf import SHELF, Kept, Shelf
from soria.ui.objectif.board import board_view
from soria.ui.parts.pictures import picture
from soria.ui.profiles import Profiles


def on_tablet(profiles: Profiles) -> tuple[tuple[str, Puzzle], ...]:
    """With their titles: the teacher's, then those that pupils made here."""
    stores = (profiles.tablet, *map(profiles.store, sorted(profiles.team_ids())))
    titles: dict[Puzzle, str] = {}
    for kept in (kept for store in stores for kept in store.load(SHELF) or ()):
        titles.setdefault(kept.puzzle, kept.title)
    return tuple((title, puzzle) for puzzle, title in titles.items())


def view(shelf: Shelf, course: str, actions: Callable[[int, Kept], Node]) -> Node:
    """`actions` gets each puzzle with its place on the shelf."""
    rows = [
        div(".panel.editor-kept")[thumbnail(kept.puzzle), b[kept.title], actions(index, kept)]
        for index, kept in enumerate(shelf)
        if kept.puzzle.course == course
    ]
    return rows or p[t("editor.shelf.empty")]


def thumbnail(puzzle: Puzzle) -> Element:
    content = puzzle.content
    return span(".editor-thumbnail", aria_hidden="true")[
        map(picture, content.facts.cards[:9])
        if isinstance(content, Case)
        else board_view(content.track.parked, content.goal)
    ]
