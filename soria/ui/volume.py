"""What the teacher lets this tablet play, whoever is at it."""

from dataclasses import dataclass

from soria.core.formats import Format


@dataclass(frozen=True)
class Volume:
    sounds: bool = True
    voice: bool = True


VOLUME = Format("volume", Volume)
