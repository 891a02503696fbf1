"""Which rows are pupils, and which columns hold their names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from soria.classroom.roster.headers import WHOLE_ROLES, Role, header_of, speaks_of_names
from soria.classroom.roster.names import Order, marked_name
from soria.classroom.roster.questions import Answers, settle
from soria.classroom.roster.rows import Row
from soria.classroom.roster.words import folded, is_name, is_remark, name_in
from soria.core.errors import InputError
from soria.core.language import message

#: How far down a header is looked for.
TITLE_ROWS = 30
#: How many rows tell what a column holds.
SAMPLE_ROWS = 40


@dataclass(frozen=True)
class Layout:
    rows: list[Row]
    #: In each row, the first of these cells that is filled counts.
    first: tuple[int, ...]
    family: tuple[int, ...] = ()
    #: Whether `first` holds family names too, and in which order if the header says.
    is_whole: bool = False
    order: Order | None = None
    class_name: int | None = None
    identity: tuple[int, ...] = ()


def header_row(rows: list[Row]) -> Row | None:
    """The row that names the most columns, since a title can look like a header too."""

    def worth(row: Row) -> tuple[int, int]:
        is_count = len(row.filled) == 2 and row.filled[1].isdigit()
        roles = {header_of(cell).role for cell in row.filled} - {None, Role.CLASS, Role.IDENTITY}
        return 0 if is_count else len(roles), len(row.filled)

    best = max(rows[:TITLE_ROWS], key=worth, default=None)
    return best if best and worth(best)[0] else None


def layout_of(rows: list[Row], answers: Answers) -> Layout:
    header = header_row(rows)
    if header is None:
        return _by_content(rows, answers)
    body = [row for row in rows if row.line > header.line and not _repeats(row, header)]
    is_title = len(header.filled) == 1 and header_of(str(header)).role in WHOLE_ROLES
    if is_title and _mostly([len(row.filled) > 1 for row in body]):
        return _by_content(body, answers)
    return _by_header(header, body, answers)


def _repeats(row: Row, header: Row) -> bool:
    return str(row).casefold() == str(header).casefold()


def _by_header(header: Row, body: list[Row], answers: Answers) -> Layout:
    headers = [header_of(cell) for cell in header.cells]

    def having(*roles: Role) -> list[int]:
        found = [column for column, each in enumerate(headers) if each.role in roles]
        return [column for column in found if headers[column].is_pupils] or found

    firsts = having(Role.FIRST) or having(Role.USUAL_FIRST)
    wholes = [column for column in having(*WHOLE_ROLES) if _holds_names(body, column)]
    if firsts:
        # Beside "Élève", a bare "Prénom" with other names in it may be a parent's.
        rivals = [
            column
            for column in wholes
            if headers[column].is_pupils
            and headers[column].role != Role.NAME
            and not headers[firsts[0]].is_pupils
            and not _mostly([folded(row[firsts[0]]) in folded(row[column]) for row in body])
        ]
        column = _chosen(sorted(firsts + rivals), header, body, answers)
    elif wholes and _is_doubtful(header, body, wholes[0]):
        column = _chosen(_name_columns(body), header, body, answers, is_sure=False)
    elif wholes or "column" in answers:
        column = _chosen(wholes, header, body, answers)
    else:
        raise InputError(message("roster.no-first-names" if body else "roster.nobody"))

    def nearest(*roles: Role) -> list[int]:
        others = [each for each in having(*roles) if each != column]
        return sorted(others, key=lambda each: abs(each - column))[:1]

    role = header_of(header[column]).role
    is_whole = role not in (Role.FIRST, Role.USUAL_FIRST) and _holds_whole_names(body, column)
    family = (*nearest(Role.USUAL_FAMILY), *(nearest(Role.FAMILY) or nearest(Role.NAME)))
    return Layout(
        body,
        (*nearest(Role.USUAL_FIRST), column),
        () if is_whole else family,
        is_whole or (role in WHOLE_ROLES and not family),
        {Role.LAST_FIRST: Order.LAST_FIRST, Role.FIRST_LAST: Order.FIRST_LAST, None: None}.get(
            role
        ),
        next(iter(having(Role.CLASS)), None),
        tuple(having(Role.IDENTITY)),
    )


def _is_doubtful(header: Row, body: list[Row], column: int) -> bool:
    """Single words under "Nom" may be family names: in capitals, or beside an unknown column."""
    if header_of(header[column]).role != Role.NAME or _holds_whole_names(body, column):
        return False
    has_rival = any(header_of(header[other]).role is None for other in _name_columns(body))
    return has_rival or _in_capitals(body, column)


def _by_content(rows: list[Row], answers: Answers) -> Layout:
    table = [row for row in rows if not (len(row.filled) == 1 and is_remark(str(row)))]
    if len(table) == 1 and _is_list_on_a_line(table[0]):
        cells = (name for cell in table[0].filled for name in re.split(" (?:et|and|&) ", cell))
        return Layout([Row(table[0].line, (cell,)) for cell in cells], (0,), is_whole=True)
    if _mostly([len(row.filled) > 1 for row in table]):
        table = table[next(at for at, row in enumerate(table) if len(row.filled) > 1) :]
    header = table.pop(0) if table and _is_unknown_header(table) else Row(0, ())
    columns = _name_columns(table)
    if not columns:
        raise InputError(message("roster.nobody"))
    sample = table[:SAMPLE_ROWS]
    marked = [each for each in columns if _mostly([marked_name(row[each]) for row in sample])]
    plain = [each for each in columns if not _in_capitals(table, each)]
    likely = marked or (plain if len(columns) == 2 and plain else columns)
    is_sure = not header.cells or (len(header.filled) == 1 and bool(marked))
    column = _chosen(likely, header, table, answers, is_sure)
    layout = Layout([row for row in rows if row.line >= table[0].line], (column,))
    if len(columns) == 1 or _holds_whole_names(table, column):
        return replace(layout, is_whole=True)
    others = sorted(set(columns) - {column}, key=lambda each: (abs(each - column), each))
    return replace(layout, family=tuple(others[:1]))


def _is_list_on_a_line(row: Row) -> bool:
    cells = row.filled
    return len(cells) > 2 and all(map(is_name, cells)) and len(set(map(str.isupper, cells))) == 1


def _is_unknown_header(table: list[Row]) -> bool:
    """It speaks of names, or has a word above a column of numbers or dates."""
    top, *body = table
    return any(map(speaks_of_names, top.cells)) or (
        len(top.filled) > 1
        and len(body) > 1
        and not re.search(r"\d", str(top))
        and any(
            cell and all(re.search(r"\d", row[column]) for row in body)
            for column, cell in enumerate(top.cells)
        )
    )


def _chosen(
    columns: list[int], header: Row, body: list[Row], answers: Answers, is_sure: bool = True
) -> int:
    if len(columns) == 1 and is_sure and "column" not in answers:
        return columns[0]
    offered = sorted({*columns, *_name_columns(body)}) if "column" in answers else columns
    if not offered:
        raise InputError(message("roster.no-first-names"))
    options = {str(column + 1): _sample(header, body, column) for column in offered}
    return int(settle(message("roster.ask.column"), "column", options, answers)) - 1


def _sample(header: Row, body: list[Row], column: int) -> str:
    names = ", ".join([row[column][:30] for row in body if row[column]][:3])
    return f"{header[column][:30]} ({names})" if header[column] else names


def _name_columns(rows: list[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    return [column for column in range(width) if _holds_names(rows, column)]


def _holds_names(rows: list[Row], column: int) -> bool:
    sample = [row for row in rows[:SAMPLE_ROWS] if not is_remark(row.filled[0])] or rows[:1]
    return _mostly([is_name(row[column]) for row in sample])


def _holds_whole_names(rows: list[Row], column: int) -> bool:
    return _mostly([" " in name for name in _names(rows, column)])


def _in_capitals(rows: list[Row], column: int) -> bool:
    return _mostly([name.isupper() for name in _names(rows, column)])


def _names(rows: list[Row], column: int) -> list[str]:
    return [name_in(row[column]) for row in rows[:SAMPLE_ROWS] if is_name(row[column])]


def _mostly(facts: Sequence[object]) -> bool:
    return 2 * sum(map(bool, facts)) > len(facts)
