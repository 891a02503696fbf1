from soria.classroom.pupils import class_pupil
from tests.ui.player import Player


def with_class(*names):
    player = Player()
    player.shell.profiles.enrol(*(class_pupil("CM1", name, "cat") for name in names))
    return player


def pick(player, name):
    player.tap("pick", class_pupil("CM1", name, "cat").id)


def test_a_sibling_is_added_in_two_taps_and_nothing_mixes():
    player = Player()
    player.tap("shell:language")
    player.follow("#/objectif")
    player.tap("start")
    foxes = {key: text for key, text in player.device.storage.items() if "/default/" in key}
    player.go("#/")

    player.follow("#/pupils")
    player.tap("animal", "koala")
    assert player.route == "#/"
    assert "Koala" in player.text
    assert "Jouer à Soria" in player.text
    player.follow("#/objectif")
    player.tap("start")
    assert len(foxes) >= 2
    assert foxes.items() <= player.device.storage.items()

    player.go("#/pupils")
    player.tap("pick", "default")
    player.reload()
    assert "Play Soria" in player.text


def test_a_typed_name_stays_text():
    player = Player("#/pupils")
    player.tap("name")
    player.type("  <b>Léa\t**", "name")
    player.tap("rename")
    player.go("#/")
    assert player.page.select_one(".pupil-name").text == "<b>Léa **"


def test_a_group_is_two_to_five_and_the_same_in_any_order():
    player = with_class(*"ABCDEF")
    teams = set()
    for names in ("ABCDEF", "EDCBA"):
        player.go("#/pupils")
        player.tap("group")
        pick(player, names[0])
        assert not player.taps("together")
        for name in names[1:]:
            pick(player, name)
        player.tap("together")
        assert sorted(map(str, player.shell.context.team.pupils)) == list("ABCDE")
        teams.add(player.shell.context.team.id)
    assert len(teams) == 1


def test_erasing_a_pupil_leaves_nothing_of_theirs_but_an_id_to_refuse_results_by():
    player = with_class("Léa", "Tom")
    player.go("#/pupils")
    pick(player, "Léa")
    player.tap("shell:language")
    lea = player.shell.context.team.id
    player.shell.profiles.erase(lea)
    assert [
        key for key, text in player.device.storage.items() if lea in key + text or "Léa" in text
    ] == ["soria/tablet/erased"]
    player.go("#/pupils")
    assert "Tom" in player.text


def test_the_gate_stops_stray_taps_and_closes_again_at_home():
    player = Player("#/teacher")
    assert player.page.h1.text == "Espace enseignant"
    assert "pas une sécurité" in player.text
    first, second, _ = player.state.digits
    for digit in (first, second, first):
        player.tap("digit", digit)
    assert "Reprenez au premier" in player.text
    player.pass_gate()
    assert not player.taps("digit")
    player.go("#/")
    player.go("#/print")
    assert player.page.h1.text == "À imprimer"
    assert player.taps("digit")


def test_a_parent_goes_from_one_child_s_progress_to_the_other_s_in_a_tap():
    player = Player("#/pupils")
    player.tap("animal", "owl")
    player.go("#/progress")
    assert "Les progrès : Hibou" in player.text
    player.tap("pick", "default")
    assert "Les progrès : Renard" in player.text
