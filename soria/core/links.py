"""A value spelled out in letters that survive a link or a QR code."""

import base64
import re
import zlib
from typing import TypeVar

from soria.core.errors import InputError
from soria.core.formats import Format
from soria.core.language import message

T = TypeVar("T")

MAX_LETTERS = 100_000
MAX_UNPACKED_BYTES = 1_000_000


def pack(form: Format[T], value: T) -> str:
    compressed = zlib.compress(form.dumps(value).encode(), 9)
    return base64.urlsafe_b64encode(compressed).decode().rstrip("=")


def unpack(form: Format[T], letters: str) -> T:
    """zlib's checksum catches a link that was cut or mistyped.

    >>> scores = Format("scores", tuple[int, ...])
    >>> unpack(scores, pack(scores, (2, 4)) + ").")  # as copied from the end of a sentence
    (2, 4)
    """
    if len(letters) > MAX_LETTERS:
        raise InputError(message("link.too-big"))
    letters = re.sub(r"%[0-9A-Fa-f]{2}|[^\w-]", "", letters, flags=re.ASCII)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_UNPACKED_BYTES + 1)
        if len(data) > MAX_UNPACKED_BYTES:
            raise InputError(message("link.too-big"))
        if inflater.eof:
            value = form.loads(data.decode())
            form.dumps(value).encode()  # JSON can spell half a letter, which nothing can write
            return value
    except InputError:
        raise
    except (ValueError, zlib.error):
        pass
    raise InputError(message("link.damaged"))
