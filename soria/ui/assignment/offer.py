"""The home screen's first door, when there is an assignment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from htpy import Element, a, span

from soria.core.language import t
from soria.ui.parts.page import meter
from soria.ui.parts.pictures import picture
from soria.ui.screen import Context

if TYPE_CHECKING:
    from soria.ui.assignment.mission import Mission


@dataclass(frozen=True)
class Offer:
    route: str
    done: int
    total: int

    @classmethod
    def of(cls, mission: "Mission") -> "Offer":
        from soria.ui.assignment.addresses import work_route

        return cls(work_route(mission.assignment), mission.done, len(mission.steps))


def offer(context: Context) -> Offer | None:
    """The latest that is not finished, else the latest. Most homes have none, and load nothing."""
    if not context.profiles.tablet.has("assignments"):
        return None
    from soria.ui.assignment.mission import missions

    found = sorted(missions(context), key=lambda mission: not mission.left)
    return Offer.of(found[0]) if found else None


def door(offer: Offer) -> Element:
    left = offer.total - offer.done
    return a(class_=["door", "mission-door", {"finished": not left}], href=offer.route)[
        picture("target" if left else "trophy"),
        span(".door-title")[t("mission.title")],
        meter(offer.done, offer.total),
        span[t("mission.left", count=left) if left else t("mission.finished")],
        picture("next", look="mission-go"),
    ]
