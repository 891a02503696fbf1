"""The teacher's home: `#/teacher`."""

from dataclasses import dataclass

from htpy import Element, Node, a, b, div, h2, p, section, small, span

from soria.classroom.school_class import SchoolClass
from soria.core.language import t
from soria.ui.parts.controls import link
from soria.ui.parts.pictures import picture
from soria.ui.screen import Context, Event
from soria.ui.teacher.backup import backup_age, is_due, last_backup
from soria.ui.teacher.frame import (
    BACKUP_PAGE,
    IMPORT_PAGE,
    SETUP_PAGE,
    TEACHER,
    class_title,
    teacher_page,
)
from soria.ui.teacher.install import fragile_storage_note

GROUPS = ("prepare", "teach", "keep")

#: Group, name, picture and route. The name gives the keys of the title and of the line under it.
TILES = (
    ("prepare", "class", "people", "#/teacher/class"),
    ("prepare", "setup", "tablet", "#/teacher/setup"),
    ("prepare", "sound", "speaker", "#/teacher/sound"),
    ("prepare", "guide", "book", "#/teacher/guide"),
    ("prepare", "print", "printer", "#/print"),
    ("prepare", "make-case", "magnifier", "#/teacher/editor/deduction"),
    ("prepare", "make-board", "puzzle", "#/teacher/editor/programming"),
    ("teach", "project", "eye", "#/teacher/project"),
    ("teach", "assign", "target", "#/teacher/assign"),
    ("teach", "results", "sheet", "#/teacher/results"),
    ("teach", "send", "camera", "#/teacher/send"),
    ("keep", "backup", "save", "#/teacher/backup"),
    ("keep", "privacy", "lock", "#/teacher/privacy"),
)


@dataclass(frozen=True)
class Desk:
    school_class: SchoolClass
    backup_age: int | None


def start(context: Context) -> Desk:
    if context.path:
        context.go(TEACHER, replace=True)
    return Desk(context.profiles.school_class(), backup_age(context))


def update(state: Desk, event: Event, context: Context) -> Desk:
    return state


def view(state: Desk) -> Node:
    return teacher_page(
        t("gate.title.teacher"),
        fragile_storage_note(),
        _next_step(state),
        map(_group, GROUPS),
        name="teacher",
        back="#/",
        tools=bool(state.school_class.pupils)
        and p(".teacher-class")[class_title(state.school_class)],
    )


def _next_step(state: Desk) -> Node:
    if not state.school_class.pupils:
        return div(".note.teacher-next")[
            p[t("teacher.begin")],
            link(t("import.title"), IMPORT_PAGE, icon="folder", look="primary"),
            link(t("teacher.this-tablet"), f"{SETUP_PAGE}/check", icon="tablet"),
        ]
    return (
        is_due(state.backup_age)
        and div(".note.help.teacher-next")[
            p[last_backup(state.backup_age)], link(t("backup.save"), BACKUP_PAGE, icon="save")
        ]
    )


def _group(group: str) -> Node:
    tiles = [_tile(*tile) for each, *tile in TILES if each == group]
    return bool(tiles) and section[h2[t(f"teacher.group.{group}")], div(".teacher-tiles")[tiles]]


def _tile(name: str, icon: str, route: str) -> Element:
    return a(".button.teacher-tile", href=route)[
        picture(icon), span[b[t(f"teacher.tile.{name}")], small[t(f"teacher.about.{name}")]]
    ]
