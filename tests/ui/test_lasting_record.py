"""A child's work lasts, whoever they sit with and whatever happens to the tablet. By taps."""

from dataclasses import replace
from datetime import timedelta

import pytest

from soria.classroom.assignment import Assignment, LessonItem, ObjectifGame, PracticeItem
from soria.core.events import written
from soria.course import library
from soria.storage import classes, exchange
from soria.ui.teacher.events import AskToRemove, OpenClass
from tests.storage.devices import (
    QUOTA,
    SmallDevice,
    codes_of,
    collect,
    first_release,
    hand_out,
    new_class,
    new_tablet,
    other_tab,
    size,
)
from tests.ui.addresses import SCREENS, receive_route
from tests.ui.assignment.classroom import (
    CM1,
    LEA,
    TOM,
    ZOE,
    as_teacher,
    blunder,
    class_tablet,
    go_on,
    lesson,
    sit_down,
)
from tests.ui.course.detective.pupil import solve
from tests.ui.player import Player
from tests.ui.practice.solving import answer

PUZZLES = Assignment((PracticeItem("practice", "deduction", 1, 3),))
NAMES = library.find_heading("deduction", "seen").exercise_ids


def do_lessons(player, *names):
    for name in names:
        player.go(f"#/lesson/deduction/seen/{name}")
        solve(player, lesson("seen", name))


def do_steps(player, count):
    for _ in range(count):
        player.go("#/")
        go_on(player)
        go_on(player)
        answer(player, player.state.opened.exercise)


def stars(player, pupil=None):
    """As the map says."""
    if pupil:
        sit_down(player, pupil)
    player.go("#/learn/deduction")
    return int(player.page.select_one(".star-count").get_text())


def table(player):
    as_teacher(player, "#/teacher/results")
    return player.state.table


def steps_done(player):
    found = table(player)
    return [[row.steps(each).done for row in found.rows] for each in found.assignments]


def names(player):
    player.go("#/pupils")
    return [tile.get_text() for tile in player.page.select(".pupil-tiles .pupil-name")]


def back_up(player):
    as_teacher(player, "#/teacher/backup")
    player.tap("save")
    return player.device.downloads.popitem()[1].encode()


def restore(player, file, how="restore"):
    as_teacher(player, "#/teacher/backup")
    player.choose_file("backup.json", file)
    player.tap(how)


def erase(player, pupil):
    as_teacher(player, "#/teacher/class")
    player.tap("pupil", pupil.id)
    player.tap("erase")
    player.tap("confirm")


def read_list(player, text, name="CM1"):
    as_teacher(player, "#/teacher/class")
    player.follow("#/teacher/import")
    player.type(name, "name")
    player.type(text, "paste")


def rename(player, name):
    player.go("#/pupils")
    player.tap("name")
    player.type(name, "name")
    player.send("rename")


def days_pass(player, days):
    player.device.date += timedelta(days)
    player.device.time += days * 86_400


def test_a_pairs_stars_and_steps_are_hers_alone_and_with_another_partner():
    player = class_tablet(assignment=PUZZLES)
    sit_down(player, LEA, TOM)
    do_lessons(player, *NAMES[:2])
    do_steps(player, 2)
    for team in ([LEA], [LEA, ZOE]):
        sit_down(player, *team)
        assert "Encore 1 étape" in player.text
        assert stars(player) == 6
    player.go("#/progress")
    assert "6 étoiles gagnées en groupe" in player.text


def test_a_group_goes_on_then_helps_whoever_missed_a_step():
    player = class_tablet(assignment=PUZZLES)
    sit_down(player, LEA)
    do_steps(player, 2)
    sit_down(player, LEA, ZOE)
    do_steps(player, 1)
    assert steps_done(player) == [[3, 0, 1]]
    player.go("#/")
    go_on(player)
    assert "Il reste 2 étapes pour Zoé." in player.text
    do_steps(player, 2)
    assert steps_done(player) == [[3, 0, 3]]


