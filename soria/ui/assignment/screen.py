"""Working on an assignment: `#/assigned/<id>`, and `#/assigned/<id>/<step>`."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import assert_never

from htpy import Node, div, span

from soria.classroom.assignment import Game, SoriaGame
from soria.classroom.assignment_steps import AssignmentStep, exercise_at, puzzle_at
from soria.core.events import Relayed
from soria.core.language import t
from soria.course.events import AskToStartAgain, AskWhy, KeepWork, StartAgain
from soria.storage import assigned_games, assignment_progress, attempts
from soria.storage.assignment_progress import (
    OpenAssignment,
    draft_name,
    held,
    open_assignment,
    open_assignments,
)
from soria.storage.attempts import TrackedExercise
from soria.storage.formats.device import ASSIGNED_GAME
from soria.ui import routes
from soria.ui.assignment import check, labels, overview
from soria.ui.assignment.check import AtQuestion
from soria.ui.assignment.events import (
    AskToGiveUp,
    AssignmentEvent,
    BeginGame,
    GiveUp,
    GoFirst,
    RedoAssignment,
)
from soria.ui.assignment.overview import Overview
from soria.ui.course.frame import Surroundings
from soria.ui.course.views import exercise_page
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import meter, page, speech
from soria.ui.screen import Context

#: A year brings dozens of assignments, and a child needs the latest few.
OTHERS_SHOWN = 8


@dataclass(frozen=True)
class AtExercise:
    assigned: OpenAssignment
    step: AssignmentStep
    opened: TrackedExercise


@dataclass(frozen=True)
class BeforeGame:
    assigned: OpenAssignment
    step: AssignmentStep
    game: Game
    #: A game of that kind is under way, which a new one would replace.
    is_under_way: bool
    #: That game is the one that this step set up.
    is_ours: bool


State = Overview | AtExercise | AtQuestion | BeforeGame


def start(route: routes.Assigned, context: Context) -> State | None:
    assignment = next((each for each in held(context) if each.id == route.id), None)
    if assignment is None:
        context.go(routes.HOME, replace=True)
        return None
    context.speak(assignment.language)
    assigned = open_assignment(assignment, context)
    step = next((step for step in assigned.steps if step.name == route.step), None)
    if step and step.is_check and (question := check.start(assigned, step, context)):
        return question
    if step is None or step.is_check or not assigned.members:
        others = (each for each in open_assignments(context) if each.assignment != assignment)
        chosen = (each for each in context.profiles.pupils() if each.id in assignment.pupils)
        return Overview(assigned, context.team, tuple(islice(others, OTHERS_SHOWN)), tuple(chosen))
    if isinstance(step.item, Game):
        is_under_way = assigned_games.is_over(step.item, context.store) is False
        is_ours = context.store.load(ASSIGNED_GAME, step.item.kind) == step.occasion
        return BeforeGame(assigned, step, step.item, is_under_way, is_ours)
    opened = attempts.resume(
        *exercise_at(step, assigned.seed),
        context,
        may_hint=assignment.hints,
        draft_name=draft_name(step),
        occasions=[step.occasion],
        source=puzzle_at(step, assigned.seed),
    )
    return AtExercise(assigned, step, opened)


def update(state: State, event: AssignmentEvent, context: Context) -> State:
    if isinstance(state, AtQuestion):
        return check.update(state, event, context)
    if isinstance(state, AtExercise):
        opened = attempts.play(state.opened, event, context)
        if opened.attempt.tally.solved and not state.opened.attempt.tally.solved:
            state = replace(state, assigned=open_assignment(state.assigned.assignment, context))
        return replace(state, opened=opened)
    match event:
        case AskToStartAgain() | KeepWork():
            if isinstance(state, Overview):
                return replace(state, is_asking=event == AskToStartAgain())
        case RedoAssignment():
            if isinstance(state, Overview) and not state.assigned.assignment.is_check:
                assigned = assignment_progress.redo(state.assigned, context)
                return replace(state, assigned=assigned, is_asking=False)
        case BeginGame():
            if isinstance(state, BeforeGame):
                hints = state.assigned.assignment.hints
                assigned_games.begin(state.game, state.step.occasion, hints, context)
                context.go(_route_of(state.game))
        case GoFirst(pupil_id):
            check.seat_alone(state.assigned, pupil_id, context)
        case AskWhy() | StartAgain() | Relayed() | AskToGiveUp() | GiveUp():
            pass
        case _:
            assert_never(event)
    return state


def _route_of(game: Game) -> routes.Route:
    return routes.Soria("game") if isinstance(game, SoriaGame) else routes.ObjectifRace()


def view(state: State) -> Node:
    if isinstance(state, Overview):
        return overview.view(state)
    if isinstance(state, AtQuestion):
        return check.view(state)
    if isinstance(state, BeforeGame):
        return _before_game(state)
    assigned = state.assigned
    following = assigned.after(state.step)
    onward = routes.Assigned(assigned.assignment.id, following.name if following else "")
    total = len(assigned.steps)
    around = Surroundings(
        title=labels.title(state.step.item),
        course=state.opened.task.key.partition("/")[0],
        back=routes.Assigned(assigned.assignment.id),
        onward=link(t("lesson.next"), onward, icon="next", look="primary"),
        tools=span(".mission-count")[meter(assigned.done, total), f"{assigned.done} / {total}"],
        here=routes.Assigned(assigned.assignment.id, state.step.name)
        if assigned.assignment.hints
        else None,
        later=link(t("tutor.later"), onward, icon="next"),
    )
    return exercise_page(state.opened, around)


def _before_game(state: BeforeGame) -> Node:
    if not state.is_under_way:
        words = t("mission.game.ready")
        actions = [button(t("mission.game.play"), BeginGame(), icon="play", look="primary")]
    else:
        words = t("mission.game.begun" if state.is_ours else "mission.game.other")
        route = _route_of(state.game)
        actions = [
            button(t("mission.game.anew"), BeginGame(), icon="restart"),
            link(t("mission.game.go-on"), route, icon="play", look="primary"),
        ]
    return page(
        t("mission.title"),
        div(".column.narrow")[
            speech(words),
            div(".panel.mission-name.mission-game")[labels.label(state.game)],
            div(".row.centred")[actions],
        ],
        name="mission",
        back=routes.Assigned(state.assigned.assignment.id),
    )
