"""Which screen answers which address. A screen's code is imported when it first opens."""

import re
from importlib import import_module
from typing import cast

from soria.ui.screen import Screen

HOME = "#/"

ROUTES = {
    "": "home",
    "assigned": "assignment.screen",
    "assignment": "assignment.receive",
    "code": "code",
    "editor": "editor.screen",
    "install": "teacher.install",
    "learn": "course.map",
    "lesson": "course.player",
    "objectif": "objectif.setup",
    "objectif/first": "objectif.guided",
    "objectif/play": "objectif.screen",
    "objectif/rules": "objectif.rules",
    "playground": "practice.playground",
    "practice": "practice.screen",
    "print": "paper.menu",
    "print/certificate": "paper.certificate",
    "print/game": "paper.kit_screen",
    "print/sheet": "paper.worksheet_screen",
    "progress": "pupils.progress",
    "pupils": "pupils.choose",
    "settings": "pupils.comfort",
    "sheet": "companion.screen",
    "soria": "mystery.screen",
    "soria/rules": "mystery.rules",
    "teacher": "teacher.home",
    "teacher/assign": "teacher.assign",
    "teacher/backup": "teacher.backup",
    "teacher/class": "teacher.class_list",
    "teacher/give": "teacher.assign_give",
    "teacher/guide": "paper.guide",
    "teacher/editor": "teacher.editor",
    "teacher/project": "teacher.projector.screen",
    "teacher/import": "teacher.importing",
    "teacher/join": "teacher.join",
    "teacher/privacy": "teacher.privacy",
    "teacher/results": "teacher.results",
    "teacher/send": "teacher.results_send",
    "teacher/setup": "teacher.setup",
    "teacher/sound": "teacher.sound",
}


def parts_of(route: str) -> tuple[str, ...]:
    """Without the tracking suffix that some mail and chat apps add to links."""
    path = route.removeprefix("#").partition("?")[0]
    return tuple(part for part in path.split("/") if part)


def route_in(link: str) -> str | None:
    """The screen that a link opens, whichever copy of the site it names.

    >>> route_in("Pour lundi : https://ailleurs.example/#/learn/deduction merci")
    '#/learn/deduction'
    """
    found = re.search(r"#/\S*", link)
    parts = parts_of(found[0]) if found else ()
    is_ours = found and any("/".join(parts[:size]) in ROUTES for size in (1, 2))
    return f"#/{'/'.join(parts)}" if is_ours else None


def resolve(route: str) -> tuple[Screen, tuple[str, ...]]:
    """The screen with the longest matching route, and the rest of the path."""
    parts = parts_of(route)
    size = next(size for size in (2, 1, 0) if "/".join(parts[:size]) in ROUTES)
    module = import_module(f"soria.ui.{ROUTES['/'.join(parts[:size])]}")
    return cast(Screen, module), parts[size:]
