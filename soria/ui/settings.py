"""A profile's own settings."""

from dataclasses import dataclass

from soria.core.formats import Format
from soria.core.language import Language


@dataclass(frozen=True)
class Settings:
    #: None follows the browser.
    language: Language | None = None


SETTINGS = Format("settings", Settings)
