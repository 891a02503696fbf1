"""Most of a page is the same after a tap, and building HTML is most of what a tap costs."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, ParamSpec

from htpy import Node, div, fragment
from markupsafe import Markup

from soria.core.memo import memo

P = ParamSpec("P")

_EDGE = Markup("<!--region-->")
#: In a `skeleton`, a place for what changes.
SLOT = Markup("<!--slot-->")


def as_html(node: Node) -> str:
    """To join or to send, and never to put back in a node, where it could be taken for text.

    What is already drawn is only joined, which is several times quicker than through htpy.
    """
    if isinstance(node, Markup):
        return node
    if node is None or node is False:
        return ""
    if isinstance(node, (tuple, list)):
        return "".join(map(as_html, node))
    return "".join(fragment[node].iter_chunks())


def region(keep: int = 1, name: str = "") -> Callable[[Callable[P, Node]], Callable[P, Markup]]:
    """For a view that depends on its arguments and the language alone: drawn when they change.

    It keeps that many drawings, as `memo` does. With a `name`, it is a `div` of that id and class,
    which is sent `apart`.
    """

    def decorate(view: Callable[P, Node]) -> Callable[P, Markup]:
        @wraps(view)
        def draw(*arguments: P.args, **options: P.kwargs) -> Markup:
            content = view(*arguments, **options)
            return apart(_box(name).fill(content)) if name else Markup(as_html(content))

        return memo(keep)(draw)

    return decorate


class Skeleton:
    """Finished HTML, cut at its slots.

    >>> Skeleton(div[SLOT, div[SLOT]]).fill("<", [None, div])
    Markup('<div>&lt;<div><div></div></div></div>')
    """

    def __init__(self, node: Node) -> None:
        self._start, *self._after_slots = str.split(as_html(node), SLOT)

    def fill(self, *contents: Node) -> Markup:
        """One for each slot."""
        parts = [self._start]
        for content, after in zip(contents, self._after_slots, strict=True):
            parts += as_html(content), after
        return Markup("".join(parts))


def skeleton(keep: int = 1) -> Callable[[Callable[P, Node]], Callable[P, Skeleton]]:
    """For the boxes round what often changes: a region that leaves a `SLOT` for each such part."""

    def decorate(view: Callable[P, Node]) -> Callable[P, Skeleton]:
        @wraps(view)
        def draw(*arguments: P.args, **options: P.kwargs) -> Skeleton:
            return Skeleton(view(*arguments, **options))

        return memo(keep)(draw)

    return decorate


@skeleton(16)
def _box(name: str) -> Node:
    return div(id=name, class_=name)[SLOT]


def apart(box: Node) -> Markup:
    """A `div` whose first attribute is its id, sent to the browser only when it changes.

    If it holds others like it, they alone are sent apart.
    """
    html = as_html(box)
    return Markup(html if _EDGE in html else "".join((_EDGE, html, _EDGE)))


class News(NamedTuple):
    html: str
    #: False if it is only the regions that changed, each to replace the one of its id.
    is_page: bool


def news(page: str, shown: str) -> News:
    """The least that turns the page `shown` into `page`."""
    parts, before = str.split(page, _EDGE), str.split(shown, _EDGE)
    regions, on_screen = parts[1::2], before[1::2]
    if parts[::2] == before[::2] and regions != on_screen:
        changed = [(new, old) for new, old in zip(regions, on_screen, strict=True) if new != old]
        if all(_opening(new) == _opening(old) for new, old in changed):
            return News("".join(new for new, _ in changed), is_page=False)
    parts[1::2] = (
        f"{_opening(part)} data-unchanged></div>" if part in on_screen else part for part in regions
    )
    return News("".join(parts), is_page=True)


def _opening(region: str) -> str:
    """As far as the end of its id."""
    return region[: region.index('"', len('<div id="')) + 1]
