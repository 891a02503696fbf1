import json
from random import Random

import pytest

from soria.course.practice.exercises import exercise_of
from soria.course.practice.puzzle import Puzzle
from soria.course.practice.shelf import MAX_KEPT, SHELF, Kept
from soria.deduction.record import Has, Hypothesis
from soria.objectif.board import Facing, Pawn
from soria.ui.editor import board_draft, case_draft
from tests.ui.editor.making import (
    BOARDS,
    CASES,
    FIXTURES,
    as_teacher,
    ask,
    keep,
    make_solvable,
    paint,
    tell,
)
from tests.ui.player import Player
from tests.ui.practice.solving import answer
from tests.ui.teacher.test_backup import offer, saved


def draft(player):
    return player.state.history.now


def test_the_verdict_follows_each_stroke():
    player = Player(BOARDS)
    assert "Une seule solution ! Meilleur score : 2 points." in player.text
    paint(player, "lake", (2, 4))
    paint(player, "2", (2, 3))
    assert "2 solutions. Meilleur score : 4 points." in player.text
    player.tap("best")
    shown = [piece["aria-label"] for piece in player.page.select(".note .move-row > *")]
    assert [name.split()[-2:] for name in shown] == [
        ["2", "cases"],
        ["à", "droite"],
        ["3", "cases"],
    ]
    player.tap("rotate")
    player.tap("rotate")
    assert "Aucune solution" in player.text
    assert player.taps("over", "share")


def test_what_is_not_yet_a_puzzle_says_what_it_lacks_and_cannot_leave():
    player = Player(BOARDS)
    player.tap("goal", "forest")
    assert "Il faut une forêt" in player.text
    player.tap("undo")
    player.tap("drop", 0)
    assert "au moins 2 cartes" in player.text
    assert not player.taps("try") + player.taps("over", "share") + player.taps("over", "name")


def test_the_car_is_placed_turned_and_kept_on_a_smaller_board():
    player = Player(BOARDS)
    paint(player, "car", (4, 4), (4, 4))
    assert draft(player).pawn == Pawn(4, 4, Facing.EAST)
    player.tap("size", 4)
    assert draft(player).pawn == Pawn(3, 3, Facing.EAST)


def test_a_draft_survives_reload_and_a_new_one_can_be_undone():
    player = Player(BOARDS)
    paint(player, "forest", (0, 0))
    painted = draft(player)
    player.reload()
    player.tap("new")
    assert draft(player) != painted
    player.tap("undo")
    assert draft(player) == painted


def test_a_case_goes_from_too_early_to_solvable_to_impossible():
    player = Player(CASES)
    assert "Trop tôt pour accuser : 5 cartes" in player.text
    make_solvable(player)
    assert "On peut accuser" in player.text
    assert "Deux sur trois" in player.text
    tell(player, 2, "lacks", "field")
    assert "Les indices 3 et 4 ne peuvent pas être vrais ensemble" in player.text
    assert [line.text for line in player.page.select(".clue.lit .clue-number")] == ["3", "4"]
    assert not player.taps("over", "share")
    player.tap("correct", 3)
    player.tap("remove")
    assert "On peut accuser" in player.text


def test_clues_leave_with_their_card_or_their_player():
    player = Player(CASES)
    make_solvable(player)
    player.tap("step", "cards")
    player.tap("card", "teddy")
    assert draft(player).clues == (Has(1, "park"), Hypothesis(1, ("gary", "field"), 2))
    player.tap("step", "hands")
    player.tap("players", 2)
    assert draft(player).clues == (Has(1, "park"),)


def test_a_case_stops_at_twelve_clues():
    player = Player(CASES)
    player.tap("step", "clues")
    for _ in range(12):
        ask(player, 1, ("gary", "field"), 2)
    assert "12 indices au plus" in player.text
    assert not player.taps("turn") + player.taps("fact")


