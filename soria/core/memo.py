"""A cache for what is asked again and again about a value too big to hash."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from soria.core.language import current_language

P = ParamSpec("P")
T = TypeVar("T")


def reusing_last(function: Callable[P, T]) -> Callable[P, T]:
    """Gives its last result again for equal arguments, in the same language.

    The very same object is found equal at once, however big.

    >>> once = reusing_last(sorted)
    >>> once([2, 1]) is once([2, 1]), once([3])
    (True, [3])
    """
    last: tuple[object, T] | None = None

    @wraps(function)
    def reuse(*arguments: P.args, **options: P.kwargs) -> T:
        nonlocal last
        key = (current_language(), arguments, options)
        if last is None or last[0] != key:
            last = key, function(*arguments, **options)
        return last[1]

    return reuse
