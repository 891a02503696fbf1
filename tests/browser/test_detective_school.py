"""The detective school by touch, offline."""

from tests.browser.tablet import LANDSCAPE, PHONE
from tests.ui.course.detective.pupil import SOLVERS, lessons, solve

LESSONS = lessons()


def test_the_first_chapter_is_finished_from_the_home_screen(tablet):
    chapter = [(key, one) for key, one in LESSONS if key.startswith("deduction/seen/")]
    tablet.follow("#/learn/deduction")
    for key, exercise in chapter:
        tablet.follow(f"#/lesson/{key}")
        tablet.page.wait_for_selector(f"#exercise-{exercise.id}")
        solve(tablet, exercise)
        tablet.page.wait_for_selector("#success")
    tablet.follow("#/lesson/deduction/seen/end")
    tablet.page.wait_for_selector(".closing")
    progress = tablet.progress()
    assert [progress.stars(key) for key, _ in chapter] == [3] * len(chapter)


def test_the_last_exercise_of_every_kind_fits_the_screen_and_is_solved(tablet):
    last = {exercise.kind: (key, exercise) for key, exercise in LESSONS}
    for key, exercise in map(last.get, SOLVERS):
        tablet.page.evaluate("route => location.hash = route", f"#/lesson/{key}")
        tablet.page.wait_for_selector(f"#exercise-{exercise.id}")
        assert tablet.layout_faults() == [], key
        solve(tablet, exercise)
        assert tablet.progress().stars(key) == 3, key


def test_the_first_two_chapters_fit_a_phone_without_scrolling(tablet):
    tablet.resize(PHONE)
    for key, exercise in LESSONS:
        if key.split("/")[1] in ("seen", "last-one"):
            tablet.page.evaluate("route => location.hash = route", f"#/lesson/{key}")
            tablet.page.wait_for_selector(f"#exercise-{exercise.id}")
            spill = "main => main.scrollHeight - main.clientHeight"
            assert tablet.page.eval_on_selector("main", spill) <= 1, key


SIGN_WIDTHS = """() => ["blank", "no", "yes", "maybe"].map((ink) => {
  const box = document.querySelector("[role=gridcell] > .mark");
  box.className = `mark ${ink}`;
  return getComputedStyle(box, "::before").width;
})"""


def test_a_box_has_one_size_of_sign_whatever_is_written_so_that_a_tap_lays_nothing_out(tablet):
    tablet.page.evaluate("location.hash = '#/lesson/deduction/seen/my-cards'")
    tablet.page.wait_for_selector("[role=gridcell]")
    for size, width in ((LANDSCAPE, "28px"), ((540, 900), "28px"), (PHONE, "19px")):
        tablet.resize(size)
        assert tablet.page.evaluate(SIGN_WIDTHS) == [width] * 4, size
