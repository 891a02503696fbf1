"""Which screen answers which address. A screen's code is imported when it first opens."""

from importlib import import_module
from typing import cast

from soria.ui.screen import Screen

HOME = "#/"

ROUTES = {
    "": "home",
    "code": "code",
    "learn": "course.map",
    "lesson": "course.player",
    "objectif": "objectif.setup",
    "objectif/play": "objectif.screen",
    "objectif/rules": "objectif.rules",
    "soria": "mystery.screen",
    "soria/rules": "mystery.rules",
}


def resolve(route: str) -> tuple[Screen, tuple[str, ...]]:
    """The screen with the longest matching route, and the rest of the path."""
    parts = tuple(part for part in route.removeprefix("#").split("/") if part)
    size = next(size for size in (2, 1, 0) if "/".join(parts[:size]) in ROUTES)
    module = import_module(f"soria.ui.{ROUTES['/'.join(parts[:size])]}")
    return cast(Screen, module), parts[size:]