def test_a_mission_stays_finished_when_it_is_done_again_or_withdrawn():
    player = class_tablet(assignment=PUZZLES)
    mission = player.route
    sit_down(player, LEA)
    do_steps(player, 3)
    player.go(mission)
    player.tap("lesson:ask-again")
    player.tap("again")
    assert "3 étapes à refaire" in player.text
    player.go("#/")
    assert player.page.select(".mission-finished")
    as_teacher(player, "#/teacher/assign")
    player.tap("held")
    player.tap("withdraw")
    assert steps_done(player) == [[3, 0, 0]]


def test_an_assigned_game_stays_finished_after_play_again():
    player = class_tablet(assignment=Assignment((ObjectifGame("objectif", 1, "easy", 3, 4),)))
    sit_down(player, LEA)
    go_on(player)
    go_on(player)
    player.tap("play")
    while not player.taps("again"):
        onward = [each for each in player.taps() if each[0] in ("give-up", "go-on", "next")]
        player.tap(*onward[0]) if onward else player.wait()
    player.tap("again")
    assert steps_done(player) == [[1, 0, 0]]
    player.go("#/progress")
    assert "1 partie jouée" in player.text


def test_the_same_link_a_week_later_is_new_work():
    player = class_tablet(assignment=PUZZLES)
    sit_down(player, LEA)
    do_steps(player, 3)
    player.go(receive_route(PUZZLES))
    assert "terminée" in player.text
    days_pass(player, 7)
    player.go(receive_route(PUZZLES))
    assert "Il te reste 3 étapes" in player.text
    assert steps_done(player) == [[0, 0, 0], [3, 0, 0]]
    player.tap("family", "missions")
    assert "le 08/09" in player.text
    assert "le 01/09" in player.text


def test_giving_again_is_new_work_and_showing_again_is_not():
    player = class_tablet()
    as_teacher(player, "#/teacher/assign")
    player.tap("toggle")
    ids = []
    for label in ("Donner", "Remontrer", "Donner"):
        player.go("#/teacher/assign")
        player.follow(next(a["href"] for a in player.page.select("a") if a.get_text() == label))
        ids.append(player.state.assignment.id)
    assert ids[0] == ids[1] != ids[2]


def test_a_chapter_that_was_done_as_a_mission_is_new_work_when_given_again():
    chapter = Assignment((LessonItem("lesson", "deduction", "seen"),))
    player = class_tablet(assignment=chapter)
    sit_down(player, LEA)
    do_lessons(player, *NAMES)
    days_pass(player, 7)
    player.go(receive_route(chapter))
    assert steps_done(player) == [[0, 0, 0], [len(NAMES), 0, 0]]


def test_assigned_exercises_count_when_solved_from_the_map():
    items = tuple(LessonItem("lesson", "deduction", "seen", name) for name in NAMES[:2])
    player = class_tablet(assignment=Assignment(items))
    sit_down(player, TOM)
    do_lessons(player, *NAMES[:2])
    assert steps_done(player) == [[0, 2, 0]]


@pytest.mark.parametrize("is_erased", [False, True])
def test_next_years_lea_is_a_new_pupil(is_erased):
    player = class_tablet()
    sit_down(player, LEA)
    do_lessons(player, NAMES[1])
    if is_erased:
        erase(player, LEA)
    read_list(player, "Léa\nHugo\nInès")
    assert "Est-ce une nouvelle classe ?" in player.text
    player.tap("answer", "which-class", "new")
    player.tap("keep")
    new_lea = player.shell.profiles.pupils()[0]
    assert (new_lea.name, stars(player, new_lea)) == ("Léa", 0)
    assert table(player).skills == ()


def test_two_first_profiles_are_two_children():
    homes = Player(), Player()
    for player, name, done in zip(homes, ("Léa", "Tom"), (1, 2), strict=True):
        rename(player, name)
        do_lessons(player, *NAMES[:done])
    restore(homes[0], back_up(homes[1]))
    found = {each.name: stars(homes[0], each) for each in homes[0].shell.profiles.pupils()}
    assert found == {"Léa": 3, "Tom": 6}


