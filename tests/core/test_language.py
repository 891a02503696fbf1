import pytest

from soria.core.language import speaking, t
from soria.ui.parts.text import rich


@pytest.mark.parametrize(
    ("language", "count", "words"),
    [("fr", 0, "0 étoile "), ("fr", 2, "2 étoiles "), ("en", 0, "0 stars "), ("en", 1, "1 star ")],
)
def test_each_language_has_its_own_plurals(language, count, words):
    with speaking(language):
        assert t("common.stars", count=count, total=3).startswith(words)


def test_a_missing_key_is_an_error():
    with pytest.raises(KeyError):
        t("no.such.key")


def test_a_value_stays_text_inside_a_marked_up_sentence():
    assert rich("map.next", title="<i>**{a}**") == "Next up: <b>&lt;i&gt;**{a}**</b>"
