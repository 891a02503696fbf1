"""`#/practice/<course>`, then nothing, `today`, `mine`, `level/<level>`, a code or a link."""

from dataclasses import dataclass, replace

from htpy import Node, div

from soria.core.errors import InputError
from soria.core.events import Event
from soria.core.language import Message, message, t
from soria.course.outline import COURSES
from soria.course.practice import bank
from soria.course.practice.levels import skills_at, try_once
from soria.course.practice.puzzle import LEVELS, QUICK_LEVELS
from soria.learner.practice import level_of
from soria.storage import practice
from soria.ui import routes
from soria.ui.course.frame import COLOURS
from soria.ui.links import puzzle_at, puzzle_route
from soria.ui.parts.controls import link
from soria.ui.parts.events import after
from soria.ui.parts.page import note, page, speech
from soria.ui.practice import menu, playing
from soria.ui.practice.menu import Menu
from soria.ui.practice.playing import Playing
from soria.ui.screen import Context

#: One try is made for each event, so that taps get through. After these, the bank steps in.
MAX_TRIES = 10


class TryToMake(Event, name="try"):
    #: How many tries there have been, so that a late timer is dropped.
    tries: int


@dataclass(frozen=True)
class Making:
    course: str
    level: int
    skill: str
    tries: int = 0


@dataclass(frozen=True)
class Refused:
    course: str
    reason: Message


State = Menu | Making | Playing | Refused


def start(
    route: routes.Practice
    | routes.DailyPuzzle
    | routes.OwnDailyPuzzle
    | routes.NewPuzzle
    | routes.SharedPuzzle,
    context: Context,
) -> State | None:
    course = route.course
    if course not in COURSES:
        context.go(routes.HOME, replace=True)
        return None
    match route:
        case routes.DailyPuzzle() | routes.OwnDailyPuzzle():
            own = (
                None if route == routes.DailyPuzzle(course) else level_of(course, context.mastery())
            )
            daily = bank.of_the_day(course, context.device.today(), own)
            context.go(routes.SharedPuzzle(course, str(daily)), replace=True)
            return None
        case routes.NewPuzzle(level=level, skill=skill) if level in LEVELS:
            return Making(course, level, skill if skill in skills_at(course, level) else "")
        case routes.NewPuzzle():
            return Refused(course, message("link.damaged"))
        case routes.Practice():
            return menu.start(course, context)
    try:
        return playing.start(puzzle_at(route.letters), context)
    except InputError as error:
        return Refused(course, error.plain)


def update(state: State, event: TryToMake | playing.PuzzleEvent, context: Context) -> State:
    if isinstance(event, TryToMake):
        if isinstance(state, Making) and event.tries == state.tries:
            return _tried(state, context)
        return state
    return playing.update(state, event, context) if isinstance(state, Playing) else state


def view(state: State) -> Node:
    match state:
        case Menu():
            return menu.view(state)
        case Playing():
            return playing.view(state)
        case Making(course, tries=tries):
            wait = speech(t(f"practice.making.{course}"), mood="thinking")
            return _plain_page(course, div(".practice-wait")[wait], after(1, TryToMake(tries)))
        case Refused(course, reason):
            return _plain_page(
                course,
                speech(t("practice.refused"), mood="thinking"),
                note("wrong", str(reason)),
                div(".row.centred")[
                    link(t("practice.choose"), routes.Practice(course), icon="next", look="primary")
                ],
            )


def _tried(state: Making, context: Context) -> Making:
    course, level, random = state.course, state.level, context.random()
    if state.tries == MAX_TRIES or level not in QUICK_LEVELS:
        codes = bank.codes(course, level, state.skill)
        random.shuffle(codes)
        # One that was opened lately would come back with its answer.
        fresh = (each for each in codes if not practice.is_recent(bank.at(each), context.store))
        code = next(fresh, codes[0])
        context.go(routes.SharedPuzzle(course, str(code)), replace=True)
    elif puzzle := try_once(course, level, random, state.skill):
        context.go(puzzle_route(puzzle), replace=True)
    return replace(state, tries=state.tries + 1)


def _plain_page(course: str, *content: Node) -> Node:
    return page(
        t(f"practice.title.{course}"),
        div(".column.narrow")[content],
        name="practice",
        colour=COLOURS[course],
        back=routes.Practice(course),
    )
