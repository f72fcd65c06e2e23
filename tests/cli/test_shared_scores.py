"""Commands that use a shared score file."""

import io
import json

import pytest

from termbreak.cli import main
from termbreak.cli.arguments import parse
from termbreak.cli.board import board_for

COMMANDS = ["", "scores", "quest", "quest --plain", "race last", "versus", "replay", "edit", "demo"]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_flag_stands_on_either_side_and_beats_the_variable(command, tmp_path, monkeypatch):
    words, flag = command.split(), ["--scores", str(tmp_path / "flag")]
    assert board_for(parse(words)).path == tmp_path / "scores.txt"
    monkeypatch.setenv("TERMBREAK_SCORES", str(tmp_path / "variable"))
    assert board_for(parse(words)).path == tmp_path / "variable"
    assert board_for(parse(flag + words)).path == tmp_path / "flag"
    assert board_for(parse(words + flag)).path == tmp_path / "flag"
    assert board_for(parse([*words, "--scores", ""])).path == tmp_path / "scores.txt"


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("TERMBREAK_SCORES", "~/variable")
    assert board_for(parse([])).path == tmp_path / "variable"
    assert board_for(parse(["--scores=~/flag"])).path == tmp_path / "flag"


def test_a_plain_quest_enters_the_shared_table_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TERMBREAK_SCORES", str(tmp_path / "shared.txt"))
    monkeypatch.setattr("sys.stdin", io.StringIO("vampire\n" + "light\n" * 60))
    assert main(["quest", "--plain", "--hero", "knight", "--seed", "1"]) == 0
    capsys.readouterr()
    assert main(["scores", "--json"]) == 0
    assert [entry["mode"] for entry in json.loads(capsys.readouterr().out)] == ["quest"]
    assert not (tmp_path / "scores.txt").exists()


@pytest.mark.parametrize(("name", "writable"), [("new", True), ("no/new", False), (".", False)])
def test_the_doctor_says_whether_the_file_can_be_written(tmp_path, capsys, name, writable):
    main(["doctor", "--scores", str(tmp_path / name)])
    note = "" if writable else " (not writable)"
    assert f"Shared scores {tmp_path / name}{note}\n" in capsys.readouterr().out
