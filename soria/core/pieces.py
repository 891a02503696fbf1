"""Text too long for one QR code, cut into pieces that can be joined in any order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from zlib import crc32

from soria.core.errors import InputError
from soria.core.formats import NewerVersionError
from soria.core.language import message

#: With its label, a piece makes a code of 89 by 89 modules at most.
PIECE_LETTERS = 680
MAX_PIECES = 200


def cut(text: str) -> list[str]:
    """Text that fits in one code is left as it is, so that a link stays a link."""
    if len(text) <= PIECE_LETTERS:
        return [text]
    total = -(-len(text) // PIECE_LETTERS)
    if total > MAX_PIECES:
        raise InputError(message("link.too-big"))
    size = -(-len(text) // total)
    return [
        f"soria1:{checksum(text)}:{index + 1}/{total}:{text[index * size : (index + 1) * size]}"
        for index in range(total)
    ]


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


@dataclass(frozen=True)
class Pieces:
    """What has been scanned of one text.

    >>> first, second = cut("ab" * 400)
    >>> half = Pieces().plus(second).plus(second)
    >>> half.count, half.total, half.whole, half.plus(first).whole == "ab" * 400
    (1, 2, None, True)
    """

    series: str = ""
    total: int = 0
    found: Mapping[int, str] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return len(self.found)

    @property
    def whole(self) -> str | None:
        is_whole = self.found and self.count == self.total
        return "".join(self.found[place] for place in sorted(self.found)) if is_whole else None

    def plus(self, scanned: str) -> "Pieces":
        """A piece of another text starts afresh. Text that is no piece is whole at once."""
        if not re.match(r"soria\d+:", scanned):
            return Pieces(checksum(scanned), 1, {1: scanned})
        if not scanned.startswith("soria1:"):
            raise NewerVersionError(message("input.newer"))
        label = re.fullmatch(r"soria1:(\w{8}):(\d{1,3})/(\d{1,3}):(.*)", scanned, re.DOTALL)
        if not label or not 1 <= int(label[2]) <= int(label[3]) <= MAX_PIECES:
            raise InputError(message("link.damaged"))
        series, place, total = label[1], int(label[2]), int(label[3])
        known = self.found if (series, total) == (self.series, self.total) else {}
        pieces = Pieces(series, total, {**known, place: label[4]})
        if pieces.whole is not None and checksum(pieces.whole) != series:
            raise InputError(message("link.damaged"))
        return pieces
