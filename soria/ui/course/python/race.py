"""The last exercise: once the child's solver passes its cases, it plays real rounds of Objectif."""

from dataclasses import dataclass, replace

from htpy import Element, Node, div, p, span

from soria.core.animals import animal_name
from soria.core.language import current_language, t
from soria.course.exercise import Tally
from soria.course.python.case import Case
from soria.course.python.exercises import Solver
from soria.course.python.trace import Trace
from soria.course.python.verdict import claim_of
from soria.objectif.bots import Plan
from soria.objectif.program import Program
from soria.objectif.puzzle import Claim
from soria.objectif.race import new_race
from soria.objectif.settings import Level, Player, Settings
from soria.ui.course.frame import Frame
from soria.ui.course.python import bench, worker
from soria.ui.course.python.view import code_of
from soria.ui.course.python.work import Draft, Work
from soria.ui.objectif import screen, seats
from soria.ui.objectif.table import Stage, Table
from soria.ui.parts.controls import button
from soria.ui.parts.events import after
from soria.ui.parts.page import dialog, page, speech, stars
from soria.ui.parts.pictures import picture
from soria.ui.parts.text import rich
from soria.ui.screen import Context, Event

ROBOT, ROBOT_SEAT = Player("owl", Level.HARD), 1
RIVALS = {"child": Player("fox"), "computer": Player("bear", Level.MEDIUM)}

#: The robot is slowed to a person's pace, so that pruning wins races.
SECONDS_A_TRY = 2
MAX_SECONDS = 60


@dataclass(frozen=True)
class RaceDraft:
    code: str | None = None
    table: Table | None = None
    #: The last round that the robot has thought about.
    planned: int = 0


@dataclass(frozen=True)
class Racing:
    #: Its tally is solved when the code passes its cases.
    garage: Work
    is_solved: bool
    table: Table | None = None
    planned: int = 0
    is_recalled: bool = False

    @property
    def tally(self) -> Tally:
        return replace(self.garage.tally, solved=self.is_solved)

    @property
    def draft(self) -> RaceDraft:
        return RaceDraft(self.garage.draft.code, self.table, self.planned)

    @property
    def is_thinking(self) -> bool:
        return self.table is not None and self.planned != self.table.race.number


DRAFT = RaceDraft


def start(exercise: Solver, draft: RaceDraft | None, tally: Tally) -> Racing:
    draft = draft or RaceDraft()
    garage = bench.start(exercise, Draft(draft.code), replace(tally, solved=False))
    return Racing(garage, tally.solved, draft.table, draft.planned, draft.code is not None)


def update(exercise: Solver, work: Racing, event: Event, context: Context) -> Racing:
    table, garage = work.table, work.garage
    match event:
        case ("recall",):
            code = garage.draft.code or context.store.load(bench.BOT)
            return replace(work, garage=replace(garage, draft=Draft(code)), is_recalled=True)
        case ("race", rival) if garage.tally.solved or table:
            race = new_race((RIVALS[rival], ROBOT), Settings(), context.random())
            return replace(work, table=Table.of(race), planned=0)
        case ("garage",):
            return start(exercise, RaceDraft(garage.draft.code), work.tally)
        case _ if table is None:
            return replace(work, garage=bench.update(exercise, garage, event, context))
        case ("ran" | "cut", run, _) if table and work.is_thinking and run == -table.race.number:
            planned = _with_plan(table, worker.traces_of(event)[0])
            return replace(work, table=planned, planned=table.race.number)
        case _ if table and not (work.is_thinking and event in (("think",), ("all-passed",))):
            table = screen.advance(table, event, context)
            return replace(
                work, table=table, is_solved=work.is_solved or table.stage is Stage.PODIUM
            )
    return work


def _with_plan(table: Table, trace: Trace) -> Table:
    """An error, or nonsense, is an empty program: the referee gives it what it deserves."""
    seconds = min(SECONDS_A_TRY * (trace.tries + 1), MAX_SECONDS)
    plans = {
        **table.race.round.plans,
        ROBOT_SEAT: Plan(seconds, claim_of(trace) or Claim(Program())),
    }
    return replace(table, race=replace(table.race, round=replace(table.race.round, plans=plans)))


def view(exercise: Solver, work: Racing, frame: Frame) -> Node:
    table = work.table
    if table is None:
        around = replace(
            frame.around, over=frame.around.over or (work.garage.tally.solved and _start_line())
        )
        garage = replace(frame, around=around, tally=replace(frame.tally, solved=False))
        return bench.view(exercise, work.garage, garage), not work.is_recalled and after(
            0, ("recall",)
        )
    code, case = code_of(exercise, work.garage), Case.of(table.puzzle)
    job = exercise.job(code, current_language(), case) if work.is_thinking else None
    race = table.race
    return page(
        t("python.race.title", name=animal_name(ROBOT.animal)),
        screen.race_view(table),
        worker.view(-race.number, job),  # the garage's runs count upwards
        name="objectif",
        colour="rust",
        back=frame.around.back,
        tools=[
            span(".race-status")[
                t("objectif.status", number=race.number, target=race.settings.target)
            ],
            button(t("python.race.garage"), ("garage",), icon="python"),
        ],
        over=table.stage is Stage.PODIUM and _finish_line(table, frame),
    )


def _start_line() -> Element:
    name = animal_name(ROBOT.animal)
    return dialog(
        t("python.race.ready"),
        speech(
            rich("python.race.about", name=name, seconds=SECONDS_A_TRY),
            aside=picture(ROBOT.animal, look="guide"),
        ),
        div(".row.centred")[
            button(t("python.race.computer"), ("race", "computer"), icon="robot"),
            button(t("python.race.child"), ("race", "child"), icon="fox", look="primary"),
        ],
        close=("garage",),
    )


def _finish_line(table: Table, frame: Frame) -> Element:
    has_won = table.race.winner == ROBOT_SEAT
    rival = "computer" if table.race.players[0].level else "child"
    return dialog(
        t("python.race.won" if has_won else "python.race.lost"),
        seats.standings(table.race),
        p(".row.centred")[stars(frame.tally.stars(frame.exercise.role))],
        div(".row.centred")[
            button(t("python.race.garage"), ("garage",), icon="python"),
            button(t("objectif.again"), ("race", rival), icon="restart"),
            frame.around.onward,
        ],
    )
