"""What shows while Python loads, or if it cannot. Rendered at build time only."""

from htpy import Element, button, div, p, progress

from soria.core.language import t
from soria.ui.parts.pictures import picture

#: `assets/scripts/first.js` shows the one that applies.
FAILURES = ("file", "browser", "download", "start")


def view() -> Element:
    return div("#startup")[
        div(".loading", role="status")[
            picture("guide"),
            p[t("startup.loading")],
            progress(max=100, value=0, aria_label=t("startup.loading")),
        ],
        div("#failure.failure.panel", role="alert", hidden=True)[
            picture("guide-thinking"),
            [
                p(id=f"because-{cause}", hidden=True)[t(f"startup.failure.{cause}")]
                for cause in FAILURES
            ],
            p("#failure-detail"),
            button("#retry.button.primary", type="button")[t("trouble.retry")],
        ],
    ]
