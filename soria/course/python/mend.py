"""Undoes what a tablet's keyboard does to code."""

import re

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("\xa0\u202f\u2009", " "),
        **dict.fromkeys("\u200b\ufeff\r\0", ""),
        **dict.fromkeys("−–", "-"),
        "‘": "'",
        "×": "*",
        "\t": "    ",
    }
)
_SPACE_IN_GUILLEMETS = re.compile(r"(?<=«)\s|[\xa0\u202f](?=»)|(?<=\w) (?=»)")
_NOT_AN_APOSTROPHE = re.compile(r"(?<!\w)’|’(?!\w)")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def mended(code: str) -> str:
    r"""
    >>> mended("if sur(«\xa0lac\xa0»)\xa0: print(‘l’eau’)")
    'if sur("lac") : print(\'l’eau\')'
    """
    code = _HALF_A_CHARACTER.sub("", _SPACE_IN_GUILLEMETS.sub("", code))
    return _NOT_AN_APOSTROPHE.sub("'", code).translate(_SIGNS)
