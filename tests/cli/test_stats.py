"""`termbreak stats` and `--kit`."""

import json
import shutil
from pathlib import Path

import pytest

from termbreak.breakout.content.kits import KITS
from termbreak.cli import main, play
from termbreak.cli.arguments import parse
from termbreak.session.feats.table import FEATS
from tests.screens.stage import Stage

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-4.txt"


@pytest.fixture
def run(capsys):
    return lambda *args: (main([*map(str, args)]), *capsys.readouterr())


def test_a_newcomers_record_is_empty_and_nothing_is_written(run, tmp_path):
    status, out, _ = run("stats", "--json")
    stats = json.loads(out)
    assert (status, stats["games"], stats["seconds"]) == (0, 0, 0)
    assert [(it["name"], it["done"]) for it in stats["feats"]] == [(it.name, False) for it in FEATS]
    assert "Railgun" not in out
    assert "No game has been finished yet." in run("stats")[1] and not [*tmp_path.iterdir()]


def test_the_record_of_the_named_folder_is_printed(run, tmp_path):
    (folder := tmp_path / "other").mkdir()
    shutil.copy(SAMPLE, folder / "progress.txt")
    out = run("stats", "--data-dir", folder)[1]
    assert out.isascii() and max(map(len, out.splitlines())) < 80
    words = " ".join(out.split())
    for part in ("[x] Rally", "71/200", "Railgun Shells + Pierce", "In all 17 1 h 17 min", "|___."):
        assert part in words
    stats = json.loads(run("--data-dir", folder, "stats", "--json")[1])
    assert stats["totals"]["endless"] == {"games": 12, "seconds": 4120, "best": 551873}


def test_a_shared_board_gives_only_ones_own_games(run, tmp_path, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ann")
    (board := tmp_path / "club.txt").write_text(
        "900 2026-01-01 classic hard ann\n800 2026-01-01 classic hard bob\n"
    )
    assert json.loads(run("stats", "--json", "--scores", board)[1])["games"] == 1


def test_a_file_that_cannot_be_read_is_reported(run, tmp_path):
    (tmp_path / "progress.txt").write_text("#\n" * 60_000)
    status, _, err = run("stats")
    assert status == 1 and "progress.txt: larger than the limit" in err


def test_a_locked_kit_is_refused_in_one_line(run):
    status, _, err = run("--kit", "Knight")
    assert status == 1 and err.count("\n") == 1
    assert "Rally: Make 25 returns without losing a life (0/25 so far)" in err


@pytest.mark.parametrize("flags", ["--kit WIZARD", "--kit wizard --mode endless"])
def test_an_unlocked_kit_starts_endless(run, tmp_path, monkeypatch, flags):
    shutil.copy(SAMPLE, tmp_path / "progress.txt")
    screens = []
    monkeypatch.setattr(
        play, "launch", lambda _, build: screens.extend(build(Stage(tmp_path).routes))
    )
    run(*flags.split())
    setup = screens[-1].game.setup
    assert (setup.mode.name, setup.kit, setup.difficulty) == ("endless", "wizard", "medium")


def test_the_demo_shows_any_kit():
    assert play.demo_setups(parse(["demo", "--kit", "archer"]))(1).kit == "archer"


@pytest.mark.parametrize("flags", ["--help", "--kit spoon"])
def test_the_help_and_an_unknown_kit_list_the_names(capsys, flags):
    with pytest.raises(SystemExit):
        parse(flags.split())
    said = "".join(capsys.readouterr())
    assert all(name in said for name in KITS)
