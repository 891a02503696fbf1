"""An invented class of 35, as school software would export it."""

FIRST_NAMES = [
    "Léa",
    "Léa",
    "Jean-Baptiste",
    "Maël",
    "Inès",
    "Noé",
    "Adam",
    "Chloé",
    "Yasmine",
    "Gabriel",
    "Louise",
    "Mohamed",
    "Jade",
    "Raphaël",
    "Ambre",
    "Ibrahim",
    "Éléonore",
    "Sacha",
    "Fatoumata",
    "Hugo",
    "Zoé",
    "Nathan",
    "Lina",
    "Timéo",
    "Anaïs",
    "Kylian",
    "Maëlys",
    "Enzo",
    "Capucine",
    "Wassim",
    "Océane",
    "Thibault",
    "Mei",
    "Aurélien",
    "Salomé",
]
FAMILY_NAMES = ("BERNARD", "MARTIN", "LE GALL", "DA SILVA", "NGUYEN")
NAMES = ["Léa B.", "Léa M.", *FIRST_NAMES[2:]]


def exported(size=28):
    rows = [
        f"{FAMILY_NAMES[place % 5]};{name};{place % 28 + 1:02}/03/2016;CM1 A"
        for place, name in enumerate(FIRST_NAMES[:size])
    ]
    header = "Nom élève;Prénom élève;Date naissance;Libellé classe"
    return "\r\n".join([header, *rows]).encode("cp1252")
