"""The page of a game: the town and the prompt, beside the viewer's sheet and hand."""

from dataclasses import replace

from htpy import Element, Node, div, h2, li, p, section, span, ul

from soria.core.language import t
from soria.mystery.deck import Card
from soria.play.mystery import coach, events
from soria.play.mystery.aid import Aid
from soria.play.mystery.help import advised
from soria.play.mystery.scene import Scene
from soria.play.sheet.events import AskWhy, CycleCell
from soria.play.sheet.help import Help
from soria.play.sheet.help import light as help_light
from soria.play.sheet.notes import Notes
from soria.ui.mystery import answers, log, picker, prompt, town
from soria.ui.mystery.surround import Surround
from soria.ui.parts.audio import secret
from soria.ui.parts.cards import card_face
from soria.ui.parts.controls import button
from soria.ui.parts.page import page
from soria.ui.parts.pictures import picture
from soria.ui.parts.regions import SLOT, region, skeleton
from soria.ui.sheet import grid, help

#: How much of the log stands in for the sheet while all may watch.
LATEST = 5


def view(scene: Scene, surround: Surround) -> Node:
    remark, is_table = coach.remark(scene), scene.is_linked and not scene.people
    return page(
        _title(scene),
        _tabletop(bool(scene.view.guided), is_table).fill(
            _table(_without_sheet(scene), remark), _side(scene, remark)
        ),
        scene.seating.shared and scene.view.seat is not None and secret(),
        name="soria-game",
        tools=(help.buttons(scene.own.help, scene.help_level), log.opener(), surround.tools),
        over=help.dialog(scene.own.help, scene.inquiry) or log.over(scene) or surround.over,
        says_who=not scene.is_linked,
        subtitle=scene.is_linked and _own_pawn(scene),
    )


@skeleton()
def _tabletop(is_guided: bool, is_table: bool) -> Element:
    return div(class_=["tabletop", {"guided": is_guided, "for-all": is_table}])[SLOT, SLOT]


def _own_pawn(scene: Scene) -> Node:
    """On several devices a player is given a pawn, which may not be their own animal."""
    if (seat := scene.view.seat) is None:
        return None
    words = t("linked-soria.you-are", name=scene.name(seat))
    return p(".who-plays")[picture(scene.seating.animals[seat]), span[words]]


def _title(scene: Scene) -> str:
    if scene.owner is not None:
        return t("mystery.your-turn", name=scene.name(scene.owner))
    return t("mystery.their-turn", name=scene.name(scene.player))


def _without_sheet(scene: Scene) -> Scene:
    """Of help, the town and the prompt show only advice, and that a box is to be pointed at."""
    own, aid = scene.own, Aid(techniques=scene.own.aid.techniques)
    help = own.help if advised(scene) else Help(pointing=own.help.pointing)
    return replace(scene, own=replace(own, notes=Notes(), aid=aid, help=help))


@region()
def _table(scene: Scene, remark: coach.CoachRemark | None) -> Node:
    """All that a mark on the sheet leaves as it was."""
    return _stage(scene), prompt.view(scene, remark)


@region(name="stage")
def _stage(scene: Scene) -> Node:
    over_town = _over_town(scene)
    return town.view(scene, covered=bool(over_town)), over_town


def _over_town(scene: Scene) -> Node:
    if scene.own.composition:
        return picker.view(scene, scene.own.composition)
    if question := scene.question:
        return answers.view(scene, question)
    if scene.narrates("right"):
        return answers.right_view(scene)
    return answers.wrong_view(scene) if scene.narrates("wrong") else None


def _side(scene: Scene, remark: coach.CoachRemark | None) -> Node:
    if scene.view.seat is None:
        return _for_onlookers(scene)
    sheet = scene.sheet
    light = help_light(scene.own.help, scene.own.notes, sheet)
    light = replace(light, rows=scene.question.cards if scene.question else ())
    if remark and remark.cell:
        light = replace(light, targets=[remark.cell])
    tap = AskWhy if scene.own.help.pointing else CycleCell
    return _sheet_and_hand(scene.view.hand).fill(grid.view(scene.own.notes, sheet, light, tap=tap))


@skeleton()
def _sheet_and_hand(cards: tuple[Card, ...]) -> Node:
    faces = (li[card_face(card)] for card in cards)
    return (
        section("#own-sheet.side.panel")[SLOT],
        ul("#hand.holding.panel", aria_label=t("mystery.hand"))[faces],
    )


def _for_onlookers(scene: Scene) -> Node:
    animals, people = scene.seating.animals, scene.people
    if scene.is_linked and not people:
        return _for_the_room(scene)
    return (
        section("#latest.side.panel.latest")[h2[t("mystery.journal")], log.view(scene, LATEST)],
        div("#visits.holding.panel.visits")[
            bool(people) and h2[t("mystery.visit")],
            (
                button(scene.name(seat), events.Visit(seat), icon=animals[seat], bare=True)
                for seat in people
            ),
        ],
    )


def _for_the_room(scene: Scene) -> Node:
    """On a device that has no seat, such as a projector's."""
    table = scene.view.table
    players = (
        li(class_={"playing": seat == scene.player, "out": seat in table.out})[
            picture(animal), span[scene.name(seat)]
        ]
        for seat, animal in enumerate(scene.seating.animals)
    )
    return (
        section("#latest.side.panel.latest")[h2[t("mystery.journal")], log.view(scene, 2 * LATEST)],
        ul("#players.round-table.panel")[players],
    )