@pytest.mark.parametrize("route", [BOARDS, CASES])
def test_trying_earns_nothing_and_a_friend_gets_the_same_puzzle(route):
    player = Player(route)
    if route == CASES:
        make_solvable(player)
    puzzle, stored = player.state.puzzle, dict(player.device.storage)
    player.tap("try", True)
    answer(player, exercise_of(puzzle))
    player.settle()
    assert player.state.trial.sitting.work.tally.solved
    assert player.device.storage == stored
    player.tap("try", False)
    player.tap("over", "share")
    link = player.page.select_one(".share textarea").text
    assert Player(link[link.index("#") :]).state.puzzle == puzzle


@pytest.mark.parametrize(("route", "seed"), [(BOARDS, 1), (CASES, 1), (CASES, 2)])
def test_whatever_is_tapped_the_draft_reopens_and_its_puzzle_can_be_played(route, seed):
    player, random = Player(route), Random(seed)
    for _ in range(80):
        player.send(*random.choice([tap for tap in player.taps() if tap[0] not in ("try", "new")]))
        form = player.state.desk.DRAFT
        assert form.loads(form.dumps(draft(player))) == draft(player)
        if puzzle := player.state.puzzle:
            assert Puzzle.parse(str(puzzle)) == puzzle
            assert form.kind.of(puzzle) == draft(player)
            exercise_of(puzzle)


def test_a_kept_puzzle_is_opened_thrown_away_and_put_back():
    player = Player(BOARDS)
    paint(player, "forest", (0, 0))
    made = player.state.puzzle
    keep(player, " <b>Le   lac</b> ")
    assert player.page.select_one(".editor-kept > b").text == "<b>Le lac</b>"
    player.tap("discard", 0)
    assert not player.taps("edit")
    player.tap("put-back")
    player.reload()
    player.tap("new")
    player.tap("over", "shelf")
    player.tap("edit", 0)
    assert player.state.puzzle == made


def test_a_full_shelf_refuses_and_loses_nothing():
    player = Player(BOARDS)
    cells = draft(player).resized(8).board.cells[-MAX_KEPT:]
    full = tuple(Kept("x", draft(player).resized(8).parked(cell).puzzle) for cell in cells)
    player.shell.context.store.save(SHELF, full)
    player.reload()
    keep(player, "Un de trop")
    assert "déjà gardé 40" in player.text
    assert player.shell.context.store.load(SHELF) == full


def test_the_teacher_assigns_her_puzzles_and_the_pupils_but_they_never_see_hers():
    player = as_teacher("#/teacher/editor/deduction")
    make_solvable(player)
    hers = player.state.puzzle
    keep(player, "Lundi")
    player.go(BOARDS)
    keep(player, "Le lac de Léa")
    assert [kept.title for kept in player.state.shelf] == ["Le lac de Léa"]
    player.go("#/teacher/assign")
    player.tap("shelf", "own")
    assert player.text.index("Lundi") < player.text.index("Le lac de Léa")
    player.tap("toggle", "puzzle")
    assert [item.puzzle for item in player.state.draft.items] == [hers]


def test_restoring_a_backup_joins_two_shelves():
    here, there = (as_teacher(f"#/teacher/editor/{name}") for name in ("deduction", "programming"))
    keep(here, "Ici")
    keep(there, "Là")
    offer(here, saved(there))
    here.tap("restore")
    assert [kept.title for kept in here.shell.profiles.tablet.load(SHELF)] == ["Ici", "Là"]


def test_a_damaged_draft_is_set_aside():
    player = Player(CASES)
    make_solvable(player)
    key = "soria/profile/default/editor-case"
    record = json.loads(player.device.storage[key])
    record["data"]["clues"][0]["seat"] = 5
    player.device.storage[key] = json.dumps(record)
    player.reload()
    assert draft(player).clues == ()
    assert player.shell.storage.trouble == "damaged"


def test_what_the_first_release_stored_opens():
    def opened(form):
        return form.loads((FIXTURES / f"{form.name}.v1.json").read_text(encoding="utf-8"))

    board, case = opened(board_draft.DRAFT), opened(case_draft.DRAFT)
    assert [(str(each.program), each.points) for each in board.solutions] == [("A1 right A2", 4)]
    assert (case.hand_sizes, case.clues[-1]) == ((1, 2, 1), Hypothesis(1, ("gary", "field"), 2))
    assert opened(SHELF) == (Kept("Le lac", board.puzzle), Kept("Qui ?", case.puzzle))
