"""How HTML asks for events. `assets/scripts/events.js` listens for all of them in one place."""

import json

from htpy import Element, i

from soria.ui.screen import Event

_written = json.JSONEncoder(separators=(",", ":")).encode


def on_tap(event: Event) -> dict[str, str]:
    return {"data-tap": _written(event)}


def on_input(event: Event) -> dict[str, str]:
    """For a text field: sends `event` and its text, at each change."""
    return {"data-input": _written(event)}


def on_enter(event: Event) -> dict[str, str]:
    """For a text field: sends `event` when Enter is pressed."""
    return {"data-enter": _written(event)}


def on_file(event: Event) -> dict[str, str]:
    """For a file field: sends `event`, the file's name and its bytes."""
    return {"data-file": _written(event)}


def after(
    milliseconds: int, event: Event, *, skippable: bool = False, patient: bool = False
) -> Element:
    """Sends `event` if this stays in view that long, and again for as long as it stays.

    Time stops while the tab is hidden. A tap on no control ends a `skippable` wait.
    A `patient` one lets the voice finish its sentence.
    """
    return i(
        hidden=True,
        data_after=milliseconds,
        data_event=_written(event),
        data_skippable=skippable,
        data_patient=patient,
    )
