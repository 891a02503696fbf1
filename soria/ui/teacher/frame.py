"""The frame around the teacher's pages."""

from htpy import Element, Node, div

from soria.ui.parts.page import page

TEACHER = "#/teacher"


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
