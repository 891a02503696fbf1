"""The home screen. It is also rendered at build time, to show before Python has loaded."""

from dataclasses import dataclass

from htpy import Element, Node, a, div, h1, header, main, nav, p, span
from markupsafe import Markup

from soria.classroom.pupils import Team
from soria.core.language import current_language, t
from soria.course import library
from soria.course.progress import PROGRESS, Progress
from soria.ui.assignment import offer
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import Colour, meter
from soria.ui.parts.pictures import picture
from soria.ui.pupils.badge import team_link
from soria.ui.screen import Context, Event

_HILLS = Markup(
    '<svg class="hills" viewBox="0 0 1024 100" preserveAspectRatio="none" aria-hidden="true">'
    '<path fill="#bfe3a0" d="M0 34Q200 2 440 42T860 46Q950 30 1024 14V100H0Z"/>'
    '<path fill="#7cc6ee" d="M860 46Q940 36 1024 42V100H900Z"/>'
    '<path fill="#fff8e7" d="M0 90Q512 56 1024 94V101H0Z"/></svg>'
)
_SKY = ("cloud", "cloud", "sun")
_TOWN = ("factory", "suburb", "tree", "gary", "teddy", "pico", "school", "tree", "port")


@dataclass(frozen=True)
class Home:
    team: Team
    progress: Progress
    assigned: offer.Offer | None


def start(context: Context) -> Home:
    if context.path:
        context.go("#/", replace=True)
    return Home(context.team, context.store.load(PROGRESS) or Progress(), offer.offer(context))


def update(state: Home, event: Event, context: Context) -> Home:
    return state


def view(state: Home) -> Node:
    return div("#home-page.home-page")[
        header(".hero")[
            _HILLS,
            div(".sky")[map(picture, _SKY)],
            div(".skyline")[map(picture, _TOWN)],
            div(".bar")[
                team_link(state.team),
                div(".tools")[
                    link(t("home.code"), "#/code", icon="key"),
                    link(t("settings.title"), "#/settings", icon="gear", bare=True),
                    _language_button(),
                ],
            ],
            h1["Soria"],
            p[t("home.motto")],
        ],
        main(tabindex=-1)[
            nav(".doors", aria_label=t("home.doors"))[
                state.assigned is not None and offer.door(state.assigned),
                _school("deduction", "violet", "magnifier", state.progress),
                _school("programming", "blue", "robot", state.progress),
                _door("#/soria", "green", "die", t("home.soria"), t("home.soria-about")),
                _door(
                    "#/objectif", "rust", "car-side", t("home.objectif"), t("home.objectif-about")
                ),
            ],
            div(".home-foot")[
                _offline_mark(),
                link(t("home.companion"), "#/sheet", icon="sheet"),
                link(t("home.grown-ups"), "#/teacher", icon="teacher"),
            ],
        ],
    ]


def _school(course: str, colour: Colour, icon: str, progress: Progress) -> Element:
    chapters = library.headings(course)
    total = sum(len(chapter.exercise_ids) for chapter in chapters)
    done = total - sum(len(progress.left_in(chapter)) for chapter in chapters)
    current = progress.next_chapter(chapters)
    about = t("home.next", title=current.title) if done and current else t(f"course.{course}.about")
    score = span(".door-progress")[
        meter(done, total), picture("star", t("map.stars")), progress.stars_in(chapters)
    ]
    return _door(f"#/learn/{course}", colour, icon, t(f"course.{course}.title"), about, score)


def _door(
    route: str, colour: Colour, icon: str, title: str, about: str, more: Node = None
) -> Element:
    return a(class_=["door", colour], href=route)[
        picture(icon), span(".door-text")[span(".door-title")[title], span[about], more]
    ]


def _language_button() -> Element:
    other = "en" if current_language() == "fr" else "fr"
    return span(lang=other)[button(t("home.other-language"), ("shell:language", other))]


def _offline_mark() -> Element:
    """The style sheet shows the line that matches `data-offline` on the page."""
    return div(".offline-mark")[
        span(".when-ready")[picture("offline"), t("home.offline-ready")],
        span(".when-unavailable")[picture("warning"), t("home.offline-unavailable")],
        div(".when-fragile")[link(t("install.short"), "#/install", icon="warning")],
    ]
