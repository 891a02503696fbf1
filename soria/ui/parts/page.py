"""The frame around every screen, and the boxes that go in it."""

from typing import Literal

from htpy import Element, Node, div, h1, h2, header, main, p, section, span

from soria.core.events import Event
from soria.core.language import t
from soria.core.tone import Tone
from soria.ui import routes
from soria.ui.parts.audio import heard, listen_button
from soria.ui.parts.controls import button, link
from soria.ui.parts.hand import hand_button, hand_sign
from soria.ui.parts.pictures import picture
from soria.ui.parts.playing import who_plays
from soria.ui.parts.regions import SLOT, region, skeleton

Colour = Literal["violet", "blue", "green", "rust"]


def page(
    title: str,
    *content: Node,
    name: str,
    colour: Colour = "green",
    back: routes.Route = routes.HOME,
    tools: Node = None,
    scrolls: bool = False,
    over: Node = None,
    says_who: bool = True,
    subtitle: Node = None,
) -> Node:
    """A bar, and under it `content`, which must fit the screen unless it `scrolls`.

    `name` is the page's CSS class, with "-page" after it. `over` is a `dialog`, if one is open.
    The bar says who is playing, unless the page has its own way to.
    """
    covered, sign = bool(over), hand_sign()
    heading = says_who and who_plays(), subtitle
    bar = _bar(title, back, heading, sign, (tools, hand_button()), covered)
    return _page(name, colour, bool(sign), scrolls, covered).fill(bar, content, over)


@skeleton(8)
def _page(name: str, colour: Colour, is_hand_up: bool, scrolls: bool, covered: bool) -> Element:
    return div(id=f"{name}-page", class_=["page", f"{name}-page", colour, {"hand-up": is_hand_up}])[
        SLOT,
        main(class_={"scrolls": scrolls}, inert=covered, tabindex=0 if scrolls else -1)[SLOT],
        SLOT,
    ]


@region()
def _bar(
    title: str, back: routes.Route, subtitle: Node, sign: Node, tools: Node, covered: bool
) -> Element:
    label, icon = (t("common.home"), "home") if back == routes.HOME else (t("common.back"), "back")
    return header(".bar", inert=covered)[
        link(label, back, icon=icon, bare=True),
        div(class_=["bar-title", {"unseen": bool(sign)}])[h1[title], subtitle],
        sign,
        div(".tools")[tools],
    ]


def dialog(title: str, *content: Node, close: Event | None = None, wide: bool = False) -> Element:
    """Give it to `page` as `over`. Escape sends `close`."""
    return div("#dialog.veil")[
        section(
            class_=["dialog", {"wide": wide}],
            role="dialog",
            aria_modal="true",
            aria_labelledby="dialog-title",
            tabindex=-1,
        )[
            div(".dialog-head")[
                h2("#dialog-title")[title],
                close is not None
                and span(data_escape=True)[
                    button(t("common.close"), close, icon="close", bare=True)
                ],
            ],
            div(".dialog-body", tabindex=0)[content],
        ]
    ]


def speech(
    *content: Node, mood: Literal["", "happy", "thinking"] = "", aside: Node = None
) -> Element:
    """The guide says something. Screen readers hear it when it changes."""
    guide = picture(f"guide-{mood}" if mood else "guide", look="guide")
    return div(".speech.panel")[guide, p(data_announce=True)[content], listen_button(), aside]


def note(tone: Tone, *content: Node) -> Element:
    """An answer to what the child just did. Screen readers hear it when it changes."""
    icon = {"plain": "magnifier", "good": "party", "wrong": "thinking", "help": "bulb"}[tone]
    return div(sound_of(tone), class_=["note", tone])[
        picture(icon), p(data_announce=True)[content], listen_button()
    ]


def sound_of(tone: Tone) -> dict[str, str]:
    return heard("success") if tone == "good" else heard("mistake") if tone == "wrong" else {}


def stars(count: int, out_of: int = 3) -> Element:
    return span(".stars", role="img", aria_label=t("common.stars", count=count, total=out_of))[
        (picture("star" if index < count else "star-empty") for index in range(out_of))
    ]


def meter(done: int, total: int) -> Element:
    label = t("common.done", count=done, total=total)
    return span(
        ".meter", style=f"--share: {done / max(total, 1):.0%}", role="img", aria_label=label
    )
