import csv
import io
from datetime import date, timedelta
from random import Random

import pytest

from soria.classroom.assignment_codes import assignment_at
from soria.classroom.at_home import ACTIVITY_OF, next_step
from soria.classroom.reports import MAX_SKILLS
from soria.classroom.skills import skill_name
from soria.classroom.year.plan import find_week
from soria.core.language import LANGUAGES, speaking, t
from soria.course import library
from soria.learner.entries import Task
from tests.classroom.year_of_work import FIRST_DAY, MISS, Year, weeks_of
from tests.ui.editor.making import as_teacher
from tests.ui.player import Player

REPORTS = "#/print/reports"
*LESSONS, CHECK = weeks_of(1)
CHECKED = find_week(CHECK).skills
SKILL = CHECKED[0]
TAUGHT = sorted({skill for each in library.listings().values() for skill in each.skills})


def first_period(misses=lambda team: 0, **options):
    """Léa gets all of the check right, Tom half and Zoé none. Hugo is away."""
    year = Year(**options)
    right = dict(zip(year.pupils, (2, 1, 0), strict=False))
    year.period(1, misses, absent=year.pupils[3:4], right=lambda pupil, _: right.get(pupil, 2))
    return year


def levels(report, skill=SKILL):
    return [each.skills[skill].level for each in report.pupils]


def screen(year, tail=""):
    return as_teacher(REPORTS + tail, device=year.device)


def spreadsheet(year, of):
    screen(year).tap("csv", of)
    _, text = year.device.downloads.popitem()
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";"))


@pytest.mark.parametrize("most_misses", [0, 1, 4])
def test_the_check_gives_the_level_however_the_pairs_fared(most_misses):
    random = Random(most_misses)
    report = first_period(lambda team: random.randint(0, most_misses)).report(1)
    for skill in CHECKED:
        assert levels(report, skill) == ["met", "partly", "not-met", None]
        assert report.pupils[3].skills[skill].caveat == "absent"


def test_work_in_a_group_neither_meets_an_aim_nor_fails_it():
    year = Year()
    for number in range(30):
        year.answer(year.pupils[:2], Task(f"x/{number}", (SKILL,)))
        year.answer(year.pupils[2:], Task(f"x/{number}", (SKILL,)), misses=4)
    assert levels(year.report(1)) == ["partly", "partly", None, None]
    year.begin(CHECK)
    assert levels(year.report(1)) == [None] * 4


def test_exceeding_an_aim_takes_a_challenge_won_alone_at_the_first_go():
    year = Year()
    lea, tom, zoe, hugo = year.pupils
    listings = library.listings().items()
    key = next(key for key, each in listings if each.role == "challenge" and SKILL in each.skills)
    for team, misses in (([lea], 0), ([tom], 1), ([zoe, hugo], 0)):
        year.answer(team, Task(key, (SKILL,)), misses)
    year.check(CHECK)
    assert levels(year.report(1)) == ["exceeded", "met", "met", "met"]


def test_a_period_prints_the_same_in_june():
    year = first_period()
    year.lesson(weeks_of(2)[0])
    autumn = screen(year, "/1").page.select(".paper")
    for number in range(20):
        year.answer(year.pupils[2:3], Task(f"x/{number}", (SKILL,)))
    year.period(2)
    year.on(date(2027, 6, 20))
    assert screen(year, "/1").page.select(".paper") == autumn
    assert len(autumn) == 1 + len(year.pupils)


def test_marks_entered_after_the_next_period_began_count_for_their_own():
    year = Year()
    year.begin(CHECK)
    year.wait(21)
    year.lesson(weeks_of(2)[0])
    assert "Aucune fiche" in screen(year).text
    year.mark(CHECK, absent=year.pupils[3:])
    assert levels(year.report(1)) == ["met", "met", "met", None]
    assert "Aucune réponse à l'évaluation pour Hugo." in screen(year).text


def test_she_is_warned_of_the_tablets_whose_part_of_the_check_is_missing():
    year = Year()
    year.check(CHECK, absent=year.pupils[3:])
    lea, tom, zoe, _ = year.pupils
    on_tablet = Task(f"check/{SKILL}", (SKILL,))
    assert "Aucune tablette" in screen(year).text
    year.answer([lea], on_tablet)
    assert "aucune réponse sur tablette, pour Tom et Zoé." in screen(year).text
    for pupil in (tom, zoe):
        year.answer([pupil], on_tablet)
    assert not screen(year).page.select(".note")


def test_a_page_counts_what_the_record_holds():
    year = Year(language="en")
    lea, tom, *_ = year.pupils
    year.lesson(LESSONS[0], absent=[tom])
    year.lesson(LESSONS[1])
    history = year.profiles.record.progress(tom.id).history
    tasks = [entry.task for entry in history if entry.task.skills]
    for _ in range(2):
        year.answer([tom], tasks[0])
        year.answer([tom], Task("deduction/practice/1", (SKILL,)))
    year.answer([tom], Task("game/soria/won", (SKILL,)))
    year.check(CHECK, right=lambda pupil, skill: 1 + (pupil == lea))
    text = screen(year, f"/1/{tom.id}").page.select_one(".paper").text
    assert "had 3 lessons. Your child missed 1 lesson." in text
    assert f"solved {len(tasks) + 2} exercises, {len(tasks) - 1} of them with others" in text
    assert text.count("1 right answer out of 2") == len(CHECKED)
    assert "Léa" not in text


