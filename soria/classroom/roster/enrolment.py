"""From a list to a class, where pupils who were there already keep their id, hence their work."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from soria.classroom.pupils import Pupil, class_pupil
from soria.classroom.roster.names import Name, labels
from soria.classroom.roster.questions import Answers, settle
from soria.classroom.roster.words import folded
from soria.classroom.school_class import SchoolClass
from soria.core.language import message, t

GONE = "gone"
#: How alike two first names are when one may be the other, corrected.
_ALIKE = 0.7


def class_from(
    name: str, names: Sequence[Name], before: SchoolClass, known: Sequence[Pupil], answers: Answers
) -> SchoolClass:
    """Under another `name` it is another class, whose Léa is not last year's."""
    shown = labels(names)
    is_same = before.name.casefold() == name.casefold()
    found = _recognised(before, names, shown, answers) if is_same else {}
    growing = SchoolClass(name, tuple(found.values()))
    for place, label in enumerate(shown):
        if place not in found:
            found[place] = growing.new_pupil(label, known)
            growing = growing.including(found[place])
    return SchoolClass(name, tuple(found[place] for place in range(len(shown))))


def _recognised(
    before: SchoolClass, names: Sequence[Name], shown: list[str], answers: Answers
) -> dict[int, Pupil]:
    found: dict[int, Pupil] = {}
    waiting = list(before.pupils)
    firsts = [folded(name.first) for name in names]
    written = {pupil: folded(pupil.name) for pupil in waiting}

    def places(fits: Callable[[Pupil, int], bool], pupil: Pupil) -> list[int]:
        return [place for place in range(len(names)) if place not in found and fits(pupil, place)]

    def take(pupil: Pupil, place: int, name: str) -> None:
        found[place] = replace(pupil, name=name)
        waiting.remove(pupil)

    def has_label(pupil: Pupil, place: int) -> bool:
        return pupil.name == shown[place]

    def has_initials(pupil: Pupil, place: int) -> bool:
        """Whether "Léa" or "Léa M." can be short for this name."""
        whole = f"{firsts[place]} {folded(names[place].family)}"
        is_short = pupil.name.endswith(".") and written[pupil].startswith(f"{firsts[place]} ")
        return written[pupil] == firsts[place] or (is_short and whole.startswith(written[pupil]))

    def was_renamed(pupil: Pupil, place: int) -> bool:
        is_ours = re.search(r"[.\d]$", pupil.name) and written[pupil].startswith(firsts[place])
        return not is_ours and pupil.id == class_pupil(before.name, shown[place], pupil.animal).id

    def is_alike(pupil: Pupil, place: int) -> bool:
        if written[pupil].partition(" ")[0] == firsts[place].partition(" ")[0]:
            return True
        first_id = class_pupil(before.name, names[place].first.title(), pupil.animal).id
        likeness = SequenceMatcher(None, written[pupil], firsts[place]).ratio()
        return pupil.id == first_id or likeness >= _ALIKE

    for fits in (has_label, has_initials, was_renamed):
        for pupil in list(waiting):
            match places(fits, pupil):
                case [place] if sum(fits(other, place) for other in waiting) == 1:
                    take(pupil, place, pupil.name if fits is was_renamed else shown[place])
    for pupil in list(waiting):
        if options := {str(place): shown[place] for place in places(is_alike, pupil)}:
            question = message("roster.ask.same", name=str(pupil))
            answer = settle(
                question, f"same {pupil.id}", options | {GONE: t("roster.gone")}, answers
            )
            if answer != GONE:
                take(pupil, int(answer), options[answer])
    return found
