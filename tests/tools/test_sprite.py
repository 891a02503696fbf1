from soria.tools.site import pictures


def test_no_picture_needs_a_gradient_or_a_clip_path_which_a_hidden_sprite_loses():
    sprite = pictures.sprite("")
    assert "<symbol" in sprite
    assert "url(" not in sprite
