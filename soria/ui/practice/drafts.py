"""The work on the latest few puzzles is kept, for reload and Back. Older work is forgotten."""

from zlib import crc32

from soria.core.formats import Format
from soria.course.practice.puzzle import Puzzle
from soria.ui.course.sitting import ATTEMPT
from soria.ui.store import Store

KEPT = 12

#: The names of their drafts, the latest first.
RECENT = Format("practice-recent", tuple[str, ...])


def name_of(puzzle: Puzzle) -> str:
    return f"practice/{crc32(str(puzzle).encode()):x}"


def keep(puzzle: Puzzle, store: Store) -> None:
    before = store.load(RECENT) or ()
    names = tuple(dict.fromkeys((name_of(puzzle), *before)))
    for name in names[KEPT:]:
        store.forget(ATTEMPT, name)
    # Saving only what is new keeps two open tabs from waking each other in turn.
    if names[0] not in before:
        store.save(RECENT, names[:KEPT])
