"""A period's report: each pupil's level in each skill, as it stood when that period ended."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple, get_args

from soria.classroom.periods import Held, Period
from soria.classroom.pupils import Pupil
from soria.classroom.skills import in_teaching_order
from soria.course import library
from soria.learner.entries import OPENING, Entry, Score, total
from soria.learner.evidence import evidence_in
from soria.learner.mastery import Mastery, Standing
from soria.learner.progress import Progress

#: Those of the French school report, from the lowest. None is "not assessed".
Level = Literal["not-met", "partly", "met", "exceeded"]
LEVELS: tuple[Level, ...] = get_args(Level)

#: What a reader must know to understand a level, or why there is none.
Caveat = Literal["absent", "no-work", "too-little", "never-alone", "helped"]

#: What fits a pupil's page.
MAX_SKILLS = 10

_LEVEL_OF: dict[Standing, Level | None] = {
    "begun": None,
    "needs-help": "not-met",
    "shaky": "partly",
    "helped": "partly",
    "solid": "met",
    "fading": "met",
}
_EPOCH = date(1970, 1, 1)
#: Any system can make a date of these.
_FIRST_MINUTE, _LAST_MINUTE = 2 * 24 * 60, 10**8


class Dated(NamedTuple):
    day: date
    entry: Entry


@dataclass(frozen=True)
class Child:
    """A pupil, with all their work."""

    pupil: Pupil
    #: Those of all their profiles.
    ids: frozenset[str]
    work: Sequence[Dated]

    def within(self, period: Period) -> list[Entry]:
        """Without the first release's totals, which are of no one day."""
        return [entry for day, entry in self.work if day in period and entry.tick != OPENING]

    def missed(self, lesson: Held) -> bool:
        """A latecomer is absent from the register, but has work of that lesson on its day."""
        said = lesson.taught
        that_day = (entry for day, entry in self.work if day == said.day)
        is_listed = bool(self.ids & {*said.absent})
        return is_listed and all(said.giving not in assignments_of(each) for each in that_day)


@dataclass(frozen=True)
class ClassYear:
    periods: tuple[Period, ...]
    children: tuple[Child, ...]
    #: By its id, the day on which each assignment was given.
    given: Mapping[str, date]
    today: date

    @property
    def misdated(self) -> list[Pupil]:
        """Those who have work that no period counts yet, since its tablet's clock was ahead."""
        return [c.pupil for c in self.children if any(day > self.today for day, _ in c.work)]


@dataclass(frozen=True)
class Assessment:
    level: Level | None
    caveat: Caveat | None
    #: Their answers in this period's checks.
    check: Score


@dataclass(frozen=True)
class PupilReport:
    pupil: Pupil
    #: All those of the period; and in teaching order, those that their page shows.
    skills: Mapping[str, Assessment]
    shown: tuple[str, ...]
    #: Exercises and puzzles on a screen, outside the checks; and those only ever solved in a group.
    solved: int
    shared: int
    absences: int
    #: All their answers in this period's checks; whether any is from a sheet, and from a tablet.
    check: Score
    has_marks: bool
    has_tablet_answers: bool


@dataclass(frozen=True)
class ClassReport:
    period: Period
    #: In teaching order: all those of the period, and those that its page has room for.
    skills: tuple[str, ...]
    shown: tuple[str, ...]
    pupils: tuple[PupilReport, ...]

    def count(self, skill: str, level: Level | None) -> int:
        return sum(each.skills[skill].level == level for each in self.pupils)

    @property
    def unchecked(self) -> list[Pupil]:
        """Those who were there for the period's check, and of whom it has no answer."""
        silent = (each for each in self.pupils if self.period.checks and not each.check.tries)
        return [
            each.pupil
            for each in silent
            if all(one.caveat != "absent" for one in each.skills.values())
        ]

    @property
    def checked_on_paper_only(self) -> list[Pupil]:
        """Their tablet may not have been collected, and a miss there would lower a level."""
        marked = (each for each in self.pupils if self.period.checks and each.has_marks)
        return [each.pupil for each in marked if not each.has_tablet_answers]


def assignments_of(entry: Entry) -> list[str]:
    """The ids of those that it counts for."""
    return [occasion.partition("/")[0] for occasion in entry.task.occasions]


