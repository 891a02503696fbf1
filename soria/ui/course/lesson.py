"""A chapter, one exercise at a time: `#/lesson/<course>/<chapter>/<exercise>`."""

from dataclasses import dataclass, replace

from htpy import Element, Node, a, div, nav, span

from soria.core.language import t
from soria.core.memo import memo
from soria.course import library
from soria.course.events import ExerciseEvent
from soria.course.outline import END, Heading
from soria.learner import path
from soria.learner.progress import Progress
from soria.storage import attempts, bookmark
from soria.storage.attempts import TrackedExercise
from soria.ui import routes
from soria.ui.course.districts import chapter_district, chapter_route
from soria.ui.course.frame import COLOURS, Surroundings
from soria.ui.course.views import exercise_page
from soria.ui.parts.controls import link
from soria.ui.parts.page import page, speech
from soria.ui.parts.pictures import picture
from soria.ui.parts.regions import region
from soria.ui.parts.text import marked_up
from soria.ui.screen import Context


@dataclass(frozen=True)
class Lesson:
    chapter: Heading
    progress: Progress
    #: None on the chapter's closing page.
    opened: TrackedExercise | None


def start(route: routes.Lesson, context: Context) -> Lesson | None:
    course, chapter_id, name = route.course, route.chapter, route.exercise
    chapter = library.find_heading(course, chapter_id)
    progress = context.progress()
    if chapter is None:
        context.go(routes.CourseMap(course), replace=True)
    elif name == END and not progress.left_in(chapter):
        return Lesson(chapter, progress, None)
    elif name not in chapter.exercise_ids:
        context.go(chapter_route(chapter, progress), replace=True)
    else:
        exercise = library.chapter(chapter).exercises[chapter.exercise_ids.index(name)]
        return Lesson(chapter, progress, attempts.resume(chapter.key(name), exercise, context))
    return None


def update(state: Lesson, event: ExerciseEvent, context: Context) -> Lesson:
    if state.opened is None:
        return state
    opened = attempts.play(state.opened, event, context)
    bookmark.in_chapter(context.store, state.chapter.course, state.chapter.id)
    if opened.attempt.tally.solved and not state.opened.attempt.tally.solved:
        state = replace(state, progress=context.progress())
    return replace(state, opened=opened)


def view(state: Lesson) -> Node:
    chapter = state.chapter
    if state.opened is None:
        return _closing_page(state)
    current, town = state.opened.exercise.id, routes.CourseMap(chapter.course)
    here = routes.Lesson(chapter.course, chapter.id, current)
    after = _after(state, current)
    following = replace(here, exercise=after)
    jump = path.shortcut(chapter, state.progress) if state.opened.attempt.tally.solved else None
    onward = [link(t("lesson.next"), following, icon="next", look="primary")]
    if jump and jump != after:
        label = t(f"tutor.shortcut.{library.listings()[chapter.key(jump)].role}")
        onward = [
            link(t("lesson.next"), following, icon="next"),
            link(label, replace(here, exercise=jump), icon="trophy", look="primary"),
        ]
    later = link(t("tutor.later"), _onward_from(chapter, current, state.progress), icon="next")
    stars = tuple(state.progress.stars(chapter.key(name)) for name in chapter.exercise_ids)
    trail = _trail(chapter, current, stars)
    around = Surroundings(
        str(chapter.title), chapter.course, town, onward, trail, here=here, later=later
    )
    return exercise_page(state.opened, around)


def _after(state: Lesson, current: str) -> str:
    """The next exercise; after the last, any that was skipped; then the closing page."""
    names = state.chapter.exercise_ids
    return (*names[names.index(current) + 1 :], *state.progress.left_in(state.chapter), END)[0]


@memo()
def _onward_from(chapter: Heading, stuck_on: str, progress: Progress) -> routes.Route:
    """What else is left of this chapter, or the next one."""
    names, chapters = chapter.exercise_ids, library.headings(chapter.course)
    others = (*names[names.index(stuck_on) + 1 :], *names[: names.index(stuck_on)])
    to_do = progress.left_in(chapter)
    left = [name for name in others if name in to_do]
    if untried := [name for name in left if not progress.score(chapter.key(name)).wrong]:
        return routes.Lesson(chapter.course, chapter.id, untried[0])
    following = chapters[chapters.index(chapter) + 1 :]
    return chapter_route(following[0], progress) if following else routes.CourseMap(chapter.course)


@region()
def _trail(chapter: Heading, current: str, stars: tuple[int, ...]) -> Element:
    def stop(number: int, name: str) -> Element:
        count = stars[number - 1]
        return a(
            href=str(routes.Lesson(chapter.course, chapter.id, name)),
            class_={"done": count > 0, "perfect": count == 3},
            aria_label=t("lesson.stop", number=number, count=count),
            aria_current=name == current and "step",
        )[picture("star") if count else span[number]]

    names = enumerate(chapter.exercise_ids, 1)
    return nav(".trail", aria_label=t("lesson.trail"))[(stop(*each) for each in names)]


def _closing_page(state: Lesson) -> Node:
    chapter, progress = state.chapter, state.progress
    chapters = library.headings(chapter.course)
    following = next(iter(chapters[chapters.index(chapter) + 1 :]), None)
    town = routes.CourseMap(chapter.course)
    links = [link(t("lesson.to-town"), town, icon="map", look="plain" if following else "primary")]
    links.insert(0, link(t("town.title"), routes.OwnTown(), icon="house"))
    if following:
        route = chapter_route(following, progress)
        links.append(link(t("lesson.next-chapter"), route, icon="next", look="primary"))
    count, total = progress.stars_in([chapter]), 3 * len(chapter.exercise_ids)
    return page(
        t(f"lesson.chapter-done.{chapter.course}"),
        div(".closing.column.narrow")[
            chapter_district(chapter, clean=True),
            div(".closing-stars")[picture("star"), t("lesson.stars", count=count, total=total)],
            speech(marked_up(str(chapter.idea)), mood="happy"),
            div(".row.centred")[links],
        ],
        name="closing",
        colour=COLOURS[chapter.course],
        back=town,
    )
