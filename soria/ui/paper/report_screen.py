"""`#/print/reports/<period>/<whom>`: the reports of a period, and the year's spreadsheets."""

from dataclasses import dataclass, replace
from typing import Literal

from htpy import Element, Node, a, b, details, div, p, summary

from soria.classroom.periods import to_report
from soria.classroom.reports import ClassReport, ClassYear, class_report
from soria.classroom.spreadsheet import as_csv, missions_csv
from soria.core.events import Event
from soria.core.language import listed, t
from soria.storage.classes import class_table
from soria.storage.reports import year_of
from soria.ui import routes
from soria.ui.paper.class_report import class_page
from soria.ui.paper.pages import preview
from soria.ui.paper.report import pupil_page
from soria.ui.parts.controls import button, link
from soria.ui.parts.page import note
from soria.ui.screen import Context
from soria.ui.teacher.frame import class_name, teacher_page

CLASS = "class"


class SaveSpreadsheet(Event, name="csv"):
    of: Literal["skills", "missions"]


@dataclass(frozen=True)
class State:
    #: With its period spelt out.
    route: routes.Reports
    class_name: str
    site: str
    year: ClassYear
    report: ClassReport


def start(route: routes.Reports, context: Context) -> State:
    year, school_class = year_of(context.profiles), context.profiles.school_class()
    asked = (each for each in year.periods if str(each.number) == route.period)
    period = next(asked, to_report(year.periods))
    is_known = route.about in ("", CLASS, *(child.pupil.id for child in year.children))
    whole = routes.Reports(str(period.number), route.about if is_known else "")
    name = class_name(school_class) if school_class.id else ""
    return State(whole, name, context.device.site_url, year, class_report(period, year.children))


def update(state: State, event: SaveSpreadsheet, context: Context) -> State:
    write = as_csv if event.of == "skills" else missions_csv
    name = t(f"report.csv.file.{event.of}", date=context.device.today())
    text = write(class_table(context.profiles), state.year)
    context.device.download(name, text, "text/csv;charset=utf-8")
    return state


def view(state: State) -> Node:
    report, about = state.report, state.route.about
    if not report.pupils:
        begin = link(t("import.title"), routes.ImportClass(), icon="folder", look="primary")
        empty = div(".note.teacher-next")[p[t("report.no-pupils")], begin]
        return teacher_page(t("report.screen"), empty, name="reports")
    papers = [
        about in ("", CLASS) and class_page(report, state.class_name),
        (
            pupil_page(each, report.period, state.class_name, state.site)
            for each in report.pupils
            if about in ("", each.pupil.id)
        ),
    ]
    return preview(t("report.screen"), _options(state), papers, back=routes.Teacher())


def _options(state: State) -> Node:
    here, pupils = state.route, [each.pupil for each in state.report.pupils]

    def option(label: str, *choices: tuple[str, routes.Reports]) -> Element:
        links = (
            a(".button.report-pick", href=str(route), aria_current=route == here and "page")[name]
            for name, route in choices
        )
        return div(".paper-option")[label and b[label], div(".choice")[links]]

    numbers = sorted(str(period.number) for period in state.year.periods)
    return [
        option(t("report.period"), *((each, replace(here, period=each)) for each in numbers)),
        option(
            t("report.pages"),
            (t("report.pages.all"), replace(here, about="")),
            (t("report.pages.class"), replace(here, about=CLASS)),
        ),
        details(open=here.about not in ("", CLASS))[
            summary[t("report.pages.one")],
            option("", *((str(each), replace(here, about=each.id)) for each in pupils)),
        ],
        div(".paper-option")[
            b[t("report.csv")],
            button(t("report.csv.skills"), SaveSpreadsheet("skills"), icon="save"),
            button(t("report.csv.missions"), SaveSpreadsheet("missions"), icon="save"),
        ],
        (note("help", words) for words in _warnings(state)),
    ]


def _warnings(state: State) -> list[str]:
    """What she should know before she signs."""
    report, period, found = state.report, state.report.period, []
    if not (period.is_over or period.checks):
        found.append(t("report.warn.under-way"))
    if period.checks and not any(each.has_marks for each in report.pupils):
        found.append(t("report.warn.no-marks"))
    elif report.unchecked:
        found.append(t("report.warn.unchecked", names=listed(report.unchecked)))
    if on_paper := report.checked_on_paper_only:
        is_everyone = not any(each.has_tablet_answers for each in report.pupils)
        key = "report.warn.no-tablets" if is_everyone else "report.warn.paper-only"
        found.append(t(key, names=listed(on_paper)))
    if misdated := state.year.misdated:
        found.append(t("report.warn.clock", names=listed(misdated)))
    return found
