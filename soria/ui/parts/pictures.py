"""Pictures, by their name in `assets/pictures/`."""

from functools import cache

from markupsafe import Markup

_USE = Markup('<svg class="picture {}" {}><use href="#picture-{}"></use></svg>')


@cache
def picture(name: str, label: str = "", look: str = "") -> Markup:
    """With no `label`, it is decoration that screen readers skip. `look` is a CSS class."""
    naming = (
        Markup('role="img" aria-label="{}"').format(label)
        if label
        else Markup('aria-hidden="true"')
    )
    return _USE.format(look, naming, name)
