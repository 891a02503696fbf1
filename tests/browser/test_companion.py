"""The table companion by touch, with the host stopped."""

import json


def test_a_real_game_is_noted_explained_saved_and_opened(tablet, tmp_path):
    tablet.page.evaluate("location.hash = '#/sheet'")
    tablet.tap("setup", "deck", "classic")
    names = tablet.page.locator("textarea").first
    names.fill("Zoé")
    names.press_sequentially("\nMax\nLou\nAli\nEva\nTom")
    tablet.tap("setup", "next")
    tablet.tap("setup", "seats", 6)
    tablet.tap("setup", "next")
    for card in "Zoé", "Objet 1", "Pièce 1":
        tablet.tap("setup", "card", card)
    tablet.tap("begin")

    tablet.tap("turn")
    for card in "Max", "Objet 2", "Pièce 2":
        tablet.tap("entry", "card", card)
    tablet.tap("entry", "refuter", 2)
    tablet.tap("entry", "shown", "Max")
    assert tablet.layout_faults() == []

    tablet.tap("sheet", "tab", 1)
    tablet.tap("help", "point")
    tablet.tap("help", "why", "Objet 2", 1)
    assert "Hibou a passé" in tablet.text
    assert tablet.page.locator("#dialog :is(.clue.lit, .mark.target)").count() == 2
    assert tablet.page.eval_on_selector(".evidence", "box => box.scrollHeight <= box.clientHeight")
    tablet.tap("help", "close")

    tablet.tap("menu")
    with tablet.page.expect_download() as download:
        tablet.tap("save")
    saved = json.loads(download.value.path().read_bytes())
    saved["events"].append({"type": "has", "seat": 1, "card": "Max"})
    (tmp_path / "game.json").write_text(json.dumps(saved))
    tablet.tap("menu")
    tablet.page.set_input_files("input[type=file]", tmp_path / "game.json")
    tablet.page.wait_for_selector(".clue.lit")
    tablet.reload()
    assert tablet.page.locator(".clue.lit .clue-number").all_inner_texts() == ["1", "2"]