def dated(history: Iterable[Entry], given: Mapping[str, date], today: date) -> list[Dated]:
    """`given` has each assignment's day, which stands in for a clock that cannot be right."""

    def day_of(entry: Entry) -> date:
        day = date.fromtimestamp(60 * min(max(entry.minute, _FIRST_MINUTE), _LAST_MINUTE))
        asked = [given[each] for each in assignments_of(entry) if each in given]
        return min(asked) if asked and not min(asked) <= day <= today else day

    return [Dated(day_of(entry), entry) for entry in history]


def class_report(period: Period, children: Sequence[Child]) -> ClassReport:
    """The skills are those of the lessons held or, without the plan, those that were worked on."""
    weights: Counter[str] = Counter()
    for lesson in period.lessons:
        weight = len(period.lessons) if lesson.is_check else 1  # what was checked comes first
        weights.update(dict.fromkeys(lesson.week.skills, weight))
    for child in () if period.lessons else children:
        weights.update({skill for entry in child.within(period) for skill in entry.task.skills})
    skills = in_teaching_order(weights)
    ranked = sorted(skills, key=lambda skill: -weights[skill])
    pupils = tuple(_Assessor(period, child).report(ranked) for child in children)
    return ClassReport(period, skills, in_teaching_order(ranked[:MAX_SKILLS]), pupils)


class _Assessor:
    """Sees one child's record as it was on a period's last day."""

    def __init__(self, period: Period, child: Child) -> None:
        self._period, self._pupil, self._work = period, child.pupil, child.within(period)
        self._so_far = Progress([entry for day, entry in child.work if day <= period.last_day])
        self._mastery = Mastery(self._so_far, (period.last_day - _EPOCH).days)
        self._missed = [each for each in period.lessons if child.missed(each)]
        evidence = evidence_in(self._so_far.history)
        #: The skills in which they have won a challenge alone, and at the first go.
        self._challenged = {each.skill for each in evidence if each.is_own and each.ease < 0}

    def report(self, ranked: Sequence[str]) -> PupilReport:
        worked_on = {skill for entry in self._work for skill in entry.task.skills}
        theirs = [skill for skill in ranked if self._period.lessons or skill in worked_on]
        answers, solved = [each for each in self._work if each.is_checked], _solved(self._work)
        return PupilReport(
            self._pupil,
            skills={skill: self._assessed(skill) for skill in ranked},
            shown=in_teaching_order(theirs[:MAX_SKILLS]),
            solved=len(solved),
            shared=len(solved - _solved(each for each in self._work if not each.is_shared)),
            absences=len(self._missed),
            check=total(each.score for each in answers),
            has_marks=any(each.is_on_paper for each in answers),
            has_tablet_answers=not all(each.is_on_paper for each in answers),
        )

    def _assessed(self, skill: str) -> Assessment:
        work = [entry for entry in self._work if skill in entry.task.skills]
        check = total(entry.score for entry in work if entry.is_checked)
        level = self._level(skill)
        caveat: Caveat | None = None
        if not check.tries and any(e.is_check and skill in e.week.skills for e in self._missed):
            caveat = "absent"
        elif not work:
            caveat = "no-work"
        elif all(entry.is_shared for entry in work):
            caveat = "never-alone"
        elif level is None:
            caveat = "too-little"
        elif self._mastery.standing(skill) == "helped":
            caveat = "helped"
        return Assessment(level, caveat, check)

    def _level(self, skill: str) -> Level | None:
        level = _LEVEL_OF[self._mastery.standing(skill)]
        has_tried_alone = self._so_far.alone.skills.get(skill, Score()).tries > 0
        if not has_tried_alone and (level == "not-met" or self._period.lessons):
            return None  # a partner's mistakes fail nobody, and their successes replace no check
        return "exceeded" if level == "met" and skill in self._challenged else level


def _solved(work: Iterable[Entry]) -> set[str | Entry]:
    """A lesson's exercise counts once, and puzzles share keys. A worked example has no skill."""
    won = (each for each in work if each.score.wins and each.task.skills and not each.is_one_answer)
    return {
        entry.task.key if entry.task.key in library.listings() else entry
        for entry in won
        if not entry.task.key.startswith("game/")
    }
