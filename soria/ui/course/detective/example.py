"""A worked example, tapped through a page at a time."""

from dataclasses import replace
from functools import lru_cache

from htpy import Node

from soria.core.language import Language, current_language, t
from soria.course.detective.example import Example
from soria.course.detective.remarks import Remark, Talk
from soria.ui.course.detective import desk, scene
from soria.ui.course.detective.desk import Work
from soria.ui.course.frame import Frame
from soria.ui.parts.controls import button
from soria.ui.parts.page import meter
from soria.ui.screen import Context, Event

DRAFT = desk.Draft
start = desk.start


def update(exercise: Example, work: Work, event: Event, context: Context) -> Work:
    pages = _pages(exercise, current_language())
    match event:
        case ("page", number) if number == len(pages):
            return replace(work, tally=work.tally.won())
        case ("page", number) if number in range(len(pages)):
            return desk.saying(exercise, work.drafting(number=number), pages[number:], "plain")
    return desk.update(exercise, work, event, lambda: pages)


def view(exercise: Example, work: Work, frame: Frame) -> Node:
    pages = _pages(exercise, current_language())
    number = min(work.draft.number, len(pages) - 1)
    remark = Remark(exercise.say, marks=pages[-1].marks) if work.tally.solved else pages[number]
    work = replace(work, talk=(remark,))
    return scene.page(
        exercise,
        work,
        frame,
        stage=scene.sheet(exercise, work, tap=None),
        voiced=True,
        actions=[
            button(
                t("common.back"), ("page", number - 1), icon="back", bare=True, disabled=not number
            ),
            meter(number + 1, len(pages)),
            button(t("detective.more"), ("page", number + 1), icon="next", look="primary"),
        ],
    )


@lru_cache(maxsize=2)
def _pages(exercise: Example, _: Language) -> Talk:
    return exercise.pages()
