"""Help with a sheet, on screen: its buttons, its dialog, and the sheet that it lights."""

from collections.abc import Sequence

from htpy import Element, Node, div, span

from soria.core.language import t
from soria.mystery.deck import Card
from soria.play.sheet import events
from soria.play.sheet.help import LEVELS, RUNGS, Help, Level, light
from soria.play.sheet.inquiry import Inquiry
from soria.play.sheet.notes import Notes
from soria.ui.parts import page
from soria.ui.parts.controls import button
from soria.ui.parts.regions import region
from soria.ui.parts.text import said
from soria.ui.sheet import evidence, grid


def sheet(help: Help, notes: Notes, inquiry: Inquiry) -> Node:
    """The grid, still lit by the last hint or check for as long as that holds."""
    tap = events.AskWhy if help.pointing else events.CycleCell
    return grid.view(notes, inquiry, light(help, notes, inquiry), tap=tap)


def buttons(help: Help, level: Level) -> Node:
    return _buttons(level, help.pointing)


@region(4)
def _buttons(level: Level, pointing: bool) -> Node:
    if pointing:
        return div(".help-tools.pointing")[
            span(data_announce=True)[t("sheet.help.point")],
            button(t("sheet.help.cancel"), events.TogglePointing(), icon="close", bare=True),
        ]
    rank = LEVELS.index(level)
    return (
        rank > 0
        and div(".help-tools")[
            rank > 1 and button(t("sheet.help.hint"), events.AskHint(), icon="bulb", look="help"),
            button(t("sheet.help.check"), events.CheckSheet(), icon="magnifier"),
            rank > 1 and button(t("sheet.help.why"), events.TogglePointing(), icon="question"),
            rank > 2 and button(t("sheet.help.fill"), events.FillSheet(), icon="pencil"),
        ]
    )


def ask_button(places: Sequence[Card] = ()) -> Node:
    """Asks for a good hypothesis in one of `places`, or anywhere."""
    return button(t("sheet.topic.ask"), events.AskAdvice(tuple(places)), icon="bulb", look="help")


def odds_button() -> Node:
    return button(t("sheet.topic.odds"), events.AskOdds(), icon="die")


def dialog(help: Help, inquiry: Inquiry) -> Element | None:
    """Give it to `page` as `over`."""
    if not help.is_open or help.record != inquiry.record:
        return None
    remark = help.remarks[help.at]
    content = div(class_=["help-remark", {"tall": len(help.remarks) > 1 and not help.is_nudging}])[
        page.speech(said(remark.text), mood=remark.mood),
        evidence.view(remark, inquiry),
        _controls(help),
    ]
    return page.dialog(t(f"sheet.topic.{help.topic}"), content, close=events.CloseHelp(), wide=True)


def _controls(help: Help) -> Element:
    at, last, close = help.at, len(help.remarks) - 1, events.CloseHelp()
    onward: Node
    if at < last and help.is_nudging:
        onward = (
            button(t("sheet.help.search"), close, icon="magnifier", look="primary"),
            button(t("sheet.help.more"), events.ShowRemark(at + 1), icon="bulb", look="help"),
        )
    elif at < last:
        onward = (
            last - at > 2
            and button(
                t("sheet.help.skip"), events.ShowRemark(last), icon="step-forward", bare=True
            ),
            button(t("sheet.help.next"), events.ShowRemark(at + 1), icon="next", look="primary"),
        )
    elif help.offer:
        onward = button(t("sheet.help.write"), events.WriteOffer(), icon="pencil", look="primary")
    else:
        onward = button(t("sheet.help.done"), close, icon="check", look="primary")
    back = events.ShowRemark(at - 1)
    # How long a hint's proof is would give away more than its first rungs mean to.
    total = RUNGS if help.is_nudging else last + 1
    return div(".help-controls")[
        last > 0
        and (
            button(t("sheet.help.previous"), back, icon="back", bare=True, disabled=at == 0),
            span(".help-count")[f"{at + 1} / {total}"],
        ),
        onward,
    ]
