"""The teacher's home: `#/teacher`."""

from dataclasses import dataclass

from htpy import Element, Node, a, b, div, h2, section, small, span

from soria.classroom.school_class import SchoolClass
from soria.core.language import t
from soria.ui.parts.pictures import picture
from soria.ui.screen import Context, Event
from soria.ui.teacher.frame import TEACHER, teacher_page

GROUPS = ("prepare", "teach", "keep")

#: Group, name, picture and route. The name gives the keys of the title and of the line under it.
TILES = (
    ("prepare", "class", "people", "#/teacher/class"),
    ("prepare", "setup", "tablet", "#/teacher/setup"),
    # in class
    # data
    ("keep", "backup", "save", "#/teacher/backup"),
    ("keep", "privacy", "lock", "#/teacher/privacy"),
)


@dataclass(frozen=True)
class Desk:
    school_class: SchoolClass


def start(context: Context) -> Desk:
    if context.path:
        context.go(TEACHER, replace=True)
    return Desk(context.profiles.school_class())


def update(state: Desk, event: Event, context: Context) -> Desk:
    return state


def view(state: Desk) -> Node:
    return teacher_page(t("gate.title.teacher"), map(_group, GROUPS), name="teacher", back="#/")


def _group(group: str) -> Node:
    tiles = [_tile(*tile) for each, *tile in TILES if each == group]
    return bool(tiles) and section[h2[t(f"teacher.group.{group}")], div(".teacher-tiles")[tiles]]


def _tile(name: str, icon: str, route: str) -> Element:
    return a(".button.teacher-tile", href=route)[
        picture(icon), span[b[t(f"teacher.tile.{name}")], small[t(f"teacher.about.{name}")]]
    ]
