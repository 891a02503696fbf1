"""Who has done which steps of an assignment. A step never comes undone, so any merge is safe."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest

from soria.classroom.assignment import Assignment, for_both
from soria.classroom.pupils import MAX_PUPILS
from soria.core.errors import InputError
from soria.core.language import message

#: A step's sign. The greater wins.
LEFT, IN_GROUP, ALONE = "012"


@dataclass(frozen=True)
class Tracking:
    assignment: Assignment
    #: A sign for each step, by the id of each pupil who has done any.
    steps: Mapping[str, str]

    def __post_init__(self) -> None:
        are_signs = all(re.fullmatch(r"[012]{1,999}", each) for each in self.steps.values())
        if len(self.steps) > MAX_PUPILS or not are_signs:
            raise InputError(message("results.input.damaged"), "steps")

    def done(self, pupil_id: str) -> tuple[int, int]:
        """How many steps, and out of how many: (0, 0) before the first."""
        signs = self.steps.get(pupil_id, "")
        return len(signs) - signs.count(LEFT), len(signs)

    def is_finished(self, pupil_id: str) -> bool:
        return LEFT not in self.steps.get(pupil_id, LEFT)

    def is_for(self, pupil_id: str) -> bool:
        return not self.assignment.pupils or pupil_id in self.assignment.pupils

    def plus(self, other: "Tracking") -> "Tracking":
        def best(pupil_id: str) -> str:
            both = (each.steps.get(pupil_id, "") for each in (self, other))
            return "".join(map(max, zip_longest(*both, fillvalue=LEFT)))

        return Tracking(
            for_both(self.assignment, other.assignment),
            {pupil_id: best(pupil_id) for pupil_id in sorted({*self.steps, *other.steps})},
        )


def merge(trackings: Iterable[Tracking]) -> tuple[Tracking, ...]:
    """One for each assignment, the latest first."""
    by_id: dict[str, Tracking] = {}
    for each in trackings:
        known = by_id.get(each.assignment.id)
        by_id[each.assignment.id] = known.plus(each) if known else each
    order = sorted(by_id, key=lambda each: (-by_id[each].assignment.received, each))
    return tuple(by_id[each] for each in order)


def without(trackings: Iterable[Tracking], pupil_id: str) -> tuple[Tracking, ...]:
    """An assignment goes with the last pupil who worked on it, or whom it was for."""
    return tuple(
        replace(
            each,
            assignment=replace(each.assignment, pupils=each.assignment.pupils - {pupil_id}),
            steps={other: signs for other, signs in each.steps.items() if other != pupil_id},
        )
        for each in trackings
        if {pupil_id} not in (set(each.steps), each.assignment.pupils)
    )
