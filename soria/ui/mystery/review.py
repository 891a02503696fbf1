"""The page of a review: proof or luck, when all could be known, and the clues missed."""

from htpy import Element, Node, b, div, h2, li, ol, p, section, span, ul

from soria.core.language import t
from soria.deduction.review import Missed
from soria.deduction.sheet import exact_sheet
from soria.play.mystery import events
from soria.play.mystery.credit import Credit
from soria.play.mystery.review import ReviewState, Stop
from soria.play.sheet.inquiry import Inquiry
from soria.ui.mystery import log
from soria.ui.parts.cards import card_face
from soria.ui.parts.controls import button, tappable
from soria.ui.parts.page import dialog, page
from soria.ui.parts.pictures import picture
from soria.ui.parts.text import said
from soria.ui.sheet import help

#: By how the accusation turned out, if there was one.
BADGES = {"proof": "medal", "luck": "die", "wrong": "thinking", "none": "magnifier"}
STOPS = {"all-clues": "bulb", "accused": "envelope", "end": "hourglass"}


def view(state: ReviewState) -> Node:
    assert state.view.seat is not None
    animal = state.view.seating.animals[state.view.seat]
    return page(
        t("coach.review.title", name=state.view.seating.names[state.view.seat]),
        div(".recap")[
            _badge(state, animal),
            _shares(state.credit, animal),
            _known(state),
            _missed(state),
        ],
        button(t("mystery.do.done"), events.CloseReview(), icon="check", look="primary"),
        name="soria-reveal",
        over=_log(state, state.stop) if state.stop else help.dialog(state.help, state.inquiry),
    )


def _badge(state: ReviewState, animal: str) -> Element:
    accusation = state.findings.accusation
    verdict = accusation.verdict if accusation else "none"
    odds = accusation.odds_text if accusation else None
    return section(class_=["panel", "recap-badge", f"by-{verdict}"])[
        picture(animal),
        div(data_announce=True)[
            h2[t(f"coach.badge.{verdict}")],
            p[said(accusation.text) if accusation else t("coach.review.no-accusation")],
            odds is not None and p[said(odds)],
        ],
        picture(BADGES[verdict], look="recap-prize"),
    ]


def _known(state: ReviewState) -> Element:
    proved = exact_sheet(state.record).envelope
    return section(".panel")[
        h2[picture("bulb"), t("coach.review.known")],
        p[said(state.findings.text)],
        _timeline(state),
        div(".trio")[
            (
                div[
                    card_face(card, events.Prove(card), lit=card in proved),
                    t("coach.review.proved" if card in proved else "coach.review.unproved"),
                ]
                for card in state.view.envelope or ()
            )
        ],
        p(".recap-invite")[t("coach.review.tap-card")],
    ]


def _timeline(state: ReviewState) -> Node:
    start = li[picture("flag"), b[t("coach.review.start")]]
    return ol(".recap-line")[start, map(_stop, state.stops)]


def _stop(stop: Stop) -> Element:
    key = "coach.review.line" if stop.name == "all-clues" else "coach.review.after-line"
    return li[
        tappable(events.OpenStop(stop.name))[
            picture(STOPS[stop.name]),
            b[t(f"coach.review.{stop.name}")],
            stop.line > 0 and span[t(key, line=stop.line)],
        ]
    ]


def _log(state: ReviewState, stop: Stop) -> Element:
    """It ends at the stop, so that line comes first."""
    inquiry = Inquiry(state.whole_record, state.view.seating.animals)
    lit = [stop.line - 1] if stop.name == "all-clues" else []
    lines = log.listing(stop.log, state.view.seating, inquiry, lit=lit)
    return dialog(t("coach.review.log"), lines, close=events.OpenStop(None))


def _shares(credit: Credit, animal: str) -> Element:
    """Who wrote what on the sheet."""
    own, helped, by_app = len(credit.own), len(credit.helped), len(credit.by_app)
    nothing = t("coach.review.none-proved" if credit.took_notes else "coach.review.no-notes")
    return ul(".panel.recap-shares", aria_label=t("coach.review.shares"))[
        (own > 0 or not helped)
        and li[picture(animal), t("coach.review.own", count=own) if own else nothing],
        helped > 0 and li[picture("bulb"), t("coach.review.helped", count=helped)],
        by_app > 0 and li[picture("guide"), t("coach.review.by-app", count=by_app)],
    ]


def _nothing_missed(state: ReviewState) -> Node:
    credit, accusation = state.credit, state.findings.accusation
    if accusation is None or accusation.verdict != "proof":
        if credit.own:
            return picture("guide-happy"), h2[t("coach.review.none-missed")]
        return picture("guide"), h2[t("coach.review.none-to-miss")]
    # After a proof the sheet is not looked at, so it cannot be praised.
    return (
        picture("guide-happy"),
        h2[t("coach.review.all-found" if credit.found_all else "coach.review.all-proved")],
        bool(credit.techniques)
        and [
            p[t("coach.review.your-part")],
            ul(".recap-ideas")[(li[said(each.label)] for each in credit.techniques)],
        ],
    )


def _missed(state: ReviewState) -> Element:
    missed = state.findings.missed
    if not missed:
        return section(".panel.recap-clean")[_nothing_missed(state)]
    return section(".panel")[
        h2[picture("magnifier"), t("coach.review.missed", count=len(missed))],
        ul(".recap-missed")[(_clue(index, clue) for index, clue in enumerate(missed))],
        p(".recap-invite")[t("coach.review.tap-clue")],
    ]


def _clue(index: int, clue: Missed) -> Element:
    return li[
        tappable(events.ExplainMissed(index), "button")[
            picture(clue.mark.card), span[said(clue.text)], picture("next")
        ]
    ]
