"""A chapter's exercises, then one of them: `#/teacher/show/<course>/<chapter>/<exercise>`."""

from dataclasses import dataclass, replace

from htpy import Node, a, b, div, small, span

from soria.core.language import t
from soria.course import library
from soria.course.events import ExerciseEvent
from soria.course.outline import Heading
from soria.ui import routes
from soria.ui.course.frame import Surroundings
from soria.ui.parts.controls import link
from soria.ui.parts.text import marked_up
from soria.ui.screen import Context
from soria.ui.teacher.frame import teacher_page
from soria.ui.teacher.projector import exercise


@dataclass(frozen=True)
class State:
    chapter: Heading
    #: None on the list of its exercises.
    projected: exercise.Projected | None = None


def start(route: routes.ProjectLesson, context: Context) -> State | None:
    chapter = library.find_heading(route.course, route.chapter)
    if chapter is None:
        context.go(routes.Projector(), replace=True)
        return None
    if route.exercise not in chapter.exercise_ids:
        return State(chapter)
    return State(chapter, exercise.start(chapter.key(route.exercise), context))


def update(state: State, event: ExerciseEvent, context: Context) -> State:
    if state.projected is None:
        return state
    return replace(state, projected=exercise.update(state.projected, event, context))


def view(state: State) -> Node:
    chapter = state.chapter
    if state.projected is None:
        return _list(chapter)
    names = chapter.exercise_ids
    at = names.index(state.projected.opened.exercise.id)
    listing = routes.ProjectLesson(chapter.course, chapter.id)
    stops = [listing, *(replace(listing, exercise=name) for name in names), listing]
    before, _, after = stops[at : at + 3]
    tools: list[Node] = [
        b[f"{at + 1} / {len(names)}"],
        link(t("project.previous"), before, icon="back", bare=True),
        link(t("project.following"), after, icon="next", bare=True),
    ]
    onward = link(t("lesson.next"), after, icon="next", look="primary")
    around = Surroundings(str(chapter.title), chapter.course, listing, onward, tools)
    return exercise.view(state.projected, around)


def _list(chapter: Heading) -> Node:
    picks = (
        a(
            ".button.projector-pick",
            href=str(routes.ProjectLesson(chapter.course, chapter.id, each.id)),
        )[span[b[f"{number}. {t(f'assign.role.{each.role}')}"], small[marked_up(str(each.say))]]]
        for number, each in enumerate(library.chapter(chapter).exercises, 1)
    )
    return teacher_page(
        str(chapter.title),
        div(".projector-picks.projector-exercises")[picks],
        name="projector-choice",
        back=routes.Projector(),
    )