def test_the_first_profile_has_one_row_after_a_wipe_and_a_restore():
    before, after = Player(), Player()
    do_lessons(before, NAMES[1])
    restore(after, back_up(before))
    do_lessons(after, NAMES[2])
    assert stars(after) == 6
    assert len(table(after).rows) == 1


def test_a_restore_asks_about_the_erased_and_can_bring_her_back_whole():
    player = class_tablet()
    sit_down(player, LEA, TOM)
    do_lessons(player, NAMES[0])
    file = back_up(player)
    do_lessons(player, NAMES[1])
    erase(player, LEA)
    as_teacher(player, "#/teacher/backup")
    player.choose_file("backup.json", file)
    assert "ce que vous avez effacé depuis : Léa" in player.text
    player.tap("restore")
    assert names(player) == ["Tom", "Zoé"]
    restore(player, file, "bring-back")
    sit_down(player, LEA, TOM)
    do_lessons(player, NAMES[2])
    assert (stars(player, LEA), stars(player, TOM)) == (9, 9)


def test_a_later_backup_adds_its_steps_to_an_earlier_one():
    tablet, other = class_tablet(assignment=PUZZLES), Player()
    sit_down(tablet, LEA)
    do_steps(tablet, 1)
    restore(other, back_up(tablet))
    do_steps(tablet, 2)
    restore(other, back_up(tablet))
    assert steps_done(other) == [[3, 0, 0]]


def test_a_full_tablet_goes_on_warning_and_saves_what_waited_once_there_is_room():
    player = Player(device=SmallDevice())
    player.device.quota = player.device.used
    for name in NAMES[:6]:
        do_lessons(player, name)
        assert "Je ne peux pas enregistrer" in player.text
        assert not player.taps("shell:dismiss")
    player.device.quota = QUOTA
    player.wait()
    assert "Je ne peux pas" not in player.text
    player.reload()
    assert stars(player) == 18


def full_backup():
    """Of the first release, whose room was gone at 56 such pupils."""
    year = first_release("year-at-home")["storage"]
    pupils = [f'{{"id":"p{at}","name":"É{at}","animal":"fox"}}' for at in range(56)]
    records = [
        f'"{key.removeprefix("soria/").replace("default", f"p{at}")}":{text}'
        for at in range(56)
        for key, text in year.items()
        if "profile/" in key and not key.endswith(("origin", "results"))
    ]
    roll = f'"tablet/roll":{{"format":"roll","version":1,"data":{{"pupils":[{",".join(pupils)}]}}}}'
    data = f'{{"day":"2026-09-01","records":{{{",".join((roll, *records))}}}}}'
    return f'{{"format":"soria-backup","version":1,"data":{data}}}'.encode().ljust(5_300_000)


def test_a_full_tablets_backup_restores_and_so_does_the_backup_of_that():
    player, third = Player(device=SmallDevice()), Player(device=SmallDevice())
    restore(player, full_backup())
    restore(third, back_up(player))
    last = third.shell.profiles.record.progress("p55")
    assert last.stars_in(library.outline()) == first_release("year-at-home")["stars"]
    assert third.shell.profiles.store("p55").texts() == player.shell.profiles.store("p55").texts()


def test_a_restore_that_does_not_fit_changes_nothing():
    player = Player(device=SmallDevice(quota=2000))
    before = dict(player.device.storage)
    restore(player, first_release("class")["backup"].encode())
    assert "pas assez de place" in player.text
    assert player.device.storage == before
    assert size(before) == player.device.used


def test_picking_tom_in_another_tab_leaves_leas_work_hers():
    player = class_tablet()
    sit_down(player, LEA)
    sit_down(Player(device=other_tab(player.device)), TOM)
    player.send("shell:changed-elsewhere", "soria/tablet/team")
    player.reload()
    do_lessons(player, NAMES[1])
    assert "Léa joue" in player.text
    assert (stars(player, LEA), stars(player, TOM)) == (3, 0)


def test_a_parent_who_looks_at_tom_leaves_lea_playing():
    player = class_tablet()
    sit_down(player, LEA)
    player.go("#/progress")
    player.tap("pick", TOM.id)
    assert "Les progrès : Tom" in player.text
    do_lessons(player, NAMES[1])
    assert stars(player, TOM) == 0


