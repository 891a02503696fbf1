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
    CLASS_PAGE,
    IMPORT_PAGE,
    SETUP_PAGE,
    TEACHER,
    class_title,
    teacher_page,
)
from soria.ui.teacher.install import fragile_storage_note

#: Each group's tiles: a name, a picture and a route. The name gives the keys of a tile's words.
TILES = {
    "teach": (
        ("assign", "target", "#/teacher/assign"),
        ("project", "eye", "#/teacher/project"),
        ("results", "sheet", "#/teacher/results"),
        ("send", "camera", "#/teacher/send"),
    ),
    "prepare": (
        ("guide", "book", "#/teacher/guide"),
        ("print", "printer", "#/print"),
        ("make-case", "magnifier", "#/teacher/editor/deduction"),
        ("make-board", "puzzle", "#/teacher/editor/programming"),
    ),
    "keep": (
        ("class", "people", CLASS_PAGE),
        ("setup", "tablet", SETUP_PAGE),
        ("sound", "speaker", "#/teacher/sound"),
        ("backup", "save", BACKUP_PAGE),
    ),
}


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
        div(".teacher-groups")[map(_group, TILES)],
        name="teacher",
        back="#/",
        tools=[
            bool(state.school_class.pupils)
            and p(".teacher-class")[class_title(state.school_class)],
            link(t("teacher.tile.privacy"), "#/teacher/privacy", icon="lock"),
        ],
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
    return section[h2[t(f"teacher.group.{group}")], (_tile(*tile) for tile in TILES[group])]


def _tile(name: str, icon: str, route: str) -> Element:
    return a(".button.teacher-tile", href=route)[
        picture(icon), span[b[t(f"teacher.tile.{name}")], small[t(f"teacher.about.{name}")]]
    ]
