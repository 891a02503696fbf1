"""Telling a name from all else that a list holds."""

import re
import unicodedata

_NUMBERING = r"^(?:(?:n° ?)?\d{1,3}(?: ?[-–.)/°:] ?| )|[-–—•·*▪◦☐] ?)(?=[^\W\d])"
_DATE = r"(?:\bn[ée]e?(?:\(e\))? le )?\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b"
_LEVEL = r"\b(?:C[EM] ?[12](?: ?[A-D])?|CP|[3-6](?:e|ème)(?: ?[A-H])?)\b"
_EXTRAS = "|".join((_NUMBERING, _DATE, _LEVEL, r"\(.*?\)", r"\S+@\S+", r"\+?\d[\d .]{7,}"))

_TOTAL = r"^(?:sous |grand )?(?:total|totaux|effectifs?|nombre|nb|moyennes?|average)\b|^\d+ \w+s$"
_REMARK = (
    r"\b(?:liste|classe|ecole|annee|eleves|enseignante?|professeure?|maitresse|groupe|filles"
    r"|garcons|mme|madame|monsieur|rentree|class|school|pupils|students|teacher|group|girls|boys"
    r"|mrs?|miss|roster|report|export(?:ed)?|generated|printed|(?:19|20)\d\d"
    r"|(?:page|periode|year|grade) \d"
    r"|(?:edite|imprime|genere|exporte|a jour)e? le)\b|^les \w+[sx]$"
)
_ANSWERS = "oui non yes no fille garcon feminin masculin girl boy female male"
_SEX_OR_LEVEL = re.compile("[FMG]|Fille|Garçon|Féminin|Masculin|T?PS|MS|GS")


def folded(text: str) -> str:
    """What two spellings of a word have in common.

    >>> folded("Nom d’usage_Élève")
    'nom d usage eleve'
    """
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(sign for sign in letters if not unicodedata.combining(sign))
    return " ".join(re.findall(r"[^\W_]+", plain))


def name_in(cell: str) -> str:
    """
    >>> name_in("12. DUPONT Léa (CM1) née le 03/09/2016")
    'DUPONT Léa'
    """
    bare = re.sub(_EXTRAS, " ", cell, flags=re.IGNORECASE)
    name = " ".join(bare.split()).strip(" ,;/*-–—")
    return "" if re.fullmatch(r"[\d\s.,:/%_=?#`|-]*", name) else name


def whole_name_in(cell: str) -> str:
    """Without the columns after it, which a table copied from a PDF leaves in the same cell.

    >>> whole_name_in("DUPONT Léa F 03/09/2016 Dijon"), whole_name_in("Léa M")
    ('DUPONT Léa', 'Léa M')
    """
    before_date = name_in(re.split(_DATE, cell, flags=re.IGNORECASE)[0])
    words = (before_date if " " in before_date else name_in(cell)).split()
    has_family_name = any(len(word) > 1 and word.isupper() for word in words[:-1])
    while has_family_name and len(words) > 2 and _SEX_OR_LEVEL.fullmatch(words[-1]):
        words.pop()
    return " ".join(words)


def is_total(cell: str) -> bool:
    return bool(re.search(_TOTAL, folded(cell)) and not re.match(r"\d+\W* [A-ZÀ-Ý]", cell))


def is_remark(cell: str) -> bool:
    """A title, a total, a footer, or the teacher's own name."""
    name = name_in(cell)
    if is_total(cell) or name.startswith(("#", "M. ")) or ":" in name:
        return True
    return bool(re.search(_REMARK, folded(name)))


def is_name(cell: str) -> bool:
    """Whether it could be somebody's name, where no header says so."""
    name = name_in(cell)
    is_words = re.fullmatch(r"[^\W\d][^\d]+(?: \d\d?)?", name)
    return bool(is_words) and folded(name) not in _ANSWERS.split() and not is_remark(cell)


def is_garbled(name: str) -> bool:
    """Accents lost on the way, or saved in an old Mac or DOS encoding."""
    return bool(re.search(r"[\ufffd‚ƒ•]|[a-z]Ž|\wŽ[a-z]|\w\?\w", name))
