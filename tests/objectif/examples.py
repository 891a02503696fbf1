"""One puzzle that the tests share: the printed rules' example solves it."""

from soria.objectif.race import Race, Round
from soria.objectif.settings import Player, Settings
from soria.tools.commands.solve import read

EXAMPLE = {
    "board": [
        "forest field -1 mountain pasture lake",
        "field pasture forest +2 lake mountain",
        "mountain -2 field forest lake pasture",
        "field forest pasture mountain +1 forest",
        "pasture lake mountain field forest -1",
        "+1 mountain lake pasture field lake",
    ],
    "pawn": {"row": 4, "col": 1, "facing": "east"},
    "goal": "lake",
    "cards": ["A1", "A3", "AM"],
}
PUZZLE = read(EXAMPLE)
PRINTED = "AM left A3 left A1"
DUEL = Race(Settings(answer_seconds=3), (Player("fox"), Player("owl")), (0, 0), Round(PUZZLE, {}))
