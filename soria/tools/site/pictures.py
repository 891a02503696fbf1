"""One sprite of all the pictures: our drawings, and only the emoji that we use."""

import json
import re
import tomllib

from soria.core.resources import ROOT
from soria.tools.site.node import MODULES

PICTURES = ROOT / "assets" / "pictures"


def names() -> set[str]:
    return {*_emoji(), *(path.stem for path in PICTURES.glob("*.svg"))}


def sprite(first_screen: str) -> str:
    """For the page itself: from a file of its own, each new picture has Chromium redraw them all.

    The first screen's pictures come first, so that they show while the others arrive. The sprite is
    not laid out, so a picture cannot have a gradient or a clip path.
    """
    icons = json.loads((MODULES / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    bodies = {name: icons["icons"][icon]["body"] for name, icon in _emoji().items()}
    for path in PICTURES.glob("*.svg"):
        # Kept as a group, with the fill and stroke that the drawing sets on its root.
        drawing = re.sub(r' (xmlns|viewBox)="[^"]*"', "", path.read_text(encoding="utf-8"))
        bodies[path.stem] = re.sub(r"<(/?)svg\b", r"<\1g", drawing.strip())
    symbols = (
        f'<symbol id="picture-{name}" viewBox="0 0 32 32">{bodies[name]}</symbol>'
        for name in sorted(bodies, key=lambda name: (f'-{name}"' not in first_screen, name))
    )
    return f'<svg display="none">{"".join(symbols)}</svg>'


def _emoji() -> dict[str, str]:
    return tomllib.loads((PICTURES / "emoji.toml").read_text(encoding="utf-8"))
