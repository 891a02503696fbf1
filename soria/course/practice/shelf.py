"""The puzzles that somebody made up and kept."""

from dataclasses import dataclass

from soria.core.errors import InputError
from soria.core.formats import Format
from soria.core.language import message
from soria.course.practice.puzzle import Puzzle

MAX_KEPT = 40
MAX_TITLE = 40


@dataclass(frozen=True)
class Kept:
    title: str
    puzzle: Puzzle

    def __post_init__(self) -> None:
        if not 1 <= len(self.title) <= MAX_TITLE:
            raise InputError(message("editor.input.title", limit=MAX_TITLE), "title")


#: The latest first.
Shelf = tuple[Kept, ...]

SHELF = Format("kept-puzzles", Shelf)


def with_kept(shelf: Shelf, new: Kept) -> Shelf:
    """Keeping a puzzle again renames it. A full shelf refuses, rather than drop anyone's work."""
    others = tuple(each for each in shelf if each.puzzle != new.puzzle)
    if len(others) == len(shelf) >= MAX_KEPT:
        raise InputError(message("editor.input.full", limit=MAX_KEPT))
    return (new, *others)


def merge(mine: Shelf, theirs: Shelf) -> Shelf:
    known = {each.puzzle for each in mine}
    return (*mine, *(each for each in theirs if each.puzzle not in known))
