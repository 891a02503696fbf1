"""Most of a page is the same after a tap, and building HTML is most of what a tap costs."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, div, fragment
from markupsafe import Markup

from soria.core.language import Language, current_language

P = ParamSpec("P")


def cached(most: int) -> Callable[[Callable[P, Node]], Callable[P, Markup]]:
    """For a view that depends on its hashable arguments and the language, and on nothing else."""

    def decorate(view: Callable[P, Node]) -> Callable[P, Markup]:
        @lru_cache(maxsize=most, typed=True)
        def render(_: Language, /, *arguments: Any, **options: Any) -> Markup:
            return rendered(view(*arguments, **options))

        @wraps(view)
        def html(*arguments: Any, **options: Any) -> Markup:
            return render(current_language(), *arguments, **options)

        return html

    return decorate


def steady(name: str, *content: Node) -> Node:
    """A `div` with that id and class, which the browser skips for as long as its HTML is the same.

    For a big part that most taps leave alone. One cannot hold another.
    """
    return Markup("<!--steady-->"), div(id=name, class_=name)[content], Markup("<!--/steady-->")


def rendered(node: Node) -> Markup:
    return Markup(fragment[node])
