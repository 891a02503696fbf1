"""The question that comes before a new game takes the place of one in progress."""

from htpy import Element, div

from soria.core.language import t
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import dialog, speech
from soria.ui.screen import Event


def ask_to_replace(game_route: str, *, confirm: Event, close: Event) -> Element:
    return dialog(
        t("coach.replace.title"),
        speech(t("coach.replace.ask"), mood="thinking"),
        div(".row.centred")[
            button(t("coach.replace.yes"), confirm, icon="trash", look="danger"),
            link(t("coach.replace.no"), game_route, icon="play", look="primary"),
        ],
        close=close,
    )
