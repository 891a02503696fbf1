"""The guard that every played page goes through can fail."""

from soria.tools.site import pictures
from soria.ui.parts.pictures import picture
from tests.ui.player import unknown_pictures


def test_a_picture_that_does_not_exist_is_noticed():
    assert unknown_pictures(picture("star") + picture("no such thing")) == {"no such thing"}


def test_no_picture_needs_a_gradient_or_a_clip_path_which_a_hidden_sprite_loses():
    sprite = pictures.sprite("")
    assert "<symbol" in sprite
    assert "url(" not in sprite
