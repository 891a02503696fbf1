"""The page of a review: proof or luck, when all could be known, and the clues missed."""

from htpy import Element, Node, b, button, div, h2, li, ol, p, section, span, ul

from soria.core.language import t
from soria.deduction.review import Missed
from soria.deduction.sheet import exact_sheet
from soria.ui.mystery.recap import Recap
from soria.ui.parts import controls
from soria.ui.parts.cards import card_face
from soria.ui.parts.events import on_tap
from soria.ui.parts.page import page
from soria.ui.parts.pictures import picture
from soria.ui.parts.text import said
from soria.ui.sheet import help

#: By how the accusation turned out, if there was one.
BADGES = {"proof": "medal", "luck": "die", "wrong": "thinking", "none": "magnifier"}


def view(recap: Recap) -> Element:
    assert recap.view.seat is not None
    return page(
        t("coach.review.title", name=recap.seating.names[recap.view.seat]),
        div(".recap")[
            _badge(recap, recap.seating.animals[recap.view.seat]), _known(recap), _missed(recap)
        ],
        controls.button(t("mystery.do.done"), ("reviewed",), icon="check", look="primary"),
        name="soria-reveal",
        over=help.dialog(recap.help, recap.inquiry),
    )


def _badge(recap: Recap, animal: str) -> Element:
    accusation = recap.review.accusation
    verdict = accusation.verdict if accusation else "none"
    return section(class_=["panel", "recap-badge", f"by-{verdict}"])[
        picture(animal),
        div(data_announce=True)[
            h2[t(f"coach.badge.{verdict}")],
            p[said(accusation.text) if accusation else t("coach.review.no-accusation")],
        ],
        picture(BADGES[verdict], look="recap-prize"),
    ]


def _known(recap: Recap) -> Element:
    proved = exact_sheet(recap.record).envelope
    return section(".panel")[
        h2[picture("bulb"), t("coach.review.known")],
        p[said(recap.review.text)],
        _timeline(recap),
        div(".trio")[
            (
                div[
                    card_face(card, ("prove", card), lit=card in proved),
                    t("coach.review.proved" if card in proved else "coach.review.unproved"),
                ]
                for card in recap.view.envelope or ()
            )
        ],
        p(".recap-invite")[t("coach.review.tap-card")],
    ]


def _timeline(recap: Recap) -> Node:
    known, accusation = recap.review.known, recap.review.accusation
    stops = [(0, "flag", t("coach.review.start"))]
    if known:
        stops.append((known.turn, "bulb", t("coach.review.all-clues")))
    if accusation:
        stops.append((accusation.turn, "envelope", t("coach.review.accused")))
    else:
        stops.append((recap.view.table.turn, "hourglass", t("coach.review.end")))
    return ol(".recap-line")[
        (
            li[picture(icon), b[label], turn > 0 and t("coach.review.turn", turn=turn)]
            for turn, icon, label in sorted(stops, key=lambda stop: stop[0])
        )
    ]


def _missed(recap: Recap) -> Element:
    missed = recap.review.missed
    if not missed:
        return section(".panel.recap-clean")[
            picture("guide-happy"), h2[t("coach.review.none-missed")]
        ]
    return section(".panel")[
        h2[picture("magnifier"), t("coach.review.missed", count=len(missed))],
        ul(".recap-missed")[(_clue(index, clue) for index, clue in enumerate(missed))],
        p(".recap-invite")[t("coach.review.tap-clue")],
    ]


def _clue(index: int, clue: Missed) -> Element:
    return li[
        button(".button", on_tap(("missed", index)), type="button")[
            picture(clue.mark.card), span[said(clue.text)], picture("next")
        ]
    ]
