"""Where Objectif's screens are."""

SET_UP = "#/objectif"
PLAY = "#/objectif/play"
FIRST = "#/objectif/first"
RULES = "#/objectif/rules"
RULES_DURING_PLAY = "#/objectif/rules/play"
