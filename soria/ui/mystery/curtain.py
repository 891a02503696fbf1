"""Between two people: names who is next, and holds no secret."""

from htpy import Node, div, h2, p

from soria.core.language import t
from soria.play.mystery import events
from soria.play.mystery.scene import Scene
from soria.ui.mystery import log
from soria.ui.mystery.surround import Surround
from soria.ui.parts.controls import button
from soria.ui.parts.events import after
from soria.ui.parts.page import page
from soria.ui.parts.pictures import picture

#: Someone tapping to hurry the game along must not lift the next player's curtain.
LIFT_AFTER_MS = 700


def view(scene: Scene, surround: Surround) -> Node:
    assert scene.owner is not None
    name, animal = scene.name(scene.owner), scene.seating.animals[scene.owner]
    owes_a_card = scene.owner != scene.player and not scene.visiting
    lift = t("mystery.curtain.lift", name=name)
    return page(
        t("mystery.title"),
        div(id=f"curtain-{animal}", class_=["curtain", f"as-{animal}"])[
            picture(animal, look="curtain-face"),
            h2(data_announce=True)[t("mystery.curtain.pass", name=name)],
            p[
                t("mystery.curtain.answer", name=name)
                if owes_a_card
                else t("mystery.curtain.secret")
            ],
            button(lift, events.Lift(), icon="eye", look="primary", disabled=not scene.may_lift),
            scene.visiting and button(t("mystery.do.cancel"), events.Leave(), icon="back"),
            not scene.may_lift and after(LIFT_AFTER_MS, events.Arm()),
        ],
        name="soria-curtain",
        tools=(log.opener(), surround.tools),
        over=log.over(scene) or surround.over,
    )
