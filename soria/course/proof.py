"""Proves a folder of lessons: each file reads, each exercise passes its kind's own checks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path

from soria.core.errors import InputError, quoted
from soria.core.language import LANGUAGES, Message, message
from soria.course.chapter import MAX_FILE_BYTES, Chapter, place_of, read_chapter
from soria.course.exercise import Words
from soria.course.library import lesson_files

#: A slow reader gets two short sentences at once, at most.
MAX_SENTENCES = 2
MAX_LETTERS = 150


@dataclass
class Report:
    chapters: dict[str, list[Chapter]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def prove(folder: Path, pictures: set[str]) -> Report:
    """`folder` has a folder for each course, or is itself one course's."""
    report = Report()
    folders = [folder, *sorted(path for path in folder.iterdir() if path.name[0] != ".")]
    for path in (path for each in folders for path in lesson_files(each)):
        course = path.parent.resolve().name
        name = path.relative_to(folder).as_posix()
        try:
            with path.open("rb") as file:
                chapter = read_chapter(course, path.name, file.read(MAX_FILE_BYTES + 1))
        except (InputError, OSError) as error:
            report.problems.append(f"{name}: {error}")
            continue
        earlier = report.chapters.setdefault(course, [])
        report.problems += (
            f"{name}: {problem}" for problem in _problems(chapter, earlier, pictures)
        )
        earlier.append(chapter)
    return report


def _problems(chapter: Chapter, earlier: list[Chapter], pictures: set[str]) -> Iterator[InputError]:
    heading = chapter.heading
    if any(other.heading.id == heading.id for other in earlier):
        yield InputError(message("lessons.id-taken", value=quoted(heading.id)), "id")
    if heading.picture not in pictures:
        yield InputError(message("lessons.no-picture", value=quoted(heading.picture)), "picture")
    yield from _wordy(heading)
    for number, exercise in enumerate(chapter.exercises, 1):
        place = place_of(number, exercise.id)
        yield from _wordy(exercise, place)
        try:
            yield from (InputError(problem, place) for problem in exercise.problems())
        except InputError as error:
            yield InputError(error.reason, place, *error.where)


def _wordy(value: object, *where: str | int) -> Iterator[InputError]:
    if isinstance(value, Words):
        for language in LANGUAGES:
            if problem := _too_long(getattr(value, language)):
                yield InputError(problem, *where, language)
    elif is_dataclass(value):
        for each in fields(value):
            yield from _wordy(getattr(value, each.name), *where, each.name)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _wordy(item, *where, index)


def _too_long(text: str) -> Message | None:
    plain = re.sub(r"`[^`]*`", "code", text).replace("**", "")
    sentences = 1 + len(re.findall(r"[.!?]\s+(?=[^\W\d_a-zà-ÿ])", plain))
    if sentences > MAX_SENTENCES or len(plain) > MAX_LETTERS:
        return message("lessons.too-long", sentences=MAX_SENTENCES, letters=MAX_LETTERS)
    return None
