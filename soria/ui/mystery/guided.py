"""A short game with the guide: a child's first, or the detective school's last exercise.

Each is saved under its own name, so neither touches an ordinary game in progress.
"""

from dataclasses import dataclass

from htpy import Node, div

from soria.core.language import t
from soria.play.mystery.seating import Guided
from soria.play.mystery.session import Session
from soria.ui import routes
from soria.ui.mystery.events import Begin, OpenLastGame
from soria.ui.parts.cards import card_back
from soria.ui.parts.controls import button
from soria.ui.parts.page import page, speech
from soria.ui.parts.pictures import picture
from soria.ui.parts.text import rich
from soria.ui.screen import Context


@dataclass(frozen=True)
class Welcome:
    guided: Guided
    #: The last game, if it was played to its end.
    finished: Session | None = None


def leave(guided: Guided, context: Context) -> None:
    from soria.ui.course.detective import coached

    context.go(coached.LESSON if guided == "coached" else routes.Soria(), replace=True)


def view(welcome: Welcome) -> Node:
    return page(
        t("mystery.title"),
        speech(rich(f"coach.welcome.{welcome.guided}"), mood="happy"),
        div(".trio.sealed")[picture("envelope"), card_back(), card_back(), card_back()],
        div(".row.centred.setup-go")[
            welcome.finished is not None
            and button(t("mystery.last-game"), OpenLastGame(), icon="trophy"),
            button(t("coach.begin"), Begin(), icon="play", look="primary"),
        ],
        name="soria-offer",
    )
