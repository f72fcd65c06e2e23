"""Packs played from the command line and the pickers, with a stage in the terminal's place."""

import pytest

from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import layout_hash
from termbreak.cli import main, play
from termbreak.screens.menus.pickers import LevelPicker, PackPicker
from termbreak.session.play.verify import verify
from termbreak.storage.levels import packs
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, entries

# Any hit clears one of these.
ONE, TWO, THREE = (f"name: Fuse {rows}\n" + ("* " * 14 + "\n") * rows for rows in (1, 2, 3))


@pytest.fixture
def termbreak(tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "LBREAKOUT_FOLDERS", [])
    monkeypatch.setattr(play, "pick_seed", lambda fixed: 1)
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "Walls.txt").write_text(ONE + TWO + THREE)

    def run(*words):
        stage = Stage(tmp_path)

        def launch(args, build):
            stage.stack.screens[:] = build(stage.routes)
            return 0

        monkeypatch.setattr(play, "launch", launch)
        assert main(["--data-dir", str(tmp_path), *map(str, words)]) == 0
        return stage

    return run


def finish(stage):
    """Win, sign, and leave the result."""
    screen = stage.top
    assert drive(screen.session).game.won
    stage.stack._apply(screen.options.finished(600))
    stage.run(2)
    stage.press("enter", "enter")


def pick(stage, pack, level):
    stage.click("Level Packs")
    for label in (pack, level, "Medium"):
        stage.click(label)


def test_a_run_from_level_two_keeps_its_numbers_and_returns_to_the_picker(termbreak, tmp_path):
    stage = termbreak()
    pick(stage, "Walls", "2 Fuse 2")
    assert "2/3" in stage.lines()[0]
    finish(stage)
    assert "2/3 cleared" in stage.text() and "▸ 1 Fuse 1" in stage.text()
    assert sum(line[8:29].rstrip().endswith(tuple("●◆★")) for line in stage.lines()) == 2
    stage.press("escape")
    assert "▸ Walls          2/3" in stage.lines()[2]
    verify(stage.profile.replays.find("last"))
    finish(termbreak("--level", "walls"))
    word = f"level:walls-{layout_hash(parse_levels(ONE + TWO + THREE))}"
    assert [entry.mode for entry in entries(tmp_path)] == [f"{word}@2", word]


def test_a_whole_run_enters_the_table_that_it_always_has(termbreak, tmp_path):
    (tmp_path / "My Wall.txt").write_text(ONE)
    old = [f"9 2026-01-01 level:{name}-264bcc0b medium me\n" for name in ("copy", "my-wall")]
    (tmp_path / "scores.txt").write_text("".join(old))
    finish(termbreak("--level", tmp_path / "My Wall.txt"))
    assert entries(tmp_path)[-1].mode == "level:my-wall-264bcc0b"


def test_a_file_from_elsewhere_is_remembered_across_a_save(termbreak, tmp_path):
    (tmp_path / "Gift.txt").write_text(THREE + TWO)
    stage = termbreak("--level", tmp_path / "Gift.txt")
    while not stage.top.game.stage:
        drive(stage.top.session, 1)
    stage.stack.close()
    stage.profile.pack_progress()  # waits for the writes, as the end of a process does
    stage = termbreak()
    stage.click("Level Packs")
    assert "▸ Gift           1/2" in stage.lines()[2]
    stage.press("enter")
    assert "▸ 2 Fuse 2" in stage.text()
    stage = termbreak("--continue")
    del stage.stack.screens[2:]  # the pause, if it is up
    finish(stage)
    assert isinstance(stage.top, LevelPicker) and "2/2 cleared" in stage.text()
    stage.press("escape")
    assert isinstance(stage.top, PackPicker)


def test_of_two_packs_with_like_names_only_the_one_played_is_recent(termbreak, tmp_path):
    (tmp_path / "levels" / "walls!.txt").write_text("* " * 13)
    stage = termbreak("--level", "walls")
    finish(stage)
    stage.press("escape")
    names = [line[8:29].split()[0] for line in stage.lines()[2:4]]
    assert names == ["Walls", "walls!"]


@pytest.mark.parametrize("code_first", [False, True])
def test_a_code_and_a_file_of_its_level_share_a_table(termbreak, tmp_path, capsys, code_first):
    file = tmp_path / "any name.txt"
    file.write_text(TWO)
    assert main(["levels", "share", str(file)]) == 0
    code = capsys.readouterr().out.strip()
    first, second = (code, file) if code_first else (file, code)
    begun_before = termbreak("--level", second)
    finish(termbreak("--level", first))
    finish(begun_before)
    one, other = entries(tmp_path)
    assert one.table == other.table
    stage = termbreak("--level", second)
    assert f"High {max(one.score, other.score):,}" in stage.text()
    stage.press("h")
    assert f"{one.score:,}" in stage.text() and "No scores yet" not in stage.text()
