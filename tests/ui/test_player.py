"""The guard that every played page goes through can fail."""

from soria.ui.parts.pictures import picture
from tests.ui.player import unknown_pictures


def test_a_picture_that_does_not_exist_is_noticed():
    assert unknown_pictures(picture("star") + picture("no such thing")) == {"no such thing"}
