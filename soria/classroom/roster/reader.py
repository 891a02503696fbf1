"""From a file or pasted text to the pupils' names."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from soria.classroom.pupils import MAX_NAME, MAX_PUPILS
from soria.classroom.roster.layout import Layout, header_row, layout_of
from soria.classroom.roster.names import Name, Order, marked_name, readings
from soria.classroom.roster.questions import Answers, settle
from soria.classroom.roster.rows import Row, rows_of_text
from soria.classroom.roster.words import (
    folded,
    is_garbled,
    is_remark,
    is_total,
    name_in,
    whole_name_in,
)
from soria.classroom.roster.workbooks import sheets_of
from soria.core.errors import InputError, quoted
from soria.core.files import MAX_BYTES, read_text
from soria.core.language import message, t

#: The answer that keeps every class of a list.
ALL_CLASSES = "all"
#: The answer for a line such as "Sortie piscine", which has the shape of a name.
SKIP = "skip"
_OLD_OFFICE, _PDF, _ZIP = b"\xd0\xcf\x11\xe0", b"%PDF", b"PK\x03\x04"


@dataclass(frozen=True)
class Roster:
    """Held in memory only: what is stored is `names.labels` of these names."""

    names: tuple[Name, ...]
    #: The classes that the list names, if it has a column for them.
    classes: tuple[str, ...]
    #: Titles, totals and repeats, to be shown so that no pupil is dropped unseen.
    left_out: tuple[Row, ...]


def read_roster(data: bytes, answers: Answers) -> Roster:
    """Raises `AmbiguityError` with a question, until `answers` settle them all."""
    rows = _rows_of(data, answers)
    layout = layout_of(rows, answers)
    pupils = _once_each([row for row in layout.rows if _is_pupil(row, layout)], layout)
    classes = tuple(dict.fromkeys(filter(None, (row[layout.class_name] for row in pupils))))
    chosen = ALL_CLASSES
    if "class" in answers or (len(pupils) > MAX_PUPILS and len(classes) > 1):
        options = {each: each for each in (*classes, ALL_CLASSES)}
        chosen = settle(message("roster.ask.class"), "class", options, answers)
    wanted = [row for row in pupils if chosen in (row[layout.class_name], ALL_CLASSES)]
    if len(wanted) > MAX_PUPILS:
        raise InputError(message("roster.too-many", limit=MAX_PUPILS))
    if layout.is_whole:
        found = _parted(wanted, layout, answers)
    else:
        found = [_from_columns(row, layout) for row in wanted]
    names = tuple(_checked(name, row) for name, row in zip(found, wanted, strict=True) if name)
    if not names:
        raise InputError(message("roster.nobody"))
    skipped = {row.line for name, row in zip(found, wanted, strict=True) if not name}
    header, taken = header_row(rows), {row.line for row in pupils} - skipped
    left_out = tuple(row for row in rows if row.line not in taken and row != header)
    return Roster(names, classes, left_out)


def _rows_of(data: bytes, answers: Answers) -> list[Row]:
    if len(data) > MAX_BYTES:
        raise InputError(message("input.too-big", limit=MAX_BYTES // 1000))
    if data.startswith((_OLD_OFFICE, _PDF)):
        raise InputError(message("roster.other-file"))
    if not data.startswith(_ZIP):
        return rows_of_text(read_text(data))
    sheets = {name: rows for name, rows in sheets_of(data).items() if rows}
    if len(sheets) <= 1:
        return next(iter(sheets.values()), [])
    options = {name: name for name in sheets}
    lists = [name for name, rows in sheets.items() if _may_be_a_list(rows)]
    if len(lists) == 1 and "sheet" not in answers:
        return sheets[lists[0]]
    return sheets[settle(message("roster.ask.sheet"), "sheet", options, answers)]


def _may_be_a_list(rows: list[Row]) -> bool:
    return header_row(rows) is not None or len(rows) > 3


def _cell(row: Row, columns: tuple[int, ...]) -> str:
    return next((row[column] for column in columns if name_in(row[column])), "")


def _is_pupil(row: Row, layout: Layout) -> bool:
    first, family = _cell(row, layout.first), _cell(row, layout.family)
    if first and family:
        return not (is_remark(first) or ":" in family or family.startswith("#"))
    if is_total(row.filled[0]):
        return False
    return bool(first or family) and not is_remark(first or family)


def _once_each(rows: list[Row], layout: Layout) -> list[Row]:
    """Some exports give a pupil one row for each parent."""
    kept: dict[object, Row] = {}
    for place, row in enumerate(rows):
        identity = [row[column] for column in layout.identity if row[column]]
        name = (folded(_cell(row, layout.first)), folded(_cell(row, layout.family)))
        kept.setdefault((*name, *identity) if identity else place, row)
    return list(kept.values())


def _from_columns(row: Row, layout: Layout) -> Name:
    first = name_in(_cell(row, layout.first)).partition(",")[0].strip()
    family = name_in(_cell(row, layout.family))
    return Name(first, family) if first and family else marked_name(first or family) or Name(first)


def _parted(rows: list[Row], layout: Layout, answers: Answers) -> list[Name | None]:
    """Names written in one cell. A few all in capitals follow the order of the others."""
    texts = [re.sub(r" \d+$", "", whole_name_in(_cell(row, layout.first))) for row in rows]
    marked = [marked_name(text) for text in texts]
    orders = Counter(name.order for name in marked if name)
    usual = next(iter(orders)) if len(orders) == 1 and 3 * orders.total() >= 2 * len(rows) else None
    names = []
    for row, text, name in zip(rows, texts, marked, strict=True):
        if name and "," in text and layout.order == Order.FIRST_LAST != name.order:
            name = replace(name, first=name.family, family=name.first)
        elif not name and " " not in text:
            name = Name("", text) if usual and text.isupper() else Name(text)
        order = layout.order or (usual if text.isupper() else None)
        names.append(name or _unmarked(text, row.line, order, answers))
    return names


def _unmarked(text: str, line: int, order: Order | None, answers: Answers) -> Name | None:
    if order is None or "order" in answers:
        options = {each.value: readings(text, each)[0].first for each in Order}
        question = message("roster.ask.order", line=line, name=text)
        answer = settle(question, "order", options | {SKIP: t("roster.not-a-pupil")}, answers)
        if answer == SKIP:
            return None
        order = Order(answer)
    ways = {str(len(name.first.split())): name for name in readings(text, order)}
    if len(ways) == 1:
        return next(iter(ways.values()))
    options = {words: name.first for words, name in ways.items()}
    question = message("roster.ask.order", line=line, name=text)
    return ways[settle(question, f"words {line}", options, answers)]


def _checked(name: Name, row: Row) -> Name:
    if not name.first:
        raise InputError(message("roster.no-first-name", line=row.line, text=quoted(str(row))))
    if len(name.first) > MAX_NAME or is_garbled(name.first):
        key = "roster.long-name" if len(name.first) > MAX_NAME else "roster.garbled"
        raise InputError(message(key, line=row.line, text=quoted(name.first)))
    return name
