"""What the home screen and the course map know of a chapter, without reading its exercises."""

from dataclasses import dataclass

from soria.course.exercise import Words

COURSES = ("deduction", "programming")

#: Stands for an exercise's id in the route of a chapter's closing page.
END = "end"


@dataclass(frozen=True)
class Heading:
    course: str
    id: str
    file_name: str
    title: Words
    #: The one new idea, as the child should remember it.
    idea: Words
    #: The part of the town that finishing it cleans up.
    picture: str
    #: Shown as "going further".
    further: bool
    exercise_ids: tuple[str, ...]

    def key(self, exercise_id: str) -> str:
        """What an exercise is called in routes and in stored progress."""
        return f"{self.course}/{self.id}/{exercise_id}"
