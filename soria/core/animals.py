"""The players' animals. None is in Soria's deck, so a player is never taken for a suspect."""

from soria.core.language import t

ANIMALS = ("fox", "owl", "frog", "rabbit", "bear", "panda")

#: For profiles: enough for each pupil of a class to have their own.
PROFILE_ANIMALS = (
    *ANIMALS,
    *("cat", "dog", "lion", "tiger", "koala", "pig", "cow", "monkey", "horse", "unicorn", "wolf"),
    *("penguin", "turtle", "octopus", "dolphin", "crab", "elephant", "giraffe", "zebra"),
    *("parrot", "flamingo", "dinosaur", "mouse", "whale"),
)


def animal_name(animal: str) -> str:
    return t(f"animal.{animal}")
