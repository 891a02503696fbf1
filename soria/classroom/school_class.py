"""The teacher's class: a name, and its pupils in the list's order."""

from dataclasses import dataclass

from soria.classroom.pupils import MAX_NAME, MAX_PUPILS, Pupil
from soria.core.errors import InputError
from soria.core.formats import Format
from soria.core.language import message


@dataclass(frozen=True)
class SchoolClass:
    name: str = ""
    pupils: tuple[Pupil, ...] = ()

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME or not self.name.isprintable():
            raise InputError(message("pupils.bad-name", limit=MAX_NAME), "name")
        if len(self.pupils) > MAX_PUPILS:
            raise InputError(message("pupils.too-many", limit=MAX_PUPILS), "pupils")

    def find(self, pupil_id: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils if pupil.id == pupil_id), None)


CLASS = Format("class", SchoolClass)
