"""What the user sees when storage fails, or when we do."""

import traceback

from htpy import Element, Node, details, div, p, summary, textarea

from soria.core.language import t
from soria.storage.texts import Trouble
from soria.ui import routes
from soria.ui.events import (
    DismissNotice,
    DropOldCopy,
    ExportSetAside,
    Retry,
    SaveAgain,
    SaveOldCopy,
    StartAfresh,
)
from soria.ui.parts.controls import button, link
from soria.ui.parts.events import after
from soria.ui.parts.page import page, speech
from soria.ui.parts.pictures import picture

#: While something is unsaved, it is tried again this often.
RETRY_MS = 20_000


def notices(trouble: Trouble | None, is_full: bool, offers_old_copy: bool) -> Node:
    """Under the page, never over it. That of a full device stays for as long as it is true."""
    if is_full:
        again = button(t("trouble.retry"), SaveAgain(), icon="restart")
        return notice(t("trouble.notice.unsaved"), again, after(RETRY_MS, SaveAgain()))
    if trouble:
        return notice(
            t(f"trouble.notice.{trouble}"),
            trouble == "damaged" and button(t("trouble.export"), ExportSetAside(), icon="save"),
            button(t("common.close"), DismissNotice(), icon="close", bare=True),
        )
    return offers_old_copy and notice(
        t("trouble.notice.upgraded"),
        button(t("backup.save"), SaveOldCopy(), icon="save"),
        button(t("trouble.no-copy"), DropOldCopy()),
        icon="teacher",
    )


def notice(words: str, *controls: Node, icon: str = "warning") -> Element:
    return div("#notice.notice", role="alert")[picture(icon), p[words], controls]


def crash(error: Exception, route: routes.Route) -> Node:
    report = f"{route}\n{''.join(traceback.format_exception(error))}"
    return page(
        t("trouble.title"),
        div(".column.narrow")[
            speech(t("trouble.sorry"), mood="thinking"),
            div(".row")[
                button(t("trouble.retry"), Retry(), icon="restart", look="primary"),
                button(t("trouble.afresh"), StartAfresh()),
                link(t("common.home"), routes.HOME, icon="home"),
            ],
            details(".panel")[
                summary[t("trouble.details")],
                textarea(readonly=True, rows=10, aria_label=t("trouble.details"))[report],
            ],
        ],
        name="crash",
        scrolls=True,
    )
