"""The kinds of exercise, by their name in a lesson file. Each is imported when first needed."""

from importlib import import_module

from soria.core.codec import decode
from soria.core.errors import InputError, quoted, within
from soria.core.language import message
from soria.course.exercise import Exercise, check_id

#: The class of each kind, under `soria.course`.
KINDS: dict[str, str] = {
    # The detective school
    "case-example": "detective.example.Example",
    "fill-sheet": "detective.fill.FillSheet",
    "how-sure": "detective.how_sure.HowSure",
    "which-clue": "detective.which_clue.WhichClue",
    "find-mistake": "detective.find_mistake.FindMistake",
    "deal-cards": "detective.deal_cards.DealCards",
    "ask": "detective.ask.Ask",
    "accuse": "detective.accuse.Accuse",
    "coached-game": "detective.coached.CoachedGame",
    # The driving school: cards
    "drive-example": "driving.example.Example",
    "predict": "driving.guesses.Predict",
    "place-goal": "driving.guesses.PlaceGoal",
    "place-car": "driving.guesses.PlaceCar",
    "order": "driving.tasks.Order",
    "find-all": "driving.tasks.FindAll",
    "fill-gaps": "driving.tasks.Fill",
    "fix-card": "driving.tasks.Fix",
    "build": "driving.tasks.Build",
    "prune": "driving.prune.Prune",
    # The driving school: Python
    "python-predict": "python.exercises.Predict",
    "python-write": "python.exercises.Write",
    "python-solver": "python.exercises.Solver",
    "python-race": "python.exercises.Solver",
}


def read_exercise(data: object) -> Exercise:
    fields = decode(dict[str, object], data)
    with within("kind"):
        if "kind" not in fields:
            raise InputError(message("input.missing"))
        if (kind := decode(str, fields["kind"])) not in KINDS:
            raise InputError(
                message("input.not-one-of", value=quoted(kind), known=", ".join(KINDS))
            )
    module, _, name = KINDS[kind].rpartition(".")
    exercise: Exercise = decode(
        getattr(import_module(f"soria.course.{module}"), name), data, strict=True
    )
    check_id(exercise.id)
    return exercise
