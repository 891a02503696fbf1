import pytest

from soria.tools.cli import main


@pytest.mark.parametrize(
    "words",
    ["lessons nowhere --lang fr", "--lang fr lessons nowhere", "--lang=fr lessons nowhere"],
)
def test_the_language_goes_before_or_after_the_command(words, capsys):
    assert main(words.split()) == 2
    assert "pas un dossier" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "named"),
    [("solve", "FILE"), ("--port abc", "--port"), ("slove x", "slove"), ("--lang", "--lang")],
)
def test_wrong_arguments_get_one_line_that_names_them(words, named, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2 and named in line


def test_a_null_is_called_what_the_file_calls_it(tmp_path, capsys):
    (file := tmp_path / "game.json").write_text(
        '{"players": ["A", "B", "C"], "hand_sizes": [8, 8, 8], "me": null, "hand": [],'
        ' "events": [{"type": null}]}'
    )
    assert main(["deduce", str(file), "--lang", "en"]) == 2
    assert "events[0].type: null is not one of" in capsys.readouterr().err
