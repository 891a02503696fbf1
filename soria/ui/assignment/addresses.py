"""The routes of assignments. Links and printed codes keep `RECEIVE` for good."""

from soria.classroom.agenda import Step
from soria.classroom.assignment import ASSIGNMENT, Assignment
from soria.core.links import pack

RECEIVE = "#/assignment"
CHOOSE = "#/teacher/assign"


def receive_route(assignment: Assignment) -> str:
    return f"{RECEIVE}/{pack(ASSIGNMENT, assignment)}"


def give_route(assignment: Assignment) -> str:
    """The teacher's page that shows it to the tablets."""
    return f"#/teacher/give/{pack(ASSIGNMENT, assignment)}"


def work_route(assignment: Assignment, step: Step | None = None) -> str:
    return f"#/assigned/{assignment.id}" + (f"/{step.name}" if step else "")
