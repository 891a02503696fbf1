"""Files as people really save them: any usual encoding, any line ending."""

import codecs
import json
import unicodedata

from soria.core.errors import InputError, quoted
from soria.core.language import message

MAX_BYTES = 5_000_000


def read_text(data: bytes, limit: int = MAX_BYTES) -> str:
    r"""
    >>> read_text("Léa\r\n".encode("utf-16")), read_text("Léa".encode("cp1252"))
    ('Léa\n', 'Léa')
    """
    if len(data) > limit:
        raise InputError(message("input.too-big", limit=limit // 1000))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
            return unicodedata.normalize("NFC", text)
    raise InputError(message("input.not-text"))


def read_json(text: str) -> object:
    if not text.strip():
        raise InputError(message("input.empty"))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        found = quoted(text[error.pos : error.pos + 12])
        reason = message("input.not-json", line=error.lineno, column=error.colno, found=found)
        raise InputError(reason) from None
    except InputError:
        raise
    except (RecursionError, ValueError):  # nested without end, or a number of 5,000 digits
        raise InputError(message("input.too-deep")) from None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if data[1:2] == b"\0":
        return ("utf-16-le",)
    if data[:1] == b"\0":
        return ("utf-16-be",)
    return ("utf-8", "cp1252")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise InputError(message("input.twice", value=quoted(key)))
        fields[key] = value
    return fields
