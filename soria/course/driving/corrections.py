"""One step from the child's own program towards one that wins."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import Literal

from soria.core.language import Message, message
from soria.course.driving import script as scripts
from soria.course.driving.distance import census, distance, name_of, shared_start
from soria.course.driving.editing import Free, Slots, places, swapped, wrappings
from soria.course.driving.lesson import topic_of
from soria.course.driving.script import Block, Body, Define, Path, Script, Special, Statement, Until
from soria.course.driving.solver import variants
from soria.objectif.program import Card

#: To regroup is to change which cards a block holds.
Change = Literal["add", "replace", "remove", "move", "regroup"]


@dataclass(frozen=True)
class Correction:
    change: Change
    #: Where to look in the child's program.
    path: Path
    #: The card that the step is about.
    statement: Statement
    #: The program after the step, and where that card then is.
    script: Script
    shown: Path | None
    #: The solution that it leads to, where there are more steps to take.
    aim: Script | None = None
    #: The program is full, and the card goes so that a block can come.
    makes_room: bool = False

    @property
    def idea(self) -> Message:
        if self.makes_room:
            return message("driving.idea.room")
        if self.change in ("remove", "move", "regroup"):
            return message(f"driving.idea.{self.change}")
        if self.statement is Card.A1 and self.script.around(self.path, Until):
            return message("driving.idea.each-cell")
        return message(f"driving.idea.{topic_of(self.statement)}")


def towards_nearest(
    editor: Slots, script: Script, solutions: Sequence[Script]
) -> Correction | None:
    """The first laid card that no solution keeps; if there is none, the first gap."""
    laid = dict(script.outline)

    def differences(solution: Script) -> list[tuple[bool, Path, Statement]]:
        wanted = solution.outline
        return [(laid[at] is Special.GAP, at, each) for at, each in wanted if laid[at] != each]

    def nearness(found: list[tuple[bool, Path, Statement]]) -> tuple[object, ...]:
        first = min(found, key=lambda each: each[:2])[:2]
        return (-len(found), first) if editor.one_change else (first, -len(found))

    candidates = [differences(solution) for solution in solutions]
    if not candidates or not all(candidates):
        return None
    nearest = max(candidates, key=nearness)
    if editor.one_change:
        # A card that the child changed for nothing goes back by itself.
        nearest = [each for each in nearest if not _is_given(editor.start, *each[1:])]
    is_gap, path, wanted = min(nearest, key=lambda each: each[:2])
    changed = editor.laid(script, path, wanted)
    return Correction("add" if is_gap else "replace", path, wanted, changed, path)


def repair(
    editor: Free, script: Script, palette: Body, wins: Callable[[Script], bool]
) -> Correction | None:
    """One change that makes it win."""
    for correction in _changes(editor, script, variants(palette)):
        if wins(correction.script) and editor.allows(correction.script):
            return correction
    return None


def towards(editor: Free, script: Script, target: Script) -> Correction | None:
    """A change that shortens the `distance`, as early in the program as can be."""
    now = distance(script, target)
    spare, lacking = census(script) - census(target), census(target) - census(script)
    cards = [each for _, each in target.outline if not isinstance(each, Define)]

    def is_wasteful(correction: Correction) -> bool:
        """A card that the target has a use for is moved, rather than taken off and laid again."""
        old, new = name_of(script.at(correction.path) or Special.GAP), name_of(correction.statement)
        takes = correction.change in ("remove", "replace")
        lays = correction.change in ("add", "replace")
        is_renumbered = takes and lays and old == new
        return not is_renumbered and ((takes and not spare[old]) or (lays and not lacking[new]))

    def is_nearer(correction: Correction) -> bool:
        if correction.change == "move" and any(scripts.bodies(correction.statement)):
            return False  # it could drag along cards that were right
        then = distance(correction.script, target)
        is_renumbered = correction.change == "replace" and then.cards == now.cards
        return then.to_set < now.to_set if is_renumbered else then.cards < now.cards

    def best_of(changes: Iterable[Correction]) -> Correction | None:
        """Ranking them is far quicker than checking them, so only the first few are checked."""
        ranked = sorted(changes, key=lambda each: -shared_start(each.script, target))
        return next((one for one in ranked if is_nearer(one) and editor.allows(one.script)), None)

    changes = list(_changes(editor, script, list(dict.fromkeys(cards))))
    best = best_of(filterfalse(is_wasteful, changes)) or best_of(filter(is_wasteful, changes))
    if best is None:
        return None
    needs_block = any(isinstance(each, Block) and lacking[name_of(each)] for each in cards)
    makes_room = best.change == "remove" and needs_block and script.size == editor.slots
    return replace(best, aim=target, makes_room=makes_room)


def _changes(editor: Free, script: Script, palette: list[Statement]) -> Iterator[Correction]:
    """Every single change, the simplest first. Some may not fit the editor."""
    lines = [line for line in script.lines if editor.is_open(script, line.path)]
    without = {path: edit.script for path, _ in lines if (edit := editor.take(script, path))}
    for path, old in reversed(lines):
        yield Correction("remove", path, old, without[path], None)
    for path, old in lines:
        for new in palette:
            if len(scripts.bodies(new)) == len(scripts.bodies(old)):
                yield Correction("replace", path, new, swapped(script, path, new), path)
    for path, old in sorted(lines, key=lambda line: isinstance(line.statement, Block)):
        for moved in editor.moves(script, path):
            yield Correction("move", path, old, moved.script, moved.spot)
    for path, old in lines:
        for at in places(without[path]) if isinstance(old, Block) else ():
            for changed in wrappings(without[path], at, old):
                yield Correction("regroup", path, old, changed, at)
    for path in reversed(places(script)) if script.size < editor.slots else ():
        for new in palette:
            for changed in wrappings(script, path, new):
                yield Correction("add", path, new, changed, path)


def _is_given(start: Script, path: Path, statement: Statement) -> bool:
    return scripts.emptied(start.at(path) or Special.GAP) == statement
