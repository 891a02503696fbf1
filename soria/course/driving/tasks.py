"""The exercises in which the child lays cards: order, find all, fill, fix and build."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations, product

from soria.core.errors import InputError
from soria.core.language import Message, message
from soria.course.driving import corrections
from soria.course.driving.corrections import Correction
from soria.course.driving.distance import nearest
from soria.course.driving.editing import Free, Slots, swapped
from soria.course.driving.judgement import Mistake
from soria.course.driving.lesson import check_finished
from soria.course.driving.script import Block, Body, Define, Script, Special, emptied, sort_of
from soria.course.driving.simulator import simulator_for
from soria.course.driving.solver import completed, shortest, simple_winners, variants
from soria.course.driving.task import Task
from soria.course.driving.tryout import Tryout, try_out
from soria.objectif.program import Card, Turn, programs

MAX_HAND, MAX_GAME_HAND, MAX_GAPS, MAX_SLOTS, MAX_PALETTE = 5, 4, 3, 8, 8

#: How the beginning of a good program may end.
_UNDER_WAY = (
    Mistake.STOPPED_SHORT,
    Mistake.MISSED_GOAL,
    Mistake.MISSED_BONUS,
    Mistake.UNPLAYED_CARD,
)


@dataclass(frozen=True, kw_only=True)
class Order(Task):
    """Lay all of these cards."""

    cards: Script
    #: As in the game: the child adds a turn between two cards.
    game: bool = False
    #: Only the programs that earn the most points pass.
    most_points: bool = False

    def __post_init__(self) -> None:
        self.limit_tracks(1)
        limit, sorts = (MAX_GAME_HAND, Card) if self.game else (MAX_HAND, Card | Turn)
        if not 2 <= len(self.cards) <= limit or not all(isinstance(c, sorts) for c in self.cards):
            key = "game-hand" if self.game else "hand"
            raise InputError(message(f"driving.input.{key}", limit=limit), "cards")

    @cached_property
    def editor(self) -> Slots:
        start = Script((Special.GAP,) * (2 * len(self.cards) - 1 if self.game else len(self.cards)))
        return Slots(start, start.gaps, self.cards, alternates=self.game)

    @property
    def offered(self) -> Body:
        return (*self.cards, *(Turn if self.game else ()))

    @cached_property
    def arrivals(self) -> dict[Script, int]:
        """The programs that reach the goal, and their points."""
        hand = [card for card in self.cards if isinstance(card, Card)]
        laid = programs(hand) if self.game else permutations(self.cards)
        winners = self.winners(Script(each) for each in laid)
        return {each: try_out(each, self.track).judgement.drive.bonus for each in winners}

    @cached_property
    def solutions(self) -> tuple[Script, ...]:
        best = max(self.arrivals.values(), default=0)
        return tuple(
            each for each, points in self.arrivals.items() if points == best or not self.most_points
        )

    def try_out(self, script: Script) -> Tryout:
        tryout = super().try_out(script)
        is_stuck = tryout.judgement.mistake is Mistake.DEAD_END
        can_arrive = tryout.is_won or (is_stuck and any(map(script.grows_into, self.arrivals)))
        if can_arrive and script not in self.solutions:
            return tryout.blamed_on(Mistake.FEWER_POINTS)
        return tryout

    def skills(self) -> tuple[str, ...]:
        if self.most_points:
            return ("driving-points",)
        return ("driving-order",) if self.game else super().skills()

    def problems(self) -> Iterator[Message]:
        yield from super().problems()
        if self.most_points and len(set(self.arrivals.values())) == 1:
            yield message("driving.proof.same-points")


@dataclass(frozen=True, kw_only=True)
class FindAll(Order):
    """Lay every solution, one after another."""

    #: The child is told how many there are, instead of having to say when there are no more.
    counted: bool = False

    def skills(self) -> tuple[str, ...]:
        return ("driving-search",)

    def problems(self) -> Iterator[Message]:
        yield from super().problems()
        if self.solutions and not 2 <= len(self.solutions) <= MAX_GAME_HAND:
            found = len(self.solutions)
            yield message("driving.proof.how-many", found=found, limit=MAX_GAME_HAND)


@dataclass(frozen=True, kw_only=True)
class _WithPalette(Task):
    palette: Script

    def __post_init__(self) -> None:
        super().__post_init__()
        is_bare = all(emptied(each) == each and sort_of(each) != "define" for each in self.palette)
        if not 1 <= len(self.palette) <= MAX_PALETTE or self.palette.gaps or not is_bare:
            raise InputError(message("driving.input.palette", limit=MAX_PALETTE), "palette")

    @property
    def offered(self) -> Body:
        return self.palette


@dataclass(frozen=True, kw_only=True)
class Fill(_WithPalette):
    """Fill the gaps of a program."""

    program: Script

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= len(self.program.gaps) <= MAX_GAPS:
            raise InputError(message("driving.input.gaps", limit=MAX_GAPS), "program")

    @cached_property
    def editor(self) -> Slots:
        return Slots(self.program, self.program.gaps)

    @cached_property
    def solutions(self) -> tuple[Script, ...]:
        gaps = self.program.gaps

        def filled(cards: Body) -> Script:
            script = self.program
            for path, card in zip(gaps, cards, strict=True):
                script = script.spliced(path, 1, card)
            return script

        cards = [each for each in self.palette if not isinstance(each, Block)]
        return self.winners(map(filled, product(cards, repeat=len(gaps))))


@dataclass(frozen=True, kw_only=True)
class Fix(_WithPalette):
    """Change one card of a program, or the number of one repeat."""

    program: Script

    def __post_init__(self) -> None:
        super().__post_init__()
        check_finished(self.program, "program")

    @cached_property
    def editor(self) -> Slots:
        paths = tuple(path for path, each in self.program.lines if not isinstance(each, Define))
        return Slots(self.program, paths, one_change=True)

    @cached_property
    def solutions(self) -> tuple[Script, ...]:
        changed = (
            swapped(self.program, path, new)
            for path, old in self.program.lines
            for new in variants((*self.palette, emptied(old)))
        )
        return tuple(filter(self.allows, self.winners(changed)))

    def skills(self) -> tuple[str, ...]:
        return ("driving-bugs",)


@dataclass(frozen=True, kw_only=True)
class Build(_WithPalette):
    """Write a program freely, or change the one given, within a number of slots."""

    IS_LONG_WORK = True

    slots: int
    program: Script = field(default_factory=Script)
    #: With blocks the search is too slow for a tablet, so its result is kept here, and proved.
    shortest: Script | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.slots <= MAX_SLOTS:
            raise InputError(message("driving.input.slots", limit=MAX_SLOTS), "slots")
        if not self.editor.allows(self.editor.start):
            raise InputError(message("driving.input.start"), "program")

    @cached_property
    def editor(self) -> Free:
        opens = Special.MINE in self.palette and not self.program.own_card
        return Free(Script((Define(), *self.program)) if opens else self.program, self.slots)

    @cached_property
    def solutions(self) -> tuple[Script, ...]:
        best = self.shortest or shortest(self.track, self.palette, self.slots)
        return () if best is None else (best,)

    @property
    def par(self) -> int:
        return self.solutions[0].size

    def correction(
        self, script: Script, found: Collection[Script] = (), aim: Script | None = None
    ) -> Correction | None:
        if self._wins(script):
            return None
        if aim:
            return corrections.towards(self.editor, script, aim)
        if repair := corrections.repair(self.editor, script, self.palette, self._wins):
            return repair
        target = self.finished(script) or nearest(script, self._targets(script))
        return corrections.towards(self.editor, script, target)

    def finished(self, script: Script) -> Script | None:
        """With blocks, the search may miss one: it has only as long as a child will wait."""
        found = [] if self.palette.is_flat else [*filter(script.grows_into, self._targets(script))]
        if not script.empty_loops and (
            longer := completed(self.track, self.palette, self.slots, script)
        ):
            found.append(longer)
        return min(found, key=lambda each: each.size, default=None)

    def _is_beginning(self, tryout: Tryout) -> bool:
        script, mistake = tryout.script, tryout.judgement.mistake
        return mistake in _UNDER_WAY and script.size < self.par and script != self.program

    def _is_dead_end(self, tryout: Tryout) -> bool:
        is_vague = tryout.judgement.mistake is Mistake.MISSED_GOAL
        return is_vague and self.palette.is_flat and super()._is_dead_end(tryout)

    def _wins(self, script: Script) -> bool:
        return simulator_for(self.track).wins(script) and try_out(script, self.track).is_won

    def _targets(self, script: Script) -> tuple[Script, ...]:
        own = Script(each for each in script[:1] if isinstance(each, Define))
        return (*self._reorderings, *simple_winners(self.track, self.palette, self.slots, own))

    @cached_property
    def _reorderings(self) -> tuple[Script, ...]:
        """The shortest program, and those that still win with one of its cards moved."""
        best = self.solutions[0]
        moved = (edit.script for path, _ in best.lines for edit in self.editor.moves(best, path))
        return (best, *self.winners(moved))

    def problems(self) -> Iterator[Message]:
        given = self.shortest
        holds = given is not None and self.allows(given) and self.try_out(given).is_won
        best = shortest(self.track, self.palette, given.size - 1 if given and holds else self.slots)
        if best is None and not holds:
            yield message("driving.proof.unsolvable")
        elif best is not None and (given or not self.palette.is_flat):
            yield message("driving.proof.shortest", program=str(best))
        else:
            yield from super().problems()
            yield from self._needless()

    def _needless(self) -> Iterator[Message]:
        """Each sort of block on offer must be needed, whatever else the child uses."""
        for sort in sorted({sort_of(each) for each in self.palette} - {"card", "turn"}):
            others = tuple(each for each in self.palette if sort_of(each) != sort)
            if (without := shortest(self.track, others, self.slots)) is not None:
                yield message("driving.proof.needless", block=sort, program=str(without))


AnyTask = Order | FindAll | Fill | Fix | Build
