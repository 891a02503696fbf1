"""A game as a file: the record that `soria deduce` reads, with a version and the sheet's marks."""

import json
from dataclasses import dataclass

from soria.core.codec import decode, encode
from soria.core.errors import InputError, quoted
from soria.core.files import read_json, read_text
from soria.core.language import message
from soria.deduction.record import Cell, Record, check_real_game
from soria.ui.companion.game import Game
from soria.ui.sheet.notes import Note, Notes

NAME, VERSION = "soria-record", 1


@dataclass(frozen=True)
class _Header:
    """Other programs' logs have none of it."""

    format: str = NAME
    version: int = VERSION


@dataclass(frozen=True)
class _Sheet:
    marks: tuple[Note, ...] = ()
    automatic: bool = True


def write(game: Game) -> str:
    sheet = _Sheet(game.notes.written, game.automatic)
    fields = encode(_Header()) | encode(game.record) | encode(sheet)
    return json.dumps(fields, ensure_ascii=False) + "\n"


def read(data: bytes) -> Game:
    fields = read_json(read_text(data))
    header = decode(_Header, fields)
    if header.format != NAME or header.version < 1:
        raise InputError(message("input.other-format", name=NAME))
    if header.version > VERSION:
        raise InputError(message("input.newer"))
    record, sheet = decode(Record, fields), decode(_Sheet, fields)
    check_real_game(record)
    cells = {Cell(card, column) for card in record.cards for column in record.columns}
    for index, mark in enumerate(sheet.marks):
        if mark[:2] not in cells:
            raise InputError(
                message("companion.no-such-cell", cell=quoted(mark[:2])), "marks", index
            )
    return Game(record, Notes(Notes().write(sheet.marks).written), sheet.automatic)
