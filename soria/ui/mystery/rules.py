"""`#/soria/rules`: the rules in pictures, with our rulings and the house rules marked as such."""

from collections.abc import Iterator

from htpy import Element, Node, b, div, h2, li, ol, p, span

from soria.core.animals import ANIMALS
from soria.core.language import t
from soria.mystery.town import Ground
from soria.ui import routes
from soria.ui.mystery.prompt import die
from soria.ui.mystery.town import place_picture, square_face
from soria.ui.parts.cards import card_back, card_face
from soria.ui.parts.page import page
from soria.ui.parts.pictures import picture
from soria.ui.parts.regions import region
from soria.ui.parts.text import rich
from soria.ui.screen import Context


def start(route: routes.SoriaRules, context: Context) -> routes.Route:
    """The state is only where Back leads."""
    return routes.Soria(route.during)


def view(back: routes.Route) -> Node:
    return page(
        t("mystery.rules.title"),
        listing(),
        name="soria-rules",
        back=back,
        scrolls=True,
    )


@region()
def listing() -> Element:
    return div(".column.narrow")[
        ol(".soria-rules")[_rules()],
        p[_tag("ruling"), " ", t("mystery.rules.about-rulings")],
        p[t("mystery.rules.credit")],
    ]


def drawings() -> dict[str, Node]:
    """The picture of each rule, in order."""
    trio = [card_face(card) for card in ("gary", "butt", "park")]
    backs = [card_back() for _ in trio]
    fox, owl, frog = map(picture, ANIMALS[:3])
    return {
        "goal": [picture("envelope"), backs],
        "deal": [fox, [card_face(card) for card in ("teddy", "can", "port")]],
        "turn": [die(5), picture("magnifier"), picture("envelope")],
        "move": [fox, [square_face(Ground.ROAD)] * 2, place_picture("park")],
        "special": [square_face(Ground.PINK), square_face(Ground.GUM)],
        "ask": [fox, trio],
        "answer": [owl, picture("cross"), frog, card_back()],
        "sheet": [card_face("pico"), picture("pencil"), picture("sheet")],
        "accuse": [backs, picture("trophy")],
    }


def _rules() -> Iterator[Element]:
    yield from (_rule(*each) for each in drawings().items())
    yield _house_rule(t("mystery.short"), t("mystery.rules.short"), "hourglass")
    yield _house_rule(t("mystery.quick"), t("mystery.rules.quick"), "tablet")


def _rule(key: str, *drawing: Node) -> Element:
    return _panel(
        drawing,
        h2[t(f"mystery.rule.{key}.title")],
        p[rich(f"mystery.rule.{key}.text")],
        p(".aside")[_tag("ruling"), " ", t(f"mystery.rule.{key}.ruling")],
    )


def _house_rule(title: str, text: str, icon: str) -> Element:
    return _panel(picture(icon), h2[title, " ", _tag("house")], p[text])


def _panel(drawing: Node, *text: Node) -> Element:
    return li(".panel")[span(".drawing", aria_hidden="true")[drawing], div[text]]


def _tag(kind: str) -> Element:
    return b(class_=["rule-tag", f"is-{kind}"])[t(f"mystery.tag.{kind}")]
