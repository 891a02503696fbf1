"""The projector's routes."""

from soria.core.codes import Code
from soria.core.links import pack
from soria.course.practice.puzzle import PUZZLE, Puzzle

PROJECTOR = "#/teacher/project"


def projector_route(shown: Puzzle | Code) -> str:
    return f"{PROJECTOR}/{shown if isinstance(shown, Code) else pack(PUZZLE, shown)}"
