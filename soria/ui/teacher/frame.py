"""The frame around the teacher's pages."""

from htpy import Element, Node, div

from soria.classroom.school_class import SchoolClass
from soria.core.language import t
from soria.ui.parts.page import page

TEACHER = "#/teacher"
CLASS_PAGE = "#/teacher/class"
IMPORT_PAGE = "#/teacher/import"
SETUP_PAGE = "#/teacher/setup"
BACKUP_PAGE = "#/teacher/backup"


def class_title(school_class: SchoolClass) -> str:
    count = t("class.count", count=len(school_class.pupils))
    return f"{school_class.name} · {count}" if school_class.name else count


def teacher_page(
    title: str,
    *content: Node,
    name: str,
    back: str = TEACHER,
    tools: Node = None,
    over: Node = None,
) -> Element:
    """A `page` that scrolls, with `content` in one column. On paper only the content is left."""
    column = div(".column.teacher-column")[content]
    return page(
        title, column, name=name, colour="blue", back=back, tools=tools, scrolls=True, over=over
    )
