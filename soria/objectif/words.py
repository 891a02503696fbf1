"""The game's things, and the referee's reasons, in the current language."""

from soria.core.language import t
from soria.objectif.board import Facing, Terrain, Tile
from soria.objectif.program import Card, Instruction, Turn
from soria.objectif.referee import Fault


def signed(points: int) -> str:
    """
    >>> signed(2), signed(-1), signed(0)
    ('+2', '−1', '0')
    """
    return f"+{points}" if points > 0 else number(points)


def number(points: int) -> str:
    return str(points).replace("-", "−")


def tile_name(tile: Tile) -> str:
    if isinstance(tile, Terrain):
        return t(f"objectif.terrain.{tile}")
    return t("objectif.bonus" if tile > 0 else "objectif.malus", points=signed(tile))


def a_terrain(terrain: Terrain) -> str:
    """With its article: « un lac », « une forêt »."""
    return t(f"objectif.a-terrain.{terrain}")


def facing_name(facing: Facing) -> str:
    """As seen on the screen: « vers le haut »."""
    return t(f"objectif.facing.{facing}")


def instruction_name(instruction: Instruction) -> str:
    """What it does, in full."""
    if isinstance(instruction, Turn):
        return t(f"objectif.turn.{instruction}")
    if instruction is Card.AM:
        return t("objectif.card.edge")
    return t("objectif.card.cells", count=instruction.distance)


def fault_text(fault: Fault, goal: Terrain, card: Instruction | None = None) -> str:
    """`card` is the one that was running, for a car that left the board."""
    return t(f"objectif.fault.{fault}", goal=a_terrain(goal), card=card)
