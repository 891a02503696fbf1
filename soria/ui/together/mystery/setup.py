"""Before the deal: how many seats each device has, and how many the robots."""

from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from htpy import Element, Node, div, h2, h3, li, p, span, ul

from soria.core.language import listed, t
from soria.deduction.bots import LEVELS
from soria.link.mystery.lineup import Lineup
from soria.link.room import HOST
from soria.mystery.table import SEATS
from soria.play.mystery.events import ToggleQuickAnswers, ToggleShortGame
from soria.play.mystery.linked.hosted import ROBOT
from soria.ui import routes
from soria.ui.mystery.events import Play, ToggleOptions
from soria.ui.mystery.setup import HELPS
from soria.ui.parts.confirming import ask_to_replace
from soria.ui.parts.controls import button, choice, link, switch
from soria.ui.parts.page import dialog, page, speech, stars
from soria.ui.parts.pictures import picture
from soria.ui.together.mystery import events

#: On one device. More would be quicker with a second one.
MOST_SEATS = 3


@dataclass(frozen=True)
class Choosing:
    lineup: Lineup
    #: Whether there is a game to look back at.
    finished: bool = False
    options: bool = False
    confirming: bool = False


def update(setup: Choosing, event: events.ChoiceEvent) -> Choosing:
    lineup = setup.lineup
    match event:
        case ToggleOptions():
            return replace(setup, options=not setup.options)
        case events.SetSeats(device, count):
            if count in _counts(device):
                lineup = replace(lineup, chosen={**lineup.chosen, device: count})
        case events.SetRobotLevel(level):
            lineup = replace(lineup, level=level)
        case events.SetHelpLevel(help):
            lineup = replace(lineup, help=help)
        case ToggleShortGame():
            lineup = replace(lineup, short=not lineup.short)
        case ToggleQuickAnswers():
            lineup = replace(lineup, quick=not lineup.quick)
        case _:
            assert_never(event)
    return replace(setup, lineup=lineup)


def view(setup: Choosing) -> Node:
    lineup, problem = setup.lineup, setup.lineup.problem
    play = button(
        t("mystery.setup.play"), Play(), icon="play", look="primary", disabled=bool(problem)
    )
    return page(
        t("mystery.title"),
        div(".column")[
            speech(t(f"linked-soria.setup.{problem or 'ready'}", most=SEATS[-1]), aside=play),
            ul(".lineup")[(_device(lineup, *each) for each in lineup.counts.items())],
            setup.finished
            and div(".row.centred")[
                link(t("mystery.last-game"), routes.HostSoria("game"), icon="trophy")
            ],
        ],
        name="soria-lineup",
        back=routes.Together(),
        tools=(
            link(t("together.host"), routes.Host(), icon="link"),
            button(t("mystery.setup.options"), ToggleOptions(), icon="gear"),
        ),
        scrolls=True,
        over=ask_to_replace(routes.HostSoria())
        if setup.confirming
        else setup.options and _options(lineup),
    )


def _counts(device: str) -> range:
    return range(SEATS[-1] if device == ROBOT else MOST_SEATS + 1)


def _device(lineup: Lineup, device: str, count: int) -> Element:
    if device == ROBOT:
        faces, name, none = ["robot"], t("linked-soria.robots"), "0"
    else:
        pupils = lineup.teams[device].pupils
        faces, name = [pupil.animal for pupil in pupils], listed(pupils)
        none = t("linked-soria.watches")
    if device == HOST:
        faces, name, none = ["crown"], t("linked-soria.this-device"), t("linked-soria.table")
    options = [(each, str(each) if each else none) for each in _counts(device)]
    label = t("linked-soria.seats", name=name)
    return li(".panel")[
        h2[map(picture, faces), span[name]],
        choice(label, options, count, partial(events.SetSeats, device)),
        device == HOST and not count and p[t("linked-soria.table.about")],
    ]


def _options(lineup: Lineup) -> Node:
    levels = ((one, (stars(n), t(f"mystery.level.{one}"))) for n, one in enumerate(LEVELS, 1))
    helps = ((one, [picture(icon), t(f"coach.help.{one}")]) for one, icon in HELPS.items())
    return dialog(
        t("mystery.setup.options"),
        switch(t("mystery.short"), lineup.short, ToggleShortGame(), t("mystery.short.about")),
        switch(t("mystery.quick"), lineup.quick, ToggleQuickAnswers(), t("mystery.quick.about")),
        h3[t("linked-soria.robots")],
        choice(t("linked-soria.robots"), levels, lineup.level, events.SetRobotLevel),
        h3[t("linked-soria.help")],
        choice(t("linked-soria.help"), helps, lineup.help, events.SetHelpLevel),
        close=ToggleOptions(),
        wide=True,
    )
