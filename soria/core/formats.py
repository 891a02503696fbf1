"""Versioned formats, for all that users keep: what one release wrote, every later one opens."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from soria.core.codec import decode, encode
from soria.core.errors import InputError, require
from soria.core.files import read_json
from soria.core.language import message

T = TypeVar("T")


class NewerVersionError(InputError):
    """Written by a later release: leave it untouched."""


#: The formats of files and links. Each is described to users, under `input.holds.<name>`.
_HANDED_ROUND = (
    *("assignment", "child", "parcel", "parcel-file", "puzzle", "results"),
    *("soria-backup", "soria-class", "soria-record"),
)


def other_format(name: object) -> InputError:
    """For a file or a link that was given in place of another: says what it is."""
    return InputError(message(f"input.holds.{name if name in _HANDED_ROUND else 'other'}"))


@dataclass(frozen=True)
class _Envelope:
    version: int
    data: object


@dataclass(frozen=True)
class Format(Generic[T]):
    """How values of one type are written down, and looked after.

    >>> Format("scores", tuple[int, ...]).dumps((2, 4))
    '{"format":"scores","version":1,"data":[2,4]}'
    """

    name: str
    kind: type[T]
    #: Whose records hold it. None for one that only travels, in a file or a link.
    owner: Literal["profile", "tablet", "either", "record"] | None = None
    #: The first turns the plain data of version 1 into that of version 2, and so on.
    migrations: tuple[Callable[[Any], Any], ...] = ()
    #: Raises `InputError` for a value that reads well, yet makes no sense.
    check: Callable[[T], object] | None = None
    #: Ours and another device's as one. With no merge, ours stays.
    merge: Callable[[T, T], T] | None = None
    #: False if it describes this very device.
    backed_up: bool = True
    #: Whether it stays when a screen that has crashed is started afresh.
    lasting: bool = False
    #: Whether a screen that has read it reopens when another tab changes it.
    watched: bool = True
    #: Whether one tap reads it so often that it is worth keeping decoded, however long it is.
    often_read: bool = False
    #: Whether its links are packed with our dictionary, which the first release lacks.
    uses_dictionary: bool = False

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def dumps(self, value: T) -> str:
        envelope = {"format": self.name, "version": self.version, "data": encode(value)}
        return json.dumps(envelope, separators=(",", ":"), ensure_ascii=False)

    def loads(self, text: str) -> T:
        fields = read_json(text)
        if (name := isinstance(fields, dict) and fields.get("format")) != self.name:
            raise other_format(name)
        envelope = decode(_Envelope, fields)
        require(envelope.version >= 1)
        if envelope.version > self.version:
            raise NewerVersionError(message("input.newer"))
        data = envelope.data
        for migrate in self.migrations[envelope.version - 1 :]:
            data = migrate(data)
        value = decode(self.kind, data)
        if self.check:
            self.check(value)
        return value
