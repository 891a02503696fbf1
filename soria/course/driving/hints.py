"""One step from the child's own program towards one that wins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from soria.core.language import Message, message
from soria.course.driving.editing import Free, Slots, places, swapped
from soria.course.driving.lesson import topic_of
from soria.course.driving.script import (
    Block,
    Body,
    Path,
    Script,
    Special,
    Statement,
    bodies,
    emptied,
)
from soria.course.driving.simulator import simulator_for
from soria.course.driving.solver import completed, variants
from soria.course.driving.track import Track

Change = Literal["add", "replace", "remove", "move"]


@dataclass(frozen=True)
class Hint:
    change: Change
    #: Where to look in the child's program.
    path: Path
    #: The card that the step is about.
    statement: Statement
    #: The program after the step, and where that card then is.
    script: Script
    shown: Path | None

    @property
    def idea(self) -> Message:
        if self.change in ("remove", "move"):
            return message(f"driving.idea.{self.change}")
        return message(f"driving.idea.{topic_of(self.statement)}")


def towards_nearest(editor: Slots, script: Script, solutions: Sequence[Script]) -> Hint | None:
    """The first laid card that no solution keeps; if there is none, the first gap."""
    laid = {path: emptied(each) for path, each in script.lines}

    def differences(solution: Script) -> list[tuple[bool, Path, Statement]]:
        wanted = ((path, emptied(each)) for path, each in solution.lines)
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
    return Hint("add" if is_gap else "replace", path, wanted, changed, path)


def smallest_repair(
    editor: Free, script: Script, tracks: tuple[Track, ...], palette: Body
) -> Hint | None:
    """One card removed, changed, moved or added, which makes it win."""
    simulator = simulator_for(tracks)
    for hint in _repairs(editor, script, variants(palette)):
        if simulator.is_won(simulator.after(hint.script)) and editor.allows(hint.script):
            return hint
    return None


def out_of_reach(
    editor: Free, script: Script, tracks: tuple[Track, ...], palette: Body
) -> Hint | None:
    """For plain cards: the first after which the goal is out of reach, or else the next to lay."""
    for length in range(len(script), -1, -1):
        target = completed(tracks, palette, editor.slots, Script(script[:length]))
        if target is not None:
            return towards(script, target)
    return None


def towards(script: Script, target: Script) -> Hint | None:
    """Wrong cards first, so that there is room for the missing ones."""
    steps = list(_steps(script, script, target, ()))
    return min(steps, key=lambda hint: hint.change == "add", default=None)


def _steps(script: Script, body: Body, target: Body, around: Path) -> Iterator[Hint]:
    for index, (have, want) in enumerate(zip_longest(body, target)):
        path = (*around, index)
        if want is None:
            yield Hint("remove", path, have, script.spliced(path, 1), None)
        elif have is None:
            yield Hint("add", path, want, script.spliced(path, 0, emptied(want)), path)
        elif emptied(have) != emptied(want):
            yield Hint("replace", path, want, swapped(script, path, emptied(want)), path)
        else:
            for branch, pair in enumerate(zip(bodies(have), bodies(want), strict=True)):
                yield from _steps(script, *pair, (*path, branch))
            continue
        return


def _repairs(editor: Free, script: Script, palette: list[Statement]) -> Iterator[Hint]:
    lines = [line for line in script.lines if editor.is_open(script, line.path)]
    for path, old in reversed(lines):
        yield Hint("remove", path, old, script.spliced(path, 1), None)
    for path, old in lines:
        for new in palette:
            if isinstance(new, Block) == isinstance(old, Block):
                yield Hint("replace", path, new, swapped(script, path, new), path)
    for path, old in lines:
        for moved in editor.moves(script, path):
            yield Hint("move", path, old, moved.script, moved.spot)
    for path in reversed(places(script)) if script.size < editor.slots else ():
        for new in palette:
            if not isinstance(new, Block):
                yield Hint("add", path, new, script.spliced(path, 0, new), path)


def _is_given(start: Script, path: Path, statement: Statement) -> bool:
    return emptied(start.at(path) or Special.GAP) == statement
