"""The log: every hypothesis, pass and answer, wrong accusation and lost turn, the latest first."""

from collections.abc import Iterator
from itertools import count

from htpy import Element, Node, div, p

from soria.core.language import t
from soria.mystery.log import Accusation, Hypothesis
from soria.ui.mystery.scene import Scene
from soria.ui.parts.controls import button
from soria.ui.parts.page import dialog
from soria.ui.parts.pictures import picture
from soria.ui.sheet import clues


def opener() -> Node:
    return button(t("mystery.journal"), ("journal",), icon="log")


def over(scene: Scene) -> Node:
    return scene.journal and dialog(t("mystery.journal"), view(scene), close=("journal",))


def view(scene: Scene, most: int | None = None) -> Element:
    lines = [*_lines(scene, most)]
    return div(".journal")[lines or p(".journal-line")[t("mystery.journal.empty")]]


def _lines(scene: Scene, most: int | None) -> Iterator[Element]:
    log, clue = scene.view.log, count(len(scene.view.hypotheses) - 1, -1)
    untold = scene.question if scene.beat and scene.beat.kind == "ask" else None
    for entry in log[::-1][:most]:
        if isinstance(entry, Hypothesis):
            index = next(clue)
            if entry != untold:
                yield clues.view(scene.inquiry, [index])
            continue
        what = ("right" if entry.right else "wrong") if isinstance(entry, Accusation) else "lost"
        yield p(".journal-line")[
            picture(scene.seating.animals[entry.seat]),
            t(f"mystery.journal.{what}", name=scene.name(entry.seat)),
        ]
