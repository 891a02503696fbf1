"""How far a program is from another, in cards.

Two programs share the cards that are left when as few as possible are taken off each, to make them
alike. Taking a block off leaves what it held. A repeat is the same card whatever its number.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from soria.course.driving.script import Body, Define, Repeat, Script, Statement, bodies, emptied


class Distance(NamedTuple):
    #: The cards of the target that are not shared.
    to_lay: int
    #: Those, and the cards of the program that are not shared.
    cards: int
    #: The shared repeats that have another number.
    to_set: int


def distance(script: Script, target: Script) -> Distance:
    """
    >>> distance(Script.parse("A1 repeat 2 { A3 }"), Script.parse("repeat 3 { A3 right }"))
    Distance(to_lay=1, cards=2, to_set=1)
    """
    own, main = _shared(script.own_card, target.own_card), _shared(_main(script), _main(target))
    cards, same = _sum((own, main))
    return Distance(target.size - cards, script.size + target.size - 2 * cards, cards - same)


def nearest(script: Script, targets: Iterable[Script]) -> Script:
    """The one with the fewest cards to lay, then the most alike at first, then the shortest."""
    laid = census(script)
    # Counting the cards is quick, and is enough to rule most targets out.
    at_least = {target: (census(target) - laid).total() for target in targets}
    to_lay: dict[Script, int] = {}
    for target in sorted(at_least, key=at_least.__getitem__):
        if not to_lay or at_least[target] <= min(to_lay.values()):
            to_lay[target] = distance(script, target).to_lay
    return min(to_lay, key=lambda each: (to_lay[each], -shared_start(script, each), each.size))


def shared_start(script: Script, target: Script) -> int:
    """How many of their first lines are the same."""
    pairs = zip(script.lines, target.outline, strict=False)
    same = (path == at and emptied(each) == wanted for (path, each), (at, wanted) in pairs)
    return sum(takewhile(bool, same))


def census(script: Script) -> Counter[object]:
    return Counter(name_of(each) for _, each in script.lines)


def name_of(statement: Statement) -> object:
    return Repeat if isinstance(statement, Repeat) else emptied(statement)


def _main(script: Script) -> Body:
    return tuple(each for each in script if not isinstance(each, Define))


@lru_cache(maxsize=4096)
def _shared(one: Body, other: Body) -> tuple[int, int]:
    """How many cards, and how many of them are alike down to their number."""
    if not one or not other:
        return 0, 0
    options = [_shared(_without_first(one), other), _shared(one, _without_first(other))]
    if name_of(one[0]) == name_of(other[0]):
        inside = map(_shared, bodies(one[0]), bodies(other[0]))
        itself = 1, int(emptied(one[0]) == emptied(other[0]))
        options.append(_sum((itself, *inside, _shared(one[1:], other[1:]))))
    return max(options)


def _without_first(body: Body) -> Body:
    return (*(each for inner in bodies(body[0]) for each in inner), *body[1:])


def _sum(counts: tuple[tuple[int, int], ...]) -> tuple[int, int]:
    return sum(cards for cards, _ in counts), sum(same for _, same in counts)
