"""What a column holds, going by its header."""

import re
from dataclasses import dataclass
from enum import Enum

from soria.classroom.roster.words import folded


class Role(Enum):
    """Each with its headers, less the small words. Any other, a parent's name say, has none."""

    FIRST = "prenom|firstname|first|givenname|forename|christianname"
    USUAL_FIRST = "prenom(usage|usuel)|preferred(name|firstname|forename)"
    FAMILY = "nom(famille|naissance|patronymique)|patronyme|lastname|last|surname|familyname"
    USUAL_FAMILY = "nomusage|nomusuel|preferred(surname|lastname)"
    #: The family name beside a column of first names, and otherwise the whole name.
    NAME = "nom|name"
    WHOLE = "nomcomplet|fullname|identite"
    LAST_FIRST = "nom(famille)?prenom|(last|sur|family)(name)?(first|fore|given)(name)?"
    FIRST_LAST = "prenomnom(famille)?|(first|fore|given)(name)?(last|sur|family)(name)?"
    CLASS = "(libelle|nom)?classe|class(name)?|division|homeroom"
    #: Tells true namesakes from one pupil who is listed twice.
    IDENTITY = "(date)?naissance|nee?|datebirth|birth(date|day)|dob|ine"


WHOLE_ROLES = (Role.LAST_FIRST, Role.FIRST_LAST, Role.WHOLE, Role.NAME)

_PUPIL = re.compile("(eleve|enfant|apprenant|etudiant|student|pupil|learner)s?|child(ren)?")
_SMALL = re.compile(
    "de|des|du|d|l|le|la|et|e|s|of|the|and|1|1er|premier|legal|officiel"
    "|obligatoire|facultatif|required|optional"
)


@dataclass(frozen=True)
class Header:
    role: Role | None
    #: Whether it says whose name this is, as "Prénom élève" does.
    is_pupils: bool


def header_of(cell: str) -> Header:
    """
    >>> header_of("PRÉNOM(S) de l'élève").role.name, header_of("Deuxième prénom élève").role
    ('FIRST', None)
    """
    words = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)).split()
    is_pupils = any(_PUPIL.fullmatch(word) for word in words)
    rest = [word for word in words if not _PUPIL.fullmatch(word) and not _SMALL.fullmatch(word)]
    if not rest:  # "Élève 1" is somebody's placeholder
        return Header(Role.WHOLE if is_pupils and "1" not in words else None, is_pupils)
    text = re.sub("(?<=nom)s|(?<=name)s$", "", "".join(rest))
    return Header(next((role for role in Role if re.fullmatch(role.value, text)), None), is_pupils)


def speaks_of_names(cell: str) -> bool:
    return bool(re.search(r"\b((pre)?noms?|(sur|first|last)?names?)\b", folded(cell)))
