"""The players' animals. None is in Soria's deck, so a player is never taken for a suspect."""

from soria.core.language import t

ANIMALS = ("fox", "owl", "frog", "rabbit", "bear", "panda")


def animal_name(animal: str) -> str:
    return t(f"animal.{animal}")
