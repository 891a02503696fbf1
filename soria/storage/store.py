"""Versioned records on the device: one key each, so that a save is whole or not at all."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from soria.core.errors import InputError
from soria.core.formats import Format, NewerVersionError
from soria.storage.disk import PREFIX
from soria.storage.texts import Texts

T = TypeVar("T")

#: Each tap reads a few short records again, such as the bookmark.
_SHORT, _loads_again = 1000, lru_cache(maxsize=32)(Format.loads)


class Storage(Texts):
    """The device's storage, which never drops a record that it cannot read."""

    def load(self, place: str, form: Format[T]) -> T | None:
        if form.watched:
            self.in_use.add(PREFIX + place)
        text = self.read(place)
        try:
            if text is None:
                return None
            comes_again = len(text) < _SHORT or form.often_read
            value: T = (_loads_again if comes_again else Format.loads)(form, text)
            return value
        except NewerVersionError:
            self.leave_untouched(place)
            self.trouble = "newer"
        except InputError:
            self.set_aside(place)
            self.trouble = "damaged"
        return None

    def save(self, place: str, form: Format[T], value: T) -> None:
        if PREFIX + place not in self.in_use:
            self.load(place, form)  # to learn whether it may be overwritten
        self.write(place, form.dumps(value))


class Store:
    """One owner's records: one of each format, or several told apart by `name`."""

    def __init__(self, storage: Storage, owner: str) -> None:
        self._storage = storage
        self._owner = owner

    def load(self, form: Format[T], name: str = "") -> T | None:
        return self._storage.load(self._place(form, name), form)

    def has(self, form: Format[Any]) -> bool:
        return self._storage.disk.read(self._place(form, "")) is not None

    def save(self, form: Format[T], value: T, name: str = "") -> None:
        self._storage.save(self._place(form, name), form, value)

    def forget(self, form: Format[Any], name: str = "") -> None:
        self._storage.forget(self._place(form, name))

    def set_aside(self, form: Format[Any], name: str = "") -> None:
        """For a record that reads well, yet turns out to make no sense."""
        self._storage.set_aside(self._place(form, name))
        self._storage.trouble = "damaged"

    def retire(self, form: Format[Any], name: str = "") -> None:
        """For a sound record that is of no more use here. It is kept, and nobody is alarmed."""
        self._storage.set_aside(self._place(form, name))

    def texts(self) -> Mapping[str, str]:
        """All of them as they are written, by their places."""
        return self._storage.texts_under(self._owner)

    def _place(self, form: Format[Any], name: str) -> str:
        assert form.owner in ("either", self._owner.partition("/")[0]), form.name
        return f"{self._owner}/{form.name}" + (f"/{name}" if name else "")
