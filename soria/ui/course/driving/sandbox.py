"""The workbench of the playground, where nothing is won and nothing is a mistake."""

from dataclasses import replace

from htpy import Node

from soria.course.exercise import Tally
from soria.course.practice.sandbox import Sandbox
from soria.ui.course.driving import workbench
from soria.ui.course.driving.stage import driver_button
from soria.ui.course.driving.work import Work
from soria.ui.course.frame import Frame
from soria.ui.screen import Context, Event

DRAFT = workbench.DRAFT
start = workbench.start


def update(task: Sandbox, work: Work, event: Event, context: Context) -> Work:
    if event == ("hint",):
        return work
    return replace(workbench.update(task, work, event, context), tally=Tally())


def view(task: Sandbox, work: Work, frame: Frame) -> Node:
    return workbench.view(task, work, frame, driver_button(work.driver))
