"""Handing something to another tablet: a QR code, a link, a short code."""

from functools import lru_cache

from htpy import Element, Node, b, div, p, textarea
from markupsafe import Markup

from soria.core.codes import Code
from soria.core.language import t


@lru_cache(maxsize=8)
def qr_code(text: str, label: str) -> Markup:
    import segno

    # Any mask is valid, and trying all eight for the best takes a second on a tablet.
    symbol = segno.make_qr(text, error="L", mask=4)
    drawing = symbol.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(
        label, Markup(drawing)
    )


def share_panel(url: str, code: Code | None = None, more: Node = None) -> Element:
    return div(".share")[
        qr_code(url, t("share.qr")),
        div(".column")[
            code and p[t("share.code"), b(".share-code")[str(code)]],
            p[t("share.how")],
            textarea(readonly=True, rows=3, aria_label=t("share.link"))[url],
            more,
        ],
    ]
