"""The frame around the teacher's pages."""

from htpy import Element, Node, div, input

from soria.classroom.pupils import MAX_NAME
from soria.classroom.school_class import SchoolClass
from soria.core.language import t
from soria.ui import routes
from soria.ui.parts.controls import link
from soria.ui.parts.events import on_input
from soria.ui.parts.page import page
from soria.ui.pupils.events import TypeName


def class_name(school_class: SchoolClass) -> str:
    """With its year, since next year's may have the same name."""
    name, year = school_class.name, school_class.year
    name = name or t("classes.unnamed" if school_class.id else "classes.none")
    return f"{name} ({year}–{year + 1})" if year else name


def class_title(school_class: SchoolClass) -> str:
    count = len(school_class.pupils if school_class.id else school_class.guests)
    return f"{class_name(school_class)} · {t('class.count', count=count)}"


def class_name_field(name: str) -> Node:
    typing = on_input(TypeName())
    return input("#class-name", typing, value=name, maxlength=MAX_NAME, autocomplete="off")


def class_switch(school_class: SchoolClass) -> Element:
    """Says which class the page is about, and leads to the others."""
    return div(".class-switch")[link(class_title(school_class), routes.Classes(), icon="people")]


def teacher_page(
    title: str,
    *content: Node,
    name: str,
    back: routes.Route | None = None,
    tools: Node = None,
    over: Node = None,
) -> Node:
    """A `page` that scrolls, with `content` in one column. On paper only the content is left."""
    column = div(".column.teacher-column")[content]
    return page(
        title,
        column,
        name=name,
        colour="blue",
        back=back or routes.Teacher(),
        tools=tools,
        scrolls=True,
        over=over,
    )