FOR_GROWN_UPS = ("#/teacher", "#/print", "#/together/round")
WORK = [each for each in SCREENS if not each.startswith(FOR_GROWN_UPS)]


@pytest.mark.parametrize(
    "route", [*WORK, "#/learn/deduction", "#/practice/programming/today", "#/editor/deduction"]
)
def test_every_page_of_work_says_who_is_playing(route):
    player = class_tablet()
    sit_down(player, ZOE)
    player.go(route)
    assert "Zoé" in player.text


def test_a_classmate_cannot_be_renamed_nor_a_name_taken_or_emptied():
    player = class_tablet()
    sit_down(player, LEA)
    player.go("#/pupils")
    assert not player.taps("name")
    player.send("name", "Max")
    player.send("rename")
    player.go("#/pupils")
    player.tap("add")
    player.tap("animal", "owl")
    for name in ("Max", "tom", "", "  "):
        rename(player, name)
    assert names(player) == ["Léa", "Tom", "Zoé", "Max"]


def test_a_second_class_joins_the_first_and_pupils_see_only_their_own():
    teacher, tablet = Player(), class_tablet()
    sit_down(tablet, LEA)
    new_class(teacher.shell.profiles, "CM2", ["Ana", "Bo"])
    as_teacher(teacher, "#/teacher/setup")
    teacher.go("#/teacher/setup/class")
    tablet.go("#" + teacher.page.textarea.get_text().partition("#")[2])
    tablet.pass_gate()
    assert "Ne seront plus" not in tablet.text
    tablet.tap("join")
    assert names(tablet) == ["Ana", "Bo"]
    assert LEA not in tablet.shell.context.team.pupils
    as_teacher(tablet, "#/teacher/classes")
    tablet.tap("show-class", CM1.id)
    assert names(tablet) == ["Léa", "Tom", "Zoé"]


def test_dates_in_the_future_are_unknown():
    player = class_tablet()
    days_pass(player, 400)
    back_up(player)
    player.send(*player.device.after_download, "downloaded")
    player.go(receive_route(PUZZLES))
    sit_down(player, ZOE)
    player.go("#/lesson/deduction/seen/my-cards")
    blunder(player, 3)
    days_pass(player, -400)
    later = replace(PUZZLES, hints=False)
    player.go(receive_route(later))
    player.go("#/")
    player.follow("#/teacher")
    player.pass_gate()
    assert "Aucune sauvegarde récente" in player.text
    assert table(player).assignments[0].work_id == later.work_id
    assert "Bloqués en ce moment Zoé" in player.text
    assert "heure inconnue" in player.text


def test_a_class_moves_up_with_its_records_and_without_its_missions():
    player = class_tablet(assignment=PUZZLES)
    sit_down(player, LEA)
    do_lessons(player, NAMES[1])
    as_teacher(player, "#/teacher/classes")
    player.tap("open-class", CM1.id)
    player.type("CM2", "name")
    player.tap("move-up")
    assert "les bilans de cette année" in player.text
    player.tap("close")
    assert "CM2" not in player.text
    player.tap("open-class", CM1.id)
    player.type("CM2", "name")
    player.tap("move-up")
    player.tap("confirm")
    assert "CM2 (2027–2028) · 3 élèves" in player.text
    assert stars(player, LEA) == 3
    player.go("#/")
    assert not player.page.select(".mission-door")


def test_an_archived_class_is_hidden_from_pupils_and_kept():
    player = class_tablet()
    sit_down(player, LEA)
    do_lessons(player, NAMES[1])
    as_teacher(player, "#/teacher/classes")
    player.tap("open-class", CM1.id)
    player.tap("archive")
    assert names(player) == ["Renard"]
    as_teacher(player, "#/teacher/classes")
    player.tap("show-class", CM1.id)
    assert table(player).skills


