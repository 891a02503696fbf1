"""Typing a short code: `#/code`."""

from dataclasses import dataclass

from htpy import Node, div, input

from soria.core.codes import Code
from soria.core.errors import InputError
from soria.core.language import Message, message, t
from soria.ui.parts.controls import button
from soria.ui.parts.events import on_enter, on_input
from soria.ui.parts.page import note, page, speech
from soria.ui.screen import Context, Event

#: The screen that opens a code, by its first letter. Printed codes keep these for good.
OPENERS = {"D": "#/practice/deduction", "P": "#/practice/programming"}


@dataclass(frozen=True)
class Typing:
    text: str = ""
    problem: Message | None = None


def start(context: Context) -> Typing:
    return Typing()


def update(state: Typing, event: Event, context: Context) -> Typing:
    match event:
        case ("type", str(text)):
            return Typing(text)
        case ("open",):
            try:
                code = Code.parse(state.text)
            except InputError as error:
                return Typing(state.text, error.reason)
            if code.kind not in OPENERS:
                return Typing(state.text, message("code.unknown"))
            context.go(f"{OPENERS[code.kind]}/{code}")
    return state


def view(state: Typing) -> Node:
    field = input(
        "#code.code-field",
        on_input(("type",)) | on_enter(("open",)),
        value=state.text,
        maxlength=12,
        aria_label=t("code.title"),
        autocapitalize="characters",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
    )
    return page(
        t("code.title"),
        div(".column.narrow")[
            speech(t("code.ask")),
            div(".row.centred")[
                field, button(t("code.open"), ("open",), icon="next", look="primary")
            ],
            state.problem is not None and note("wrong", str(state.problem)),
        ],
        name="code",
    )
