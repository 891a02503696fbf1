"""The end: the envelope is opened, then the town is cleaned up."""

from htpy import Element, Node, div, h2, li, p, span, ul

from soria.core.language import t
from soria.mystery.log import Accusation
from soria.mystery.moves import Trio
from soria.mystery.words import card_name, full_name
from soria.play.mystery import events
from soria.play.mystery.scene import Scene
from soria.ui.mystery import log
from soria.ui.mystery.picker import claim
from soria.ui.mystery.surround import Surround
from soria.ui.mystery.town import place_picture
from soria.ui.parts.audio import heard
from soria.ui.parts.cards import card_face
from soria.ui.parts.controls import button
from soria.ui.parts.page import page, speech
from soria.ui.parts.pictures import picture

#: The rest is sorted or taken back: a battery must not be seen going into a dustbin.
PLAIN_RUBBISH = ("gum", "butt")


def view(scene: Scene, cleaned: bool, surround: Surround) -> Node:
    envelope = scene.view.envelope
    assert envelope
    return page(
        t("mystery.title"),
        _clean_town(scene, envelope, surround.onward) if cleaned else _verdict(scene, envelope),
        name="soria-reveal",
        tools=log.opener(),
        over=log.over(scene),
    )


def _verdict(scene: Scene, envelope: Trio) -> Node:
    winner = scene.view.table.winner
    title: Node = picture("envelope"), t("mystery.end.nobody")
    if winner is not None:
        wins = t("mystery.end.wins", name=scene.name(winner))
        title = picture(scene.seating.animals[winner]), wins, picture("trophy")
    sound = heard("victory" if winner in scene.seating.people else "card")
    wrong = [entry for entry in scene.view.log if isinstance(entry, Accusation) and not entry.right]
    return (
        h2(".verdict", sound, data_announce=True)[title],
        div(".trio.opened")[map(card_face, envelope)],
        p(".claim", data_announce=True)[claim("reveal", envelope)],
        bool(wrong)
        and ul(".mistakes", aria_label=t("mystery.end.mistakes"))[
            (_mistake(scene, accusation, envelope) for accusation in wrong)
        ],
        div(".row.centred")[
            _reviews(scene),
            button(t("mystery.end.clean"), events.CleanTown(), icon="recycle", look="primary"),
        ],
    )


def _mistake(scene: Scene, accusation: Accusation, envelope: Trio) -> Element:
    return li(".panel")[
        picture(scene.seating.animals[accusation.seat], scene.name(accusation.seat)),
        (
            span(class_={"missed": card not in envelope})[
                picture(card, card_name(card)),
                card not in envelope and picture("cross", t("mystery.end.missed")),
            ]
            for card in accusation.cards or ()
        ),
    ]


def _clean_town(scene: Scene, envelope: Trio, onward: Node) -> Node:
    who, what, where = envelope
    story = t("mystery.end.story", who=full_name(who))
    return (
        div(class_=["cleanup", f"at-{where}"], role="img", aria_label=story)[
            picture("bird", look="cleanup-bird"),
            picture("rainbow", look="cleanup-rainbow"),
            place_picture(where),
            picture("smog", look="cleanup-smog"),
            picture("bin" if what in PLAIN_RUBBISH else "recycle", look="cleanup-bin"),
            picture(who, look="cleanup-culprit"),
            picture(what, look="cleanup-litter"),
            picture("flower", look="cleanup-flower"),
        ],
        speech(
            span[t(f"mystery.fact.{what}")],
            " ",
            span(".deed")[t(f"mystery.deed.{what}")],
            mood="happy",
            aside=card_face(what),
        ),
        div(".row.centred")[_reviews(scene), onward],
    )


def _reviews(scene: Scene) -> Node:
    animals, is_shared = scene.seating.animals, len(scene.people) > 1

    def opener(seat: int, label: str, icon: str) -> Node:
        return button(label, events.OpenReview(seat), icon=icon, look="help", bare=is_shared)

    if not is_shared:
        return [opener(seat, t("coach.review.mine"), "magnifier") for seat in scene.people]
    return div(".reviews", role="group", aria_labelledby="reviews-title")[
        span("#reviews-title")[t("coach.review.whose")],
        (opener(seat, scene.name(seat), animals[seat]) for seat in scene.people),
    ]
