"""Where the files that are not code live."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_BUILT = _PACKAGE / "built"

#: A wheel and the browser carry built files inside the package; a checkout has their sources.
IS_CHECKOUT = not _BUILT.is_dir()
ROOT = _PACKAGE.parent if IS_CHECKOUT else _BUILT
LESSONS = ROOT / "lessons"
LOCALES = ROOT / "assets" / "locales"
