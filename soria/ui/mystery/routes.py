"""Soria's addresses."""

START = "#/soria"
NEW = f"{START}/new"
GAME = f"{START}/game"
RULES = f"{START}/rules"
RULES_IN_GAME = f"{RULES}/game"