def test_the_class_page_and_the_pupils_pages_tick_the_same_boxes():
    teacher = screen(first_period(language="en"))
    assert ["No tablet" in each.text for each in teacher.page.select(".note")] == [True]
    class_page, *pages = teacher.page.select(".paper")
    totals, grid = (table.select("tbody tr") for table in class_page.select("table"))

    def box(row):
        ticked = [at for at, cell in enumerate(row.select("td")) if cell.svg]
        return "NPME"[ticked[0]] if ticked else "–"

    boxes = [[box(row) for row in page.select("tbody tr")] for page in pages]
    assert [[cell.text for cell in row.select("td")][:-3] for row in grid] == boxes
    for row, column in zip(totals, zip(*boxes, strict=True), strict=True):
        assert [int(cell.text) for cell in row.select("td")] == [*map(column.count, "NPME–")]


def test_the_step_at_home_is_for_the_weakest_skill_and_its_code_opens_on_any_device():
    year, weak = Year(), CHECKED[-1]
    year.check(CHECK, right=lambda pupil, skill: 0 if skill == weak else 1)
    box = screen(year, f"/1/{year.pupils[0].id}").page.select_one(".report-home")
    with speaking("fr"):
        assert skill_name(weak) in box.h3.text
    home = Player(f"#/assignment/{box.select_one('.report-code b').text}")
    assert home.route.startswith("#/assigned/")
    assert "Léa" not in str(home.device.storage)


@pytest.mark.parametrize("misses", [0, 4])
def test_every_skill_of_the_lessons_has_plain_words_and_a_step_at_home(misses):
    year = Year([f"P{at}" for at in range(len(TAUGHT))])
    for pupil, skill in zip(year.pupils, TAUGHT, strict=True):
        for number in range(4):
            year.answer([pupil], Task(f"x/{number}", (skill,)), misses)
    report = year.report(1)
    steps = [next_step(each) for each in report.pupils]
    assert [step and step.skill for step in steps] == TAUGHT
    for step in steps:
        assert step.is_secure == (not misses)
        assignment_at(step.code).check()
    assert len(report.shown) == MAX_SKILLS
    for language in LANGUAGES:
        with speaking(language):
            assert all(
                t(f"report.skill.{s}") and t(f"report.home.{a}") for s, a in ACTIVITY_OF.items()
            )


def test_a_wrong_clock_does_not_move_a_missions_work_and_is_told_of_for_other_work():
    year = Year()
    lea, tom, *_ = year.pupils
    task = Task("x/y", (SKILL,), (f"{year.begin(LESSONS[0]).id}/1",))
    for day in (date(2001, 1, 1), date(2040, 1, 1)):
        year.on(day)
        year.answer([lea], task)
    year.answer([tom], Task("x/y", (SKILL,)))
    year.on(FIRST_DAY + timedelta(1))
    assert [each.solved for each in year.report(1).pupils] == [2, 0, 0, 0]
    assert "n'est pas comptée, pour Tom." in screen(year).text


def test_with_no_class_no_work_or_an_unknown_skill_there_is_still_a_page():
    assert "#/teacher/import" in as_teacher(REPORTS).links()
    year = Year(["<b>Léa</b>", "Tom"])
    year.answer(year.pupils[:1], Task("x/y", ("from-a-later-release",)))
    _, lea, tom = screen(year, "/9/nobody").page.select(".paper")
    assert "<b>Léa</b>" in lea.text and "from-a-later-release" in lea.text
    assert "Aucune réponse" in tom.text


def test_the_csv_adds_dates_missions_and_each_periods_level():
    year = first_period(language="en")
    year.lesson(weeks_of(2)[0])
    with speaking("en"):
        name, titles = skill_name(SKILL), [str(find_week(each).title) for each in LESSONS]
    lines = [line for line in spreadsheet(year, "skills") if line["Skill"] == name]
    check_day = FIRST_DAY + timedelta(7 * len(LESSONS))
    assert [line["Aims, period 1"] for line in lines] == [
        *("Met", "Partly met", "Not met", "Not assessed")
    ]
    assert [line["Right answers in checks"] for line in lines] == ["2", "1", "0", ""]
    assert lines[0]["First worked on"] == str(FIRST_DAY)
    assert lines[0]["Last worked on"] == str(check_day)
    assert lines[0]["Missions"].split(" | ")[0] == titles[0]
    assert lines[0]["Aims, period 3"] == ""


def test_the_missions_csv_has_a_line_for_each_pupil_and_mission():
    year = Year(language="en")
    lea, tom, *_ = year.pupils
    year.lesson(LESSONS[0], absent=[tom], misses=lambda team: 1)
    given = year.begin(weeks_of(2)[0])
    year.profiles.record.enter(lea.id, Task("x/y", (SKILL,), (f"{given.id}/1",)), MISS)
    lines = spreadsheet(year, "missions")
    assert [
        (each["Pupil"], each["Period"], each["Given on"], each["State"]) for each in lines[:4]
    ] == [
        ("Léa", "1", "2026-09-07", "Finished"),
        ("Léa", "2", "2026-09-14", "Under way"),
        ("Tom", "1", "2026-09-07", "Absent"),
        ("Tom", "2", "2026-09-14", "Nothing collected"),
    ]
    history = year.profiles.record.progress(lea.id).history
    assert sum(int(each["Tries"]) for each in lines[:2]) == len(history)
    assert len(lines) == 2 * len(year.pupils)
