"""Fill the sheet, then have it checked."""

from functools import partial

from htpy import Node, span

from soria.core.language import message, t
from soria.course.detective.fill import UNFINISHED, FillSheet
from soria.course.detective.remarks import Remark
from soria.ui.course.detective import desk, scene
from soria.ui.course.detective.desk import Work
from soria.ui.course.frame import Frame
from soria.ui.screen import Context, Event

DRAFT = desk.Draft
start = desk.start


def update(exercise: FillSheet, work: Work, event: Event, context: Context) -> Work:
    marks = work.draft.notes.marks
    if event != ("check",) or work.tally.solved:
        return desk.update(exercise, work, event, partial(exercise.hints, marks), writes=True)
    if not marks:
        return desk.saying(exercise, work, (Remark(message("detective.fill.how")),), "plain")
    reply = exercise.judge(marks)
    if reply.mistake == UNFINISHED and exercise.role == "guided":
        return desk.saying(exercise, work, reply.talk, "plain")
    return desk.answered(exercise, work, reply)


def view(exercise: FillSheet, work: Work, frame: Frame) -> Node:
    # A tick is two taps, so a mark that is unsound now may only be on its way.
    sound = list(filter(exercise.is_sound, work.draft.notes.marks))
    work = desk.nudge(exercise, work, frame, partial(exercise.hints, sound))
    count = t("detective.fill.count", count=len(exercise.to_prove()))
    actions = [
        frame.hint_button(),
        frame.may_hint and span(".case-count")[count],
        scene.check_button(),
    ]
    return scene.page(exercise, work, frame, stage=scene.sheet(exercise, work), actions=actions)
