"""The paper itself. Its width is A4's and its height is Letter's, so that it fits both."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from htpy import Element, Node, b, div, h2, header, p, section, small, span

from soria.core.events import Event
from soria.core.language import t
from soria.course.exercise import Words
from soria.course.outline import COURSES
from soria.ui import routes
from soria.ui.paper.events import SetCourse
from soria.ui.parts.controls import choice, print_button
from soria.ui.parts.text import marked_up
from soria.ui.teacher.frame import teacher_page

T = TypeVar("T")

#: The game that each course is built on, and credits.
GAME_OF = {"deduction": "soria", "programming": "objectif"}
BOTH_GAMES = "both"


def preview(title: str, options: Node, papers: Node, *, back: routes.Route) -> Node:
    """A screen with the options, and under them exactly what will be printed."""
    return teacher_page(
        title,
        div(".paper-options.no-print")[options, p[t("paper.how")]],
        div(".papers", tabindex=0, role="group", aria_label=t("paper.preview"))[papers],
        name="paper",
        back=back,
        tools=print_button(t("paper.print"), "primary"),
    )


def option(
    label: str, values: Iterable[tuple[T, Node]], chosen: T, event: Callable[[T], Event]
) -> Element:
    return div(".paper-option")[b[label], choice(label, values, chosen, event)]


def course_option(chosen: str) -> Element:
    courses = [(each, t(f"course.{each}.title")) for each in COURSES]
    return option(t("paper.school"), courses, chosen, SetCourse)


def whole_page(title: str, game: str, *content: Node, about: str = "") -> Element:
    """Exactly one page."""
    return section(".paper.one-page")[
        _head(title, game), about and p(".paper-about")[about], content
    ]


def booklet(title: str, game: str, *content: Node) -> Element:
    """Starts a page, and takes as many as it needs."""
    return section(".paper.booklet")[_head(title, game), content]


def labelled(label: str, text: Words | str) -> Element:
    return p[b[label], " ", marked_up(str(text))]


def blank(label: str) -> Element:
    return span(".paper-blank")[label]


def ruled(lines: int) -> Element:
    return div(".paper-ruled")[(div for _ in range(lines))]


def tick_box() -> Element:
    return span(".paper-box")


def pages_of(pieces: Sequence[Node], per_page: int) -> list[Sequence[Node]]:
    return [pieces[first : first + per_page] for first in range(0, len(pieces), per_page)]


def _head(title: str, game: str) -> Element:
    return header(".paper-head")[h2[title], small[t(f"paper.credit.{game}")]]
