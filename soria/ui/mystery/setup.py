"""Before a game: see who plays and start, change the players, or go back to the saved one."""

from dataclasses import dataclass, replace
from typing import assert_never

from htpy import Element, Node, div, h2, li, span, ul

from soria.core.animals import ANIMALS
from soria.core.events import Event
from soria.core.language import t
from soria.deduction.bots import LEVELS
from soria.mystery.table import SEATS
from soria.play.mystery import events
from soria.play.mystery.seating import Seat, Seating, changed, role_of
from soria.play.mystery.session import new_session
from soria.play.sheet.help import Level as HelpLevel
from soria.storage import finished_games, seat_names
from soria.storage.formats.games import SEATING
from soria.storage.mystery import save_session
from soria.ui import routes
from soria.ui.mystery.events import Play, SetupEvent, ToggleOptions, Unfold
from soria.ui.parts import naming
from soria.ui.parts.confirming import KeepGame, ReplaceGame, ask_to_replace
from soria.ui.parts.controls import Look, button, link, switch, tappable
from soria.ui.parts.naming import Naming, NamingEvent
from soria.ui.parts.page import dialog, page, speech, stars
from soria.ui.parts.pictures import picture
from soria.ui.screen import Context

ROLES: dict[events.Role, str] = {"person": "person", "computer": "robot", "absent": "close"}
HELPS: dict[HelpLevel, str] = {"none": "cross", "check": "magnifier", "hints": "bulb"}


@dataclass(frozen=True)
class Setup:
    seating: Seating
    naming: Naming
    #: Whether every seat shows its buttons.
    unfolded: bool = False
    options: bool = False
    #: Whether this profile has never played, has a game in progress, or has one to look back at.
    newcomer: bool = False
    unfinished: bool = False
    finished: bool = False
    confirming: bool = False


@dataclass(frozen=True)
class Offer:
    """A game is under way."""

    seating: Seating


def naming_for(seating: Seating, context: Context) -> Naming:
    return naming.start("soria-setup", seating.animals, seating.peoples_pawns, context)


def update(setup: Setup, event: SetupEvent, context: Context) -> Setup:
    if isinstance(event, events.SeatingEvent):
        seating = changed(setup.seating, event)
        if seating != setup.seating:
            context.store.save(SEATING, seating)
        return replace(setup, seating=seating, naming=naming_for(seating, context))
    if isinstance(event, NamingEvent):
        return replace(setup, naming=naming.update(setup.naming, event, context))
    match event:
        case Unfold():
            return replace(setup, unfolded=True)
        case ToggleOptions():
            return replace(setup, options=not setup.options)
        case KeepGame():
            return replace(setup, confirming=False)
        case Play() if setup.unfinished:
            return replace(setup, confirming=True)
        case Play() | ReplaceGame():
            if len(setup.seating.seats) in SEATS:
                save_session(new_session(setup.seating, context.random()), context.store)
                seat_names.save("soria", setup.naming.sitters, context)
                finished_games.unassign("soria", context)
                context.go(routes.Soria("game"), replace=True)
            return setup
        case _:
            assert_never(event)


def view(setup: Setup) -> Node:
    seats = {seat.animal: seat for seat in setup.seating.seats}
    enough = len(seats) in SEATS
    unfolded = setup.unfolded or not enough
    robots = [
        (pawn, t(f"mystery.level.{seat.level}")) for pawn, seat in seats.items() if seat.level
    ]
    return page(
        t("mystery.title"),
        _greeting(setup, enough, unfolded),
        ul(".seats")[(_seat(animal, seats.get(animal), setup.naming) for animal in ANIMALS)]
        if unfolded
        else naming.company(setup.naming, robots),
        div(".row.centred.setup-go")[
            setup.finished and link(t("mystery.last-game"), routes.Soria("game"), icon="trophy"),
            button(t("mystery.setup.options"), ToggleOptions(), icon="gear")
            if unfolded
            else button(t("seats.unfold"), Unfold(), icon="people"),
            button(
                t("mystery.setup.play"),
                Play(),
                icon="play",
                look="plain" if setup.newcomer else "primary",
                disabled=not enough,
            ),
        ],
        name="soria-setup",
        tools=link(t("mystery.rules"), routes.SoriaRules(), icon="book"),
        over=_over(setup),
    )


def _greeting(setup: Setup, enough: bool, unfolded: bool) -> Element:
    if not enough:
        return speech(t("mystery.setup.too-few", least=SEATS[0]))
    look: Look = "primary" if setup.newcomer else "plain"
    learn = link(t("coach.learn"), routes.Soria("first"), icon="play", look=look)
    usual = "mystery.setup.who" if unfolded else "seats.ready"
    return speech(t("coach.newcomer" if setup.newcomer else usual), aside=learn)


def _over(setup: Setup) -> Node:
    if setup.confirming:
        return ask_to_replace(routes.Soria("game"))
    return _options(setup.seating) if setup.options else naming.over(setup.naming)


def offer_view(offer: Offer) -> Node:
    players = zip(offer.seating.animals, offer.seating.names, strict=True)
    return page(
        t("mystery.title"),
        speech(t("mystery.offer.ask")),
        ul(".company")[(li[picture(animal), name] for animal, name in players)],
        div(".row.centred.setup-go")[
            link(t("mystery.new-game"), routes.Soria("new"), icon="restart"),
            link(t("mystery.offer.go-on"), routes.Soria("game"), icon="play", look="primary"),
        ],
        name="soria-offer",
        tools=link(t("mystery.rules"), routes.SoriaRules(), icon="book"),
    )


def _seat(animal: str, seat: Seat | None, names: Naming) -> Element:
    role, name = role_of(seat), names.name(animal)
    roles = (
        _option(events.SetRole(animal, one), one == role, picture(icon), t(f"mystery.role.{one}"))
        for one, icon in ROLES.items()
    )
    levels = (
        _option(
            events.SetRobotLevel(animal, one),
            one == seat.level,
            stars(rank),
            t(f"mystery.level.{one}"),
        )
        for rank, one in enumerate(LEVELS, 1)
        if seat and seat.level
    )
    return li(class_=["seat", "panel", f"is-{role}", f"as-{animal}"])[
        h2[naming.name_button(names, animal) if role == "person" else (picture(animal), name)],
        div(".seat-options", role="group", aria_label=name)[roles, levels],
        _helps(seat, name) if seat and not seat.level else None,
    ]


def _helps(seat: Seat, name: str) -> Element:
    label = t("coach.help", name=name)
    return div(".seat-options.seat-helps", role="group", aria_label=label)[
        (
            _option(
                events.SetHelpLevel(seat.animal, one),
                one == seat.help_level,
                picture(icon),
                t(f"coach.help.{one}"),
            )
            for one, icon in HELPS.items()
        )
    ]


def _option(event: Event, chosen: bool, image: Node, label: str) -> Element:
    return tappable(event, "button", pressed=chosen)[image, span[label]]


def _options(seating: Seating) -> Element:
    quick = seating.quick_answers
    return dialog(
        t("mystery.house-rules"),
        switch(
            t("mystery.short"), seating.short, events.ToggleShortGame(), t("mystery.short.about")
        ),
        switch(t("mystery.quick"), quick, events.ToggleQuickAnswers(), t("mystery.quick.about")),
        close=ToggleOptions(),
    )
