"""Reading files, and writing them atomically."""

import os
import sys
from pathlib import Path

import pytest

from termbreak.cli import main
from termbreak.storage import files
from termbreak.storage.files import StorageError, write_atomically
from termbreak.storage.levels.packs import load_pack
from termbreak.storage.player import progress, settings
from tests.breakout.scenes import setup_of
from tests.quest.fights import quests_in
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, games_in

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and process numbers")


def test_a_file_that_is_briefly_open_elsewhere_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 3, Path.replace

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_atomically(tmp_path / "a", [b"new"])
    assert (tmp_path / "a").read_bytes() == b"new" and not refusals


@posix
def test_only_drafts_that_a_dead_game_left_are_tidied(tmp_path):
    dead, alive = 999_999_999, os.getppid()
    kept = {f".b.tbs.{alive}.tmp", f".notes.txt.{dead}.tmp"}
    for name in (*kept, f".a.tbs.{dead}.tmp", f".b.tbs.{dead}.tmp", f".c.tbs.{alive}.tmp"):
        (tmp_path / name).touch()
    os.utime(tmp_path / f".c.tbs.{alive}.tmp", (0, 0))
    write_atomically(tmp_path / "a.tbs", [b""])
    write_atomically(tmp_path / "scores.txt", [b""])
    assert {path.name for path in tmp_path.glob(".*")} == kept


@pytest.mark.parametrize("name", ["settings.txt", "progress.txt"])
def test_a_change_that_would_pass_a_files_limit_is_refused(tmp_path, name):
    full = b"#" * (settings.SIZE_LIMIT - 2)
    (tmp_path / name).write_bytes(full)
    with pytest.raises(StorageError, match="would pass the limit"):
        settings.SettingsFile(tmp_path).change({"bell": "on"})
        progress.note_reached(tmp_path, 2)
    assert (tmp_path / name).read_bytes() == full


@pytest.fixture
def pipes(tmp_path, monkeypatch):
    monkeypatch.setenv("LOGNAME", "me")
    names = ["scores.txt", "settings.txt", "progress.txt", "name-me.txt"]
    for name in [*names, "replays/a.tbr", "saves/a.tbs", "quests/a.json"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        os.mkfifo(tmp_path / name)
    return tmp_path


@posix
@pytest.mark.parametrize("words", [["scores"], ["replay"], ["replay", "last", "--verify"]])
def test_a_command_reports_a_pipe_in_the_data_folder(pipes, capsys, words):
    main(words)
    assert "it is a pipe" in capsys.readouterr().err


@posix
def test_the_game_goes_on_with_a_pipe_for_every_file(pipes):
    stage = Stage(pipes)
    assert "it is a pipe" in stage.prefs.problems[0]
    stage.press("c")
    assert stage.text().count("unreadable") == 2
    stage.profile.note_reached(2)
    assert "it is a pipe" in quests_in(pipes).saved()[1][0]
    assert "it is a pipe" in drive(games_in(pipes).start(setup_of("* " * 14))).result.warning


@posix
def test_a_named_level_may_be_a_pipe_but_one_that_nobody_writes_to_is_refused(
    tmp_path, monkeypatch
):
    reader, writer = os.pipe()
    os.write(writer, b"1 2")
    os.close(writer)
    assert load_pack(Path(f"/dev/fd/{reader}")).levels[0].wall.breakable == 2
    os.close(reader)
    monkeypatch.setattr(files, "PIPE_SECONDS", 0)
    os.mkfifo(tmp_path / "idle")
    with pytest.raises(StorageError, match="no level"):
        load_pack(tmp_path / "idle")


@posix
def test_an_account_with_no_home_is_told_of_the_flag(monkeypatch, capsys):
    def unknown(user):
        raise KeyError(user)

    for name in ("HOME", "XDG_DATA_HOME", "TERMBREAK_DATA_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", unknown)
    assert main(["scores"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "--data-dir" in line


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="needs /proc")
def test_a_new_file_and_its_new_folders_are_synced_after_they_are_named(tmp_path, monkeypatch):
    synced, path = [], tmp_path / "a" / "b" / "host_key"

    def note(descriptor):
        synced.append((os.readlink(f"/proc/self/fd/{descriptor}"), path.exists()))

    monkeypatch.setattr(os, "fsync", note)
    write_atomically(path, [b"key"])
    assert {(str(tmp_path), False), (str(tmp_path / "a"), False)} <= set(synced)
    assert synced[-1] == (str(path.parent), True)
