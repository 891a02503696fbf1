"""The rows of each visible sheet of an .xlsx or .ods file. Both are XML in a zip archive."""

import io
import re
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from soria.classroom.roster.rows import MAX_COLUMNS, MAX_ROWS, Row, tidy_rows
from soria.core.errors import InputError
from soria.core.language import message

#: For all that is read of one file.
MAX_UNPACKED_BYTES = 10_000_000
#: What a filled cell counts for, on top of its text.
_CELL_BYTES = 20

_DAMAGE = (BadZipFile, zlib.error, EOFError, ParseError, LookupError, ValueError, RuntimeError)

Lines = Iterator[tuple[int, list[str]]]


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    try:
        book = _Book(ZipFile(io.BytesIO(data)))
        if book.has("xl/workbook.xml"):
            return _excel_sheets(book)
        if book.has("content.xml"):
            return _open_document_sheets(book)
    except InputError:
        raise
    except (*_DAMAGE, OverflowError):
        raise InputError(message("roster.damaged")) from None
    raise InputError(message("roster.other-file"))


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._allowance = self._cell_allowance = MAX_UNPACKED_BYTES

    def has(self, name: str) -> bool:
        return name in self._archive.namelist()

    def tree(self, name: str) -> Element:
        if self._archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile  # the other methods unpack without limit
        with self._archive.open(name) as file:
            data = file.read(self._allowance + 1)
        self._allowance -= len(data)
        _check_left(self._allowance)
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise ParseError  # no spreadsheet has one, and its entities can grow without limit
        parser = XMLParser(target=_LocalNames())
        parser.feed(data)
        tree: Element = parser.close()
        return tree

    def rows(self, lines: Lines) -> list[Row]:
        """Counted as if written out, since a few bytes can repeat a long cell a million times."""
        counted = []
        for line, cells in lines:
            filled = len(cells) - cells.count("")
            self._cell_allowance -= len(cells) + _CELL_BYTES * filled + sum(map(len, cells))
            _check_left(self._cell_allowance)
            counted.append((line, cells))
        return tidy_rows(counted)


def _check_left(allowance: int) -> None:
    if allowance < 0:
        raise InputError(message("roster.too-big", limit=MAX_UNPACKED_BYTES // 1_000_000))


class _LocalNames(TreeBuilder):
    """Drops namespaces, which differ between the dialects of one format."""

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        local = {name.rpartition("}")[2]: value for name, value in attributes.items()}
        return super().start(tag.rpartition("}")[2], local)


def _excel_sheets(book: _Book) -> dict[str, list[Row]]:
    paths = {
        link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/")
        for link in book.tree("xl/_rels/workbook.xml.rels")
    }
    shared = "xl/sharedStrings.xml"
    strings = [_excel_text(item) for item in book.tree(shared)] if book.has(shared) else []
    return {
        sheet.get("name", ""): book.rows(_excel_lines(book.tree(paths[sheet.get("id")]), strings))
        for sheet in book.tree("xl/workbook.xml").iter("sheet")
        if sheet.get("state", "visible") == "visible"
    }


def _excel_lines(sheet: Element, strings: list[str]) -> Lines:
    for count, row in enumerate(sheet.iter("row"), 1):
        cells: list[str] = []
        for cell in row.iterfind("c"):
            column = _column_of(cell.get("r", ""))
            cells += [""] * (min(column, MAX_COLUMNS) - len(cells))
            value = cell.findtext("v") or "".join(map(_excel_text, cell.iterfind("is")))
            cells.append(strings[int(value)] if value and cell.get("t") == "s" else value)
        yield int(row.get("r", count)), cells


def _excel_text(item: Element) -> str:
    text = "".join(part.text or "" for part in [*item.iterfind("t"), *item.iterfind("r/t")])
    return re.sub("_x000[9AD]_", " ", text)


def _column_of(reference: str) -> int:
    """
    >>> _column_of("A7"), _column_of("AB12")
    (0, 27)
    """
    letters = reference.rstrip("0123456789")[:3]
    return sum((ord(sign) - 64) * 26**power for power, sign in enumerate(reversed(letters))) - 1


def _open_document_sheets(book: _Book) -> dict[str, list[Row]]:
    content = book.tree("content.xml")
    hidden = {
        style.get("name", "")
        for style in content.iter("style")
        if style.find("table-properties[@display='false']") is not None
    }
    sheets = {
        table.get("name", ""): book.rows(_open_document_lines(table))
        for table in content.iter("table")
        if table.get("style-name") not in hidden
    }
    if not sheets:
        raise InputError(message("roster.other-file"))
    return sheets


def _open_document_lines(table: Element) -> Lines:
    """Equal neighbours are written once with a count, which is a million for the last row."""
    line = 1
    for row in table.iter("table-row"):
        cells: list[str] = []
        for cell in row:
            text = " ".join(map(_open_document_text, cell.iterfind("p")))
            times = int(cell.get("number-columns-repeated", 1))
            cells += [text] * min(times, MAX_COLUMNS - len(cells))
        times = int(row.get("number-rows-repeated", 1))
        if "".join(cells).strip():
            yield from ((line + index, cells) for index in range(min(times, MAX_ROWS + 1)))
        line += times


def _open_document_text(element: Element) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    inside = (_open_document_text(child) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inside)
