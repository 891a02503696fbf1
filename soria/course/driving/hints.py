"""One step from the child's own program towards one that wins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from soria.core.language import Message, message
from soria.course.driving.editing import Free, Slots, places, swapped
from soria.course.driving.lesson import topic_of
from soria.course.driving.script import (
    Block,
    Body,
    Line,
    Path,
    Repeat,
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

#: Of the targets that keep as many cards, only the first few are compared step by step.
MAX_PLANS = 12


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
            return next(_steps(editor, script, target), None)
    return None


def keeping_most(editor: Free, script: Script, targets: Sequence[Script]) -> Hint | None:
    """Towards the target that uses the most of the child's cards, in the fewest steps."""
    laid = _count(script.lines)
    dropped = [(laid - _count(target.lines)).total() for target in targets]
    nearest = (each for each, count in zip(targets, dropped, strict=True) if count == min(dropped))
    plans = (list(_steps(editor, script, target)) for target in islice(nearest, MAX_PLANS))
    return next(iter(max(plans, key=_ease)), None)


def _ease(plan: list[Hint]) -> tuple[int, list[Path]]:
    """Few steps; and new cards after those that are laid, rather than between them."""
    return -len(plan), [step.path for step in plan if step.change == "add"]


def _steps(editor: Free, script: Script, target: Script) -> Iterator[Hint]:
    """Line by line. A card that the target has a use for is moved, rather than thrown away."""
    wanted, done = target.lines, 0
    while script != target:
        laid = script.lines
        while done < min(len(laid), len(wanted)) and _agree(laid[done], wanted[done]):
            done += 1
        yield (hint := _step(editor, script, laid[done:], wanted[done:]))
        script = hint.script


def _step(editor: Free, script: Script, laid: Sequence[Line], wanted: Sequence[Line]) -> Hint:
    """`laid` and `wanted` begin at the first line that differs."""
    surplus = _count(laid) - _count(wanted)
    spare = [line for line in laid if surplus[_name(line.statement)]]
    if not wanted:
        return _removal(editor, script, spare[0])
    path, card = wanted[0].path, emptied(wanted[0].statement)
    later = next((line for line in laid if _name(line.statement) == _name(card)), None)
    if laid:
        first, is_spare = laid[0], laid[0] in spare
        fits = first.path == path and len(bodies(first.statement)) == len(bodies(card))
        if fits and (first == later or (is_spare and not later)):
            return Hint("replace", path, card, swapped(script, path, card), path)
        if is_spare:
            return _removal(editor, script, first)
        if first.path < path:  # it is in a block that should have ended
            later = first
    if later:
        moved = script.spliced(later.path, 1).spliced(path, 0, later.statement)
        if moved.fault():
            return _removal(editor, script, later)
        return Hint("move", later.path, later.statement, moved, path)
    if script.size >= editor.slots:
        return _removal(editor, script, spare[-1])
    return Hint("add", path, card, script.spliced(path, 0, card), path)


def _removal(editor: Free, script: Script, line: Line) -> Hint:
    edit = editor.take(script, line.path)
    assert edit is not None
    return Hint("remove", line.path, line.statement, edit.script, None)


def _agree(laid: Line, wanted: Line) -> bool:
    return laid.path == wanted.path and emptied(laid.statement) == emptied(wanted.statement)


def _count(lines: Sequence[Line]) -> Counter[object]:
    return Counter(_name(line.statement) for line in lines)


def _name(statement: Statement) -> object:
    """A repeat is the same card, whatever its number."""
    return Repeat if isinstance(statement, Repeat) else emptied(statement)


def _repairs(editor: Free, script: Script, palette: list[Statement]) -> Iterator[Hint]:
    lines = [line for line in script.lines if editor.is_open(script, line.path)]
    for line in reversed(lines):
        yield _removal(editor, script, line)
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
