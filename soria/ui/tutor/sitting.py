"""A sitting: a few exercises that the tutor chooses, then an end. `#/sitting`"""

from dataclasses import dataclass, replace
from typing import assert_never

from htpy import Node, div, span

from soria.classroom.skills import skill_name
from soria.core.events import Event
from soria.core.language import t
from soria.course import library
from soria.course.attempt import Misses
from soria.course.events import ExerciseEvent
from soria.course.outline import END, Heading
from soria.learner import path
from soria.learner.entries import Score, Task
from soria.learner.sitting import Sitting, after, begin
from soria.learner.tutor import MENDING, Activity
from soria.storage import activities, attempts, bookmark
from soria.storage.attempts import TrackedExercise
from soria.storage.formats.tutor import SITTING
from soria.storage.next_step import last_chapter
from soria.ui import routes
from soria.ui.course.frame import Surroundings
from soria.ui.course.views import exercise_page
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import meter, page, speech
from soria.ui.parts.pictures import picture
from soria.ui.screen import Context

PURPOSE = "sitting"


class GoOn(Event, name="tutor:next"):
    #: How many exercises were done before this one, so that a second tap skips nothing.
    done: int


class TakeShortcut(Event, name="tutor:shortcut"): ...


class SitAgain(Event, name="tutor:again"): ...


SittingEvent = GoOn | TakeShortcut | SitAgain | ExerciseEvent


@dataclass(frozen=True)
class State:
    sitting: Sitting
    #: None once it is over.
    opened: TrackedExercise | None = None
    #: The key of the exercise that a flawless child may jump to.
    shortcut: str = ""


def start(route: routes.Sitting, context: Context) -> State:
    saved = context.store.load(SITTING)
    is_today = saved is not None and saved.day == context.device.today().toordinal()
    if saved and is_today and (route.page == "end") == (saved.activity is None):
        return _opened(saved, context)
    return _moved_to(_begun(context), context)


def update(state: State, event: SittingEvent, context: Context) -> State:
    sitting, opened = state.sitting, state.opened
    if isinstance(event, ExerciseEvent):
        return _played(state, opened, event, context) if opened else state
    match event:
        case GoOn(done):
            return _next(sitting, opened, context) if opened and done == sitting.done else state
        case TakeShortcut():
            return (
                _next(sitting, opened, context, state.shortcut)
                if opened and state.shortcut
                else state
            )
        case SitAgain():
            return state if opened else _moved_to(_begun(context), context)
        case _:
            assert_never(event)


def _begun(context: Context) -> Sitting:
    day, now = context.device.today().toordinal(), context.device.now()
    return begin(day, last_chapter(context), context.progress(), context.mastery(), now)


def _next(sitting: Sitting, opened: TrackedExercise, context: Context, jump: str = "") -> State:
    stars, chapter = opened.attempt.tally.stars(opened.exercise.role), _chapter(sitting)
    if chapter and not stars:
        context.enter(Task(opened.task.key, occasions=(path.LATER,)), Score())
    progress = context.progress()
    following = after(sitting, stars, progress, context.mastery(), context.device.now())
    if jump:  # even if time is up, since it was just promised
        following = replace(following, activity=Activity(jump))
    elif chapter and stars and not progress.left_in(chapter):
        # A chapter's closing page is a better end than ours.
        context.store.save(SITTING, replace(following, activity=None))
        context.go(routes.Lesson(chapter.course, chapter.id, END), replace=True)
        return State(sitting)
    return _moved_to(following, context)


def _moved_to(sitting: Sitting, context: Context) -> State:
    activities.forget_draft(PURPOSE, context)
    context.store.save(SITTING, sitting)
    context.go(routes.Sitting("" if sitting.activity else "end"), replace=True)
    return State(sitting)


def _opened(sitting: Sitting, context: Context) -> State:
    activity, focus = sitting.activity, sitting.focus
    if activity is None:
        return State(sitting)
    if activity.key and activity.key not in library.listings():
        return _moved_to(_begun(context), context)
    occasions = [MENDING] if focus and focus.skill == activity.skill else []
    if chapter := _chapter(sitting):
        bookmark.in_chapter(context.store, chapter.course, chapter.id)
        if not library.listings()[activity.key].is_repeatable:  # a game is a sitting in itself
            context.store.forget(SITTING)
            context.go(routes.Lesson(*activity.key.split("/")), replace=True)
    opened = activities.resume(activity, PURPOSE, context, *occasions)
    opened = replace(opened, misses=Misses(max(opened.misses.count, sitting.misses)))
    return _with_shortcut(State(sitting, opened), context)


def _played(state: State, before: TrackedExercise, event: ExerciseEvent, context: Context) -> State:
    state = replace(state, opened=(opened := attempts.play(before, event, context)))
    if opened.misses.count != before.misses.count:
        state = replace(state, sitting=replace(state.sitting, misses=opened.misses.count))
        context.store.save(SITTING, state.sitting)
    is_new = opened.attempt.tally.solved and not before.attempt.tally.solved
    return _with_shortcut(state, context) if is_new else state


def _with_shortcut(state: State, context: Context) -> State:
    chapter, progress = _chapter(state.sitting), context.progress()
    if chapter and state.opened and state.opened.attempt.tally.solved:
        name = path.shortcut(chapter, progress)
        if name and [name] != progress.left_in(chapter)[:1]:
            return replace(state, shortcut=chapter.key(name))
    return state


def _chapter(sitting: Sitting) -> Heading | None:
    """That of the exercise in hand, unless it is extra practice."""
    activity = sitting.activity
    if activity is None or activity.skill:
        return None
    return library.find_heading(*activity.key.split("/")[:2])


def view(state: State) -> Node:
    sitting, opened = state.sitting, state.opened
    if opened is None or sitting.activity is None:
        return _end(sitting)
    chapter, go_on = _chapter(sitting), GoOn(sitting.done)
    onward = button(
        t("lesson.next"), go_on, icon="next", look="plain" if state.shortcut else "primary"
    )
    around = Surroundings(
        title=str(chapter.title) if chapter else skill_name(sitting.activity.skill),
        course=opened.task.key.partition("/")[0],
        back=routes.HOME,
        onward=[onward, bool(state.shortcut) and _shortcut(state.shortcut)],
        tools=span(".mission-count")[picture("flag"), meter(round(10 * sitting.share), 10)],
        here=None if sitting.activity.is_guided else routes.Sitting(),
        later=button(t("tutor.later"), go_on, icon="next"),
    )
    return exercise_page(opened, around)


def _shortcut(key: str) -> Node:
    label = t(f"tutor.shortcut.{library.listings()[key].role}")
    return button(label, TakeShortcut(), icon="trophy", look="primary")


def _end(sitting: Sitting) -> Node:
    return page(
        t("tutor.end.title"),
        div(".closing.column.narrow")[
            bool(sitting.stars)
            and div(".closing-stars")[picture("star"), t("tutor.end.stars", count=sitting.stars)],
            speech(t("tutor.end.say"), mood="happy"),
            div(".row.centred")[
                button(t("tutor.end.more"), SitAgain(), icon="play"),
                link(t("common.home"), routes.HOME, icon="home", look="primary"),
            ],
        ],
        name="closing",
    )