def test_a_profile_made_on_a_tablet_is_merged_into_the_pupil_on_the_list():
    teacher, tablet = class_tablet(), class_tablet()
    tablet.go("#/pupils")
    tablet.tap("add")
    tablet.tap("animal", "owl")
    do_lessons(tablet, NAMES[1])
    collect(tablet.shell.profiles, teacher.shell.profiles)
    as_teacher(teacher, "#/teacher/class")
    teacher.tap("pupil", TOM.id)
    teacher.tap("merge")
    teacher.tap("twin", tablet.shell.context.team.id)
    assert "du profil « Hibou » ira au profil « Tom »" in teacher.text
    teacher.tap("confirm")
    teacher.follow("#/teacher/hand-out")
    tablet.go("#" + teacher.page.textarea.get_text().partition("#")[2])
    assert "à jour" in tablet.text
    assert names(tablet) == ["Léa", "Tom", "Zoé"]
    assert stars(tablet, TOM) == 3


def test_a_missions_code_brings_the_progress_and_its_link_does_not():
    teacher, tablet = class_tablet(), class_tablet()
    sit_down(teacher, LEA)
    do_lessons(teacher, NAMES[1])
    as_teacher(teacher, "#/teacher/assign")
    teacher.tap("toggle")
    go_on(teacher)
    for url, expected in ((teacher.state.url, 0), (teacher.state.handout_url, 3)):
        tablet.go("#" + url.partition("#")[2])
        assert tablet.route == f"#/assigned/{teacher.state.assignment.id}"
        assert stars(tablet, LEA) == expected


@pytest.mark.parametrize("way", ["code", "link", "file"])
def test_a_child_carries_her_record_to_another_device(way):
    safari, icon = Player(), Player()
    rename(safari, "Léa")
    do_lessons(safari, *NAMES[:2])
    safari.go("#/pupils")
    safari.follow("#/carry")
    if way == "file":
        safari.tap("save")
        icon.go("#/carry")
        icon.choose_file("léa.json", safari.device.downloads.popitem()[1].encode())
    else:
        leaving = safari.state.leaving
        icon.go("#" + (leaving.brief if way == "code" else leaving.whole).partition("#")[2])
    assert "avec 6 étoiles" in icon.text
    icon.tap("welcome")
    assert (names(icon), stars(icon)) == (["Léa"], 6)
    icon.go(f"#/lesson/deduction/seen/{NAMES[1]}")
    assert bool(icon.page.select("#success")) == (way != "code")


def test_practice_and_the_daily_puzzle_are_in_the_record():
    player = class_tablet()
    sit_down(player, LEA, TOM)
    player.go("#/practice/deduction/today")
    answer(player, player.state.opened.exercise)
    sit_down(player, TOM)
    player.go("#/progress")
    assert "1 entraînement réussi 1 énigme ou enquête du jour" in player.text


@pytest.mark.parametrize(
    ("how", "words"), [("everywhere", "que vous avez effacée"), ("here", "n'a pas la classe")]
)
def test_results_of_a_class_that_is_gone_are_not_said_to_be_in(how, words):
    teacher = class_tablet()
    tablet = new_tablet(teacher.shell.profiles)
    collect(tablet, teacher.shell.profiles)
    hand_out(teacher.shell.profiles, tablet)
    as_teacher(teacher, "#/teacher/class")
    teacher.follow("#/teacher/classes")
    teacher.send(*written(OpenClass(CM1.id)))
    teacher.send(*written(AskToRemove(how)))
    teacher.tap("confirm")
    teacher.go(*codes_of(exchange.report(tablet)))
    assert words in teacher.text


def test_a_tablet_says_what_came_of_another_classs_code():
    teacher, tablet = class_tablet(), class_tablet()
    new_class(teacher.shell.profiles, "CM2", ["Ana"])
    as_teacher(teacher, "#/teacher/assign")
    teacher.tap("toggle")
    go_on(teacher)
    tablet.go(teacher.state.handout_url.partition("/soria/")[2])
    assert "n'a pas encore cette classe" in tablet.text
    classes.erase(CM1.pupils, teacher.shell.profiles, CM1.id)
    teacher.go("#/teacher/hand-out")
    tablet.go(teacher.state.url.partition("/soria/")[2])
    assert "Les élèves effacés le sont maintenant" in tablet.text
    assert "Léa" not in names(tablet)
