"""The facts that a device holds, and what it sends of them."""

from contextlib import suppress
from dataclasses import dataclass

from soria.classroom.contacts import Contacts
from soria.classroom.notes import Notes
from soria.classroom.parcel import Parcel
from soria.core.errors import InputError
from soria.core.formats import Format
from soria.learner.entries import Entries
from soria.storage.books import Book

#: Of a backup or a parcel. Browsers give a site 5.3 million characters, of three bytes at most.
MAX_FILE_BYTES = 16_000_000
MAX_FILE_UNPACKED = 100_000_000


@dataclass(frozen=True)
class Clock:
    writer: str
    #: That of the latest fact to be written or received here.
    tick: int = 0


NOTE_BOOK, ENTRY_BOOK = Book(Notes), Book(Entries)

NOTES = Format("notes", tuple[str, ...], "record", check=NOTE_BOOK.check, often_read=True)
#: By pupil.
ENTRIES = Format("entries", tuple[str, ...], "record", check=ENTRY_BOOK.check, often_read=True)
CLOCK = Format("clock", Clock, "record", backed_up=False, watched=False)
#: By class.
CONTACTS = Format("contacts", Contacts, "record", backed_up=False, watched=False)
PARCEL = Format("parcel", Parcel, uses_dictionary=True)
#: A parcel in letters, as in a link.
PARCEL_FILE = Format("parcel-file", str)


def joined(place: str, ours: str, theirs: str) -> str:
    """Two tabs' texts for one place. A book takes the pages of both. Otherwise ours wins."""
    for form in (NOTES, ENTRIES):
        if place.startswith(f"record/{form.name}"):
            with suppress(InputError):
                return form.dumps(tuple(dict.fromkeys((*form.loads(theirs), *form.loads(ours)))))
    return ours
