"""One program tried on each track in turn, as far as the first that it loses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from soria.course.driving.run import Beat, Run, run
from soria.course.driving.script import If, Path, Script, Until
from soria.course.driving.simulator import simulator_for
from soria.course.driving.track import Track
from soria.course.driving.verdict import Mistake, Verdict, empty_loops, judge_run
from soria.objectif.program import Turn

#: After winning another track, these are no slips: the program was made for that track alone.
_WRONG_DISTANCE = (
    Mistake.COUNTED_START,
    Mistake.TURN_MOVES,
    Mistake.STOPPED_SHORT,
    Mistake.MISSED_GOAL,
)


@dataclass(frozen=True)
class Trial:
    script: Script
    runs: tuple[Run, ...]
    #: Of the last run. Those before it won.
    verdict: Verdict

    @cached_property
    def moments(self) -> tuple[tuple[int, Beat], ...]:
        """Each beat, with the number of its track."""
        return tuple((number, beat) for number, each in enumerate(self.runs) for beat in each.beats)

    @property
    def is_won(self) -> bool:
        return self.verdict.mistake is None and not self.script.gaps

    @property
    def culprit(self) -> Path | None:
        """The card that the mistake is about."""
        last, index = self.runs[-1], self.verdict.index
        if self.verdict.mistake is None:
            return None
        if index is not None:
            return last.paths[index]
        return next(iter(empty_loops(self.script)), last.endless)

    def before(self, path: Path) -> int:
        """How many moments pass before the last track's car first comes to that place."""
        last = len(self.runs) - 1
        first = (0, 0) if self.script.own_card else None

        def is_there(beat: Beat) -> bool:
            if path[:2] == first:
                return beat.path[:2] == first and beat.path >= path
            return beat.path >= path

        found = (
            at
            for at, (number, beat) in enumerate(self.moments)
            if number == last and is_there(beat)
        )
        return next(found, len(self.moments))

    def card_ends(self) -> Iterator[int]:
        """How many moments have passed when each card or turn has been played."""
        at = 0
        for each in self.runs:
            steps, done = each.drive.steps, 0
            for beat in each.beats:
                at += 1
                is_last = beat.steps == len(steps) or steps[beat.steps].index != steps[done].index
                if beat.steps > done and is_last:
                    yield at
                done = beat.steps


def try_out(script: Script, tracks: Sequence[Track]) -> Trial:
    runs = []
    for track in tracks:
        runs.append(run(script, track.board, track.pawn))
        verdict = judge_run(track, script, runs[-1])
        if verdict.mistake:
            break
    if verdict.mistake and (index := _swapped_turn(script, tuple(tracks), runs[-1])) is not None:
        verdict = Verdict(verdict.drive, Mistake.SWAPPED_TURN, index)
    if len(runs) > 1 and verdict.mistake in _WRONG_DISTANCE:
        verdict = Verdict(verdict.drive, Mistake.ONE_BOARD, None, (verdict.drive.end.cell,))
    return Trial(script, tuple(runs), verdict)


def _swapped_turn(script: Script, tracks: tuple[Track, ...], lost: Run) -> int | None:
    """With a sensor, a wrong turn changes which cards are played, so only the script can tell."""
    lines = script.lines
    if not any(isinstance(each, If | Until) for _, each in lines):
        return None
    simulator = simulator_for(tracks)
    for path, each in lines:
        if isinstance(each, Turn) and path in lost.paths:
            other = Turn.LEFT if each is Turn.RIGHT else Turn.RIGHT
            if simulator.is_won(simulator.after(script.spliced(path, 1, other))):
                return lost.paths.index(path)
    return None
