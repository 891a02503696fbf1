"""The Python for a program of cards, line for card, with the commands of the current language."""

from collections.abc import Iterator

from soria.core.language import current_language
from soria.core.memo import memo
from soria.course.driving import script as scripts
from soria.course.driving.script import Body, Script, Sensor, Special, Statement
from soria.course.python.names import translated
from soria.objectif.program import Card, Turn

INDENT = "    "
ELSE, NOTHING = "else:", "pass"
MINE = "my_card"
#: The name that only this Python has, from French to English.
WORDS = {"ma_carte": MINE}


def as_python(script: Script) -> str:
    """
    >>> print(as_python(Script.parse("until lake { if edge { right } else { A1 } }")))
    while not on("lake"):
        if at_edge():
            right()
        else:
            forward(1)
    """
    return "\n".join(_lines(script, 0))


@memo(64)
def python_line(statement: Statement, depth: int = 0) -> str:
    """Without its indentation. `depth` gives nested loops different counters."""
    return translated(_in_english(statement, depth), current_language(), WORDS)


def _in_english(statement: Statement, depth: int) -> str:
    match statement:
        case Card.AM:
            return "forward_max()"
        case Card():
            return f"forward({statement.distance})"
        case Turn():
            return f"{statement}()"
        case Special.MINE:
            return f"{MINE}()"
        case scripts.Repeat(times):
            return f"for {'ijk'[depth]} in range({times}):"
        case scripts.Until(sensor):
            return f"while not {_test(sensor)}:"
        case scripts.If(sensor):
            return f"if {_test(sensor)}:"
        case scripts.Define():
            return f"def {MINE}():"
    return "..."


def _test(sensor: Sensor) -> str:
    return "at_edge()" if sensor is Sensor.EDGE else f'on("{sensor}")'


def _lines(body: Body, depth: int) -> Iterator[str]:
    if depth and not body:
        yield INDENT * depth + NOTHING
    for statement in body:
        yield INDENT * depth + python_line(statement, depth)
        for branch, inner in enumerate(scripts.bodies(statement)):
            if branch:
                yield INDENT * depth + ELSE
            yield from _lines(inner, depth + 1)
