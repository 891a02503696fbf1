"""The `soria` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

from soria.core.errors import InputError
from soria.core.language import LANGUAGES, Language, speaking, t
from soria.tools import commands


def main(words: Sequence[str] | None = None) -> int:
    words = _command_first(list(sys.argv[1:] if words is None else words))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # an old console may lack some of our letters
            stream.reconfigure(errors="backslashreplace")
    with speaking(_system_language()):
        arguments = _parser(words[0]).parse_args(words)
    with speaking(arguments.lang):
        try:
            status: int = arguments.run(arguments)
        except BrokenPipeError:  # piped into `head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        except (InputError, OSError) as error:
            print("soria:", " ".join(str(error).splitlines()), file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
    return status


def _command_first(words: list[str]) -> list[str]:
    """`--lang` may come before the command, and with no command it is `serve`."""
    first = words[0] if words else ""
    at = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    language, rest = words[:at], words[at:]
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help", "--version")):
        rest.insert(0, "serve")
    return [rest[0], *language, *rest[1:]]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other refusal."""
        self.exit(2, f"{self.prog}: {message} ({self.prog} --help)\n")


def _parser(asked: str = "") -> argparse.ArgumentParser:
    """It only knows the command `asked`, if that is one: loading them all is slow."""
    parser = _Parser(prog="soria", description=t("cli.about"))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    names = [found.name for found in iter_modules(commands.__path__)]
    if asked not in names:
        from importlib import metadata  # slow, and of no use to a command

        version = f"soria {metadata.version('soria')}"
        parser.add_argument("--version", action="version", version=version, help=t("cli.version"))
    for name in [asked] if asked in names else names:
        command = import_module(f"{commands.__name__}.{name}")
        about = t(f"cli.{name}.about")
        subparser = subparsers.add_parser(name, help=about, description=about)
        command.add_arguments(subparser)
        subparser.add_argument(
            "--lang", choices=LANGUAGES, default=_system_language(), help=t("cli.lang")
        )
        subparser.set_defaults(run=command.run)
    return parser


def _system_language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "fr" if next(filter(None, names), "").startswith("fr") else "en"
