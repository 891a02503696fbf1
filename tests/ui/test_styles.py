"""One rule such as `.a:has(.b) > *` has Chromium restyle the whole page at each tap."""

import re

from soria.core.resources import ROOT


def restyles_everything(selector):
    while (flatter := re.sub(r"\([^()]*\)", "", selector)) != selector:
        selector = flatter
    return bool(re.search(r":has\b[^,]*[ >+~](\*|(:[\w-]+)+) *(,|$)", selector))


def test_the_trap_is_recognised():
    assert restyles_everything(".a:has(> .b) > * ")
    assert restyles_everything(".a:has([open]) > :not(details), .c ")
    assert not restyles_everything(".a:has(> :nth-child(4)) .b:not(.c), .d > * ")


def test_what_follows_a_has_is_named_by_a_class_or_a_tag():
    sheets = (path.read_text(encoding="utf-8") for path in (ROOT / "assets/styles").rglob("*.css"))
    selectors = [selector for sheet in sheets for selector in re.findall(r"([^{}]+){", sheet)]
    assert selectors
    assert list(filter(restyles_everything, selectors)) == []
