"""What is done and what is left of an assignment."""

from dataclasses import dataclass
from itertools import groupby

from htpy import Element, Node, a, div, h2, li, nav, span, ul

from soria.classroom.assignment_steps import AssignmentStep
from soria.classroom.pupils import Pupil, Team
from soria.core.language import listed, t
from soria.course.events import AskToStartAgain
from soria.storage.assignment_progress import OpenAssignment
from soria.ui import routes
from soria.ui.assignment import check
from soria.ui.assignment.events import RedoAssignment
from soria.ui.assignment.labels import label
from soria.ui.course.frame import ask_to_wipe
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import meter, page, speech
from soria.ui.parts.pictures import picture
from soria.ui.pupils.badge import team_link


@dataclass(frozen=True)
class Overview:
    assigned: OpenAssignment
    team: Team
    others: tuple[OpenAssignment, ...]
    #: Those of this tablet whom it is for, unless it is for everyone.
    chosen: tuple[Pupil, ...]
    #: Whether to do it again, which erases its drafts.
    is_asking: bool = False


def view(state: Overview) -> Node:
    assigned = state.assigned
    items = groupby(assigned.steps, key=lambda step: step.place)
    is_short = len(assigned.assignment.items) + len(state.others) <= 3
    is_check = assigned.assignment.is_check
    return page(
        t("solo.short-title" if is_check else "mission.title"),
        div(class_=["column", "mission", {"short": is_short}])[
            _for_others(state.chosen)
            if not assigned.members
            else check.welcome(assigned, state.team)
            if is_check
            else [
                _welcome(assigned),
                ul(".column")[(_item(assigned, [*each]) for _, each in items)],
            ],
            bool(state.others) and [h2[t("mission.others")], map(_other, state.others)],
        ],
        name="mission",
        tools=team_link(state.team),
        scrolls=True,
        says_who=False,
        over=state.is_asking and ask_to_wipe(t("mission.again"), RedoAssignment()),
    )


def _welcome(assigned: OpenAssignment) -> Element:
    if not assigned.left:
        home = link(t("common.home"), routes.HOME, icon="home", look="primary")
        again = button(t("mission.again"), AskToStartAgain(), icon="restart")
        return speech(t("mission.well-done"), mood="happy", aside=div(".row")[again, home])
    go = link(
        t("map.go-on" if assigned.done else "map.begin"),
        routes.Assigned(assigned.assignment.id, assigned.left[0].name),
        icon="play",
        look="primary",
    )
    left = len(assigned.left)
    if assigned.behind:
        return speech(t("mission.catch-up", count=left, names=listed(assigned.behind)), aside=go)
    return speech(
        t("mission.redoing" if assigned.is_finished else "mission.welcome", count=left), aside=go
    )


def _for_others(chosen: tuple[Pupil, ...]) -> Element:
    words = t("mission.is-for", names=listed(chosen)) if chosen else t("mission.is-for-others")
    return speech(
        words, aside=link(t("mission.switch"), routes.Pupils(), icon="people", look="primary")
    )


def _item(assigned: OpenAssignment, steps: list[AssignmentStep]) -> Element:
    def stop(number: int, step: AssignmentStep) -> Element:
        doers = assigned.doers[step]
        is_done, missing = bool(doers), [each for each in assigned.members if each not in doers]
        said = t("mission.step-done" if is_done else "mission.step-left", number=number)
        if is_done and missing:
            said = t("mission.step-partly", number=number, names=listed(missing))
        return a(
            class_=["button", {"done": is_done, "partly": is_done and bool(missing)}],
            href=str(routes.Assigned(assigned.assignment.id, step.name)),
            aria_label=said,
            aria_current=step in assigned.left[:1] and "step",
        )[picture("check") if is_done else span[number]]

    numbered = ((assigned.steps.index(step) + 1, step) for step in steps)
    return li(".panel.mission-item")[
        div(".mission-name")[label(steps[0].item)],
        nav(".mission-steps", aria_label=t("mission.part", number=steps[0].place))[
            (stop(*each) for each in numbered)
        ],
    ]


def _other(assigned: OpenAssignment) -> Element:
    return a(".button.mission-other", href=str(routes.Assigned(assigned.assignment.id)))[
        div(".mission-name")[label(assigned.assignment.items[0])],
        meter(assigned.done, len(assigned.steps)),
        picture("check" if assigned.is_finished else "next"),
    ]
