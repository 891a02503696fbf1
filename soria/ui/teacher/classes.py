"""The classes of this device: switching, moving up a year, archiving. `#/teacher/classes`"""

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from htpy import Element, Node, b, div, h2, label, li, p, ul

from soria.classroom.pupils import clean_name
from soria.classroom.school_class import NO_CLASS, SchoolClass
from soria.core.language import t
from soria.storage import classes
from soria.ui import routes
from soria.ui.events import Close
from soria.ui.parts.confirming import ask_to_destroy
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import dialog
from soria.ui.pupils.events import TypeName
from soria.ui.screen import Context
from soria.ui.teacher import events
from soria.ui.teacher.frame import class_name_field, class_title, teacher_page


@dataclass(frozen=True)
class State:
    classes: tuple[SchoolClass, ...]
    current: str
    #: The one that is being changed, with its name as typed.
    opened: SchoolClass | None = None
    name: str = ""
    #: The change to it that awaits a confirmation.
    asking: events.Removal | Literal["move-up"] | None = None


def start(route: routes.Classes, context: Context) -> State:
    profiles = context.profiles
    others = profiles.record.directory().school_class(NO_CLASS)
    found = (*classes.classes(profiles), *[others] * bool(others.guests))
    return State(found, profiles.school_class().id)


def update(state: State, event: events.ClassesEvent, context: Context) -> State:
    by_id = {each.id: each for each in state.classes}
    match event:
        case events.ShowClass(class_id):
            if class_id in by_id:
                context.profiles.show_class(class_id)
                context.go(routes.Teacher(), replace=True)
            return state
        case events.OpenClass(class_id):
            opened = by_id.get(class_id)
            return replace(state, opened=opened, name=opened.name if opened else "")
        case TypeName(name):
            return replace(state, name=name)
        case events.AskToRemove(how):
            return replace(state, asking=how)
        case events.MoveUp():
            return replace(state, asking="move-up")
        case Close():
            return replace(state, opened=None, asking=None)
        case events.Save() | events.Archive() | events.Confirm():
            if state.opened:
                _change(state.opened, state, event, context)
            return start(routes.Classes(), context)
        case _:
            assert_never(event)


def _change(opened: SchoolClass, state: State, event: events.ClassChange, context: Context) -> None:
    profiles = context.profiles
    match event:
        case events.Save():
            classes.rename(opened, clean_name(state.name), profiles)
        case events.Archive(is_archived):
            classes.archive(opened, is_archived, profiles)
        case events.Confirm():
            if state.asking == "everywhere":
                classes.erase(opened.everyone, profiles, opened.id)
            elif state.asking == "here":
                classes.remove_from_device(opened, profiles)
            elif state.asking == "move-up":
                classes.move_up(opened, clean_name(state.name), profiles)
        case _:
            assert_never(event)


def view(state: State) -> Node:
    active = [_row(each, state) for each in state.classes if not each.is_archived]
    archived = [_row(each, state) for each in state.classes if each.is_archived]
    new = link(t("classes.new"), routes.ImportClass("new"), icon="plus", look="primary")
    return teacher_page(
        t("classes.title"),
        p[t("classes.about")],
        ul(".column.class-rows")[active],
        div(".row")[new, link(t("setup.scan"), routes.EnterCode(), icon="camera")],
        bool(archived) and [h2[t("classes.archived")], ul(".column.class-rows")[archived]],
        name="classes",
        over=state.opened is not None and _dialog(state.opened, state),
    )


def _dialog(opened: SchoolClass, state: State) -> Element:
    if state.asking == "move-up":
        return _moving_up(opened)
    return _removing(opened, state.asking) if state.asking else _options(opened, state)


def _row(school_class: SchoolClass, state: State) -> Element:
    is_current = school_class.id == state.current
    show = events.ShowClass(school_class.id)
    return li(".panel.row")[
        b[class_title(school_class)],
        button(t("classes.shown" if is_current else "classes.show"), show, pressed=is_current),
        bool(school_class.id)
        and button(t("classes.change"), events.OpenClass(school_class.id), icon="pencil"),
    ]


def _options(opened: SchoolClass, state: State) -> Element:
    field = class_name_field(state.name)
    archive = t("classes.unarchive" if opened.is_archived else "classes.archive")
    return dialog(
        class_title(opened),
        label(".teacher-field")[t("import.class-name"), field],
        div(".row")[
            button(t("classes.rename"), events.Save(), icon="check", look="primary"),
            button(t("classes.move-up"), events.MoveUp(), icon="calendar"),
        ],
        p(".teacher-aside")[t("classes.move-up-means")],
        div(".row")[
            button(archive, events.Archive(not opened.is_archived), icon="folder"),
            button(t("classes.remove.here"), events.AskToRemove("here"), icon="tablet"),
            button(t("classes.remove.everywhere"), events.AskToRemove("everywhere"), icon="trash"),
        ],
        close=Close(),
        wide=True,
    )


def _moving_up(opened: SchoolClass) -> Element:
    return ask_to_destroy(
        class_title(opened),
        p[t("classes.means.move-up")],
        keep=button(t("class.cancel"), Close(), look="primary"),
        destroy=t("classes.move-up"),
        icon="calendar",
        confirm=events.Confirm(),
        close=Close(),
    )


def _removing(opened: SchoolClass, how: events.Removal) -> Element:
    return ask_to_destroy(
        class_title(opened),
        p[t(f"classes.means.{how}")],
        how == "everywhere" and p[t("classes.erase-elsewhere")],
        keep=button(t("class.cancel"), Close(), look="primary"),
        destroy=t(f"classes.remove.{how}"),
        confirm=events.Confirm(),
        close=Close(),
    )
