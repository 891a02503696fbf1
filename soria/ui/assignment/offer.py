"""The home screen's first door, when there is an assignment."""

from dataclasses import dataclass

from htpy import Element, a, span

from soria.core.language import t
from soria.ui.parts.page import meter
from soria.ui.parts.pictures import picture
from soria.ui.screen import Context


@dataclass(frozen=True)
class Offer:
    route: str
    done: int
    total: int


def offer(context: Context) -> Offer | None:
    """The latest that is not finished, else the latest. Most homes have none, and load nothing."""
    if not context.profiles.tablet.has("assignments"):
        return None
    from soria.ui.assignment.addresses import work_route
    from soria.ui.assignment.mission import missions

    first = min(missions(context), key=lambda mission: not mission.left, default=None)
    return Offer(work_route(first.assignment), first.done, len(first.steps)) if first else None


def door(offer: Offer) -> Element:
    left = offer.total - offer.done
    return a(class_=["door", "mission-door", {"finished": not left}], href=offer.route)[
        picture("target" if left else "trophy"),
        span(".door-title")[t("mission.title")],
        meter(offer.done, offer.total),
        span[t("mission.left", count=left) if left else t("mission.finished")],
        picture("next", look="mission-go"),
    ]
