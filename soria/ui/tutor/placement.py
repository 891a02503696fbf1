"""A few challenges that tell where an older newcomer should start: `#/placement/<course>`."""

from dataclasses import dataclass, replace

from htpy import Node, div

from soria.core.language import t
from soria.course import library
from soria.course.events import ExerciseEvent
from soria.course.outline import COURSES, Heading
from soria.learner import path
from soria.learner.progress import Progress
from soria.storage import attempts, bookmark
from soria.storage.attempts import TrackedExercise
from soria.ui import routes
from soria.ui.course.districts import chapter_route
from soria.ui.course.frame import COLOURS, Surroundings
from soria.ui.course.views import exercise_page
from soria.ui.parts.controls import link
from soria.ui.parts.page import page, speech
from soria.ui.parts.text import rich
from soria.ui.screen import Context


@dataclass(frozen=True)
class State:
    course: str
    progress: Progress
    #: None once the child is placed.
    opened: TrackedExercise | None


def start(route: routes.Placement, context: Context) -> State | None:
    """It goes up while the first answer is right, and stops at the first that is not."""
    course, progress = route.course, context.progress()
    if course not in COURSES:
        context.go(routes.HOME, replace=True)
        return None
    chapter = path.placing_chapter(course, progress)
    key = chapter.key(chapter.challenge or "") if chapter else ""
    if route.page == "end" or not key or progress.score(key).wrong:
        if first := path.next_chapter(course, progress):
            bookmark.in_chapter(context.store, course, first.id)
        return State(course, progress, None)
    exercise, name = library.exercise_at(key), f"tutor/placement/{key}"
    opened = attempts.resume(key, exercise, context, draft_name=name, occasions=[path.PLACEMENT])
    return State(course, progress, opened)


def update(state: State, event: ExerciseEvent, context: Context) -> State:
    return replace(state, opened=state.opened and attempts.play(state.opened, event, context))


def view(state: State) -> Node:
    course, opened = state.course, state.opened
    if opened is None:
        return _end(course, path.next_chapter(course, state.progress), state.progress)
    is_over = bool(opened.attempt.tally.mistakes)
    stop = t("tutor.placement.start-me" if is_over else "tutor.placement.too-hard")
    around = Surroundings(
        title=t("tutor.placement.title"),
        course=course,
        back=routes.CourseMap(course),
        onward=link(t("lesson.next"), routes.Placement(course), icon="next", look="primary"),
        tools=link(stop, routes.Placement(course, "end"), look="primary" if is_over else "plain"),
    )
    return exercise_page(opened, around)


def _end(course: str, first: Heading | None, progress: Progress) -> Node:
    route = chapter_route(first, progress) if first else routes.CourseMap(course)
    finished = t(f"map.finished.{course}")
    said = rich("tutor.placement.placed", title=str(first.title)) if first else finished
    return page(
        t("tutor.placement.title"),
        div(".closing.column.narrow")[
            speech(said, mood="happy"),
            div(".row.centred")[link(t("map.begin"), route, icon="play", look="primary")],
        ],
        name="closing",
        colour=COLOURS[course],
        back=routes.CourseMap(course),
    )
