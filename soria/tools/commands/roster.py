"""`soria roster`: the names that the app would take from a class list."""

import argparse
import shlex
import sys

from soria.classroom.roster.names import Order, labels
from soria.classroom.roster.questions import AmbiguityError
from soria.classroom.roster.reader import SKIP, read_roster
from soria.core.errors import InputError, quoted
from soria.core.language import listed, message, t
from soria.tools.questions import read_file

TOPICS = {
    "sheet": "NAME",
    "class": "NAME",
    "column": "N",
    "order": "|".join((*Order, SKIP)),
    "words": "N",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=t("cli.roster.file"))
    for topic, value in TOPICS.items():
        parser.add_argument(f"--{topic}", metavar=value, help=t(f"cli.roster.option.{topic}"))


def run(arguments: argparse.Namespace) -> int:
    answers = {topic: answer for topic in TOPICS if (answer := getattr(arguments, topic))}
    try:
        roster = read_roster(read_file(arguments.file), answers)
    except AmbiguityError as error:
        options = listed(_options(error), "or")
        reason = message("cli.roster.ambiguous", question=error.reason, options=options)
        raise InputError(reason) from None
    for row in roster.left_out:
        print(t("roster.left-out-line", line=row.line, text=quoted(str(row))), file=sys.stderr)
    if len(roster.classes) > 1 and "class" not in answers:
        print(t("cli.roster.classes", names=listed(roster.classes)), file=sys.stderr)
    print("\n".join(labels(roster.names)))
    return 0


def _options(error: AmbiguityError) -> list[str]:
    flag = f"--{error.topic.split()[0]}"
    return [
        f"{flag} {shlex.quote(answer)}" + (f" [{example}]" if example != answer else "")
        for answer, example in error.options.items()
    ]
