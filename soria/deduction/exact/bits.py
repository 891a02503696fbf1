"""Sets as the bits of an int."""

from collections.abc import Iterable, Iterator


def each(bits: int) -> Iterator[int]:
    """
    >>> list(each(0b1010))
    [2, 8]
    """
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def union(sets: Iterable[int]) -> int:
    bits = 0
    for one in sets:
        bits |= one
    return bits


def first(bits: int, count: int) -> int:
    """The lowest `count` members, or all if there are fewer.

    >>> bin(first(0b11010, 2))
    '0b1010'
    """
    if bits.bit_count() <= count:
        return bits
    rest = bits
    for _ in range(count):
        rest &= rest - 1
    return bits ^ rest
