"""A region is drawn, and sent, only when what it depends on changes."""

from random import Random

import pytest
from htpy import div, fragment, main, p
from markupsafe import Markup

from soria.core.language import speaking, t
from soria.ui.parts.regions import SLOT, Skeleton, apart, as_html, news, region, skeleton


def test_it_is_drawn_again_for_new_arguments_or_another_language():
    drawn = []

    @region()
    def view(cards):
        drawn.append(cards)
        return p[t("animal.fox"), cards]

    assert view(["<"]) == view(["<"]) == "<p>Fox&lt;</p>"
    with speaking("fr"):
        assert view(["<"]) == "<p>Renard&lt;</p>"
    assert len(drawn) == 2


def test_a_named_one_is_sent_only_when_it_changes():
    stage = region(name="stage")(lambda text: p[text])
    first, same, other = (str(main[stage(text), turn]) for turn, text in enumerate("aab"))
    assert news(first, "") == ('<main><div id="stage" class="stage"><p>a</p></div>0</main>', True)
    assert news(other, same) == (other.replace("<!--region-->", ""), True)
    assert news(same, first) == ('<main><div id="stage" data-unchanged></div>1</main>', True)


def rows(*pairs):
    return str(main[(apart(div(id=name)[text]) for name, text in pairs)])


def test_if_only_regions_change_they_alone_are_sent():
    before = rows(("a", 1), ("b", 1), ("c", 1))
    changed = '<div id="a">2</div><div id="c">3</div>'
    assert news(rows(("a", 2), ("b", 1), ("c", 3)), before) == (changed, False)


def test_a_region_that_the_page_lacks_comes_with_the_page():
    assert news(rows(("b", 1)), rows(("a", 1))) == ('<main><div id="b">1</div></main>', True)


def test_a_region_that_holds_others_gives_way_to_them():
    stage = region(name="stage")(lambda text: apart(div(id="row")[text]))
    assert news(str(main[stage("b")]), str(main[stage("a")])) == ('<div id="row">b</div>', False)


def test_what_a_user_types_cannot_pass_for_the_edge_of_a_region():
    typed = rows(("a", "<!--region-->"))
    assert news(typed, rows(("a", ""))) == ('<div id="a">&lt;!--region--&gt;</div>', False)


def test_a_skeleton_is_drawn_once_and_filled_each_time():
    drawn = []

    @skeleton()
    def box(look):
        drawn.append(look)
        return div(class_=look)[SLOT, p[SLOT]]

    assert box("red").fill("a", 0) == '<div class="red">a<p>0</p></div>'
    assert box("red").fill(None, [p, "b"]) == '<div class="red"><p><p></p>b</p></div>'
    assert drawn == ["red"]
    with pytest.raises(ValueError, match="zip"):
        box("red").fill("one too few")


def test_what_a_user_types_stays_text_in_and_round_a_slot():
    typed = "".join(SLOT)
    assert Skeleton(p[typed, SLOT]).fill(typed) == f"<p>{'&lt;!--slot--&gt;' * 2}</p>"


def any_node(random, depth=3):
    """Twice over, since a generator can be drawn only once."""
    if not depth or random.random() < 0.3:
        return [random.choice([None, True, False, 0, 7, "", "<&>", Markup("<br>"), p])] * 2
    pairs = [any_node(random, depth - 1) for _ in range(random.randrange(4))]
    kind = random.choice([list, tuple, lambda nodes: (each for each in nodes), div.__getitem__])
    return [kind([pair[side] for pair in pairs]) for side in (0, 1)]


def test_any_node_is_drawn_as_htpy_draws_it():
    random = Random(18)
    for _ in range(500):
        ours, theirs = any_node(random)
        assert as_html(ours) == str(fragment[theirs])
