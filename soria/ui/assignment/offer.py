"""The assignment that the home screen offers."""

from dataclasses import dataclass

from soria.ui.screen import Context


@dataclass(frozen=True)
class Offer:
    route: str
    done: int
    total: int

    @property
    def left(self) -> int:
        return self.total - self.done


def offer(context: Context) -> Offer | None:
    """The latest that is not finished, else the latest. Most homes have none, and load nothing."""
    if not context.profiles.tablet.has("assignments"):
        return None
    from soria.ui.assignment.addresses import work_route
    from soria.ui.assignment.mission import missions

    unfinished = (mission for mission in missions(context) if mission.left)
    first = next(unfinished, None) or next(missions(context), None)
    return Offer(work_route(first.assignment), first.done, len(first.steps)) if first else None
