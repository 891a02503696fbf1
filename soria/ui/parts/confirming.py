"""The question that comes before something is destroyed."""

from htpy import Element, Node, div

from soria.core.events import Event
from soria.core.language import t
from soria.ui import routes
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import dialog, speech


class ReplaceGame(Event, name="replace"): ...


class KeepGame(Event, name="keep"): ...


def ask_to_destroy(
    title: str,
    *content: Node,
    keep: Node,
    destroy: str,
    confirm: Event,
    close: Event,
    icon: str = "trash",
) -> Element:
    """`keep` is the safe way out, and always comes first. `destroy` is the other button's label."""
    choices = div(".row.centred")[keep, button(destroy, confirm, icon=icon, look="danger")]
    return dialog(title, *content, choices, close=close)


def ask_to_replace(game_route: routes.Route) -> Element:
    """Before a new game takes the place of one in progress."""
    return ask_to_destroy(
        t("coach.replace.title"),
        speech(t("coach.replace.ask"), mood="thinking"),
        keep=link(t("coach.replace.no"), game_route, icon="play", look="primary"),
        destroy=t("coach.replace.yes"),
        confirm=ReplaceGame(),
        close=KeepGame(),
    )
