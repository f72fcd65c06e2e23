"""Several windows on one game. Each `games_in` is a window."""

import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest

from termbreak.breakout import new_game
from termbreak.session.play.game import ELSEWHERE
from termbreak.storage.files import StorageError
from termbreak.storage.formats.save import read_save
from termbreak.storage.games import claim
from termbreak.storage.games.save_file import discard
from termbreak.storage.games.saves import Saves
from tests.storage.recorded_games import drive, entries, games_in
from tests.waiting import eventually

SETUP = new_game("extreme", 1).setup


@pytest.fixture
def old(tmp_path):
    """A game at tick 400, last saved at tick 390."""
    drive(games_in(tmp_path).start(SETUP), 390).close()
    return drive(games_in(tmp_path).take_over(save_in(tmp_path)), 10)


@pytest.fixture
def stuck(monkeypatch):
    """The old window will not answer, so there is no use in waiting for it."""
    monkeypatch.setattr(claim, "HANDOVER_SECONDS", 0)


WINDOW = """
import os, pathlib, sys
from termbreak.storage.games.claim import Claim
save, flock, process_id = sys.argv[1:]
if process_id:
    os.getpid = lambda: int(process_id)
if flock != "works":
    import fcntl
    def refuse(*_):
        raise OSError(int(flock), "no locks")
    fcntl.flock = refuse
claim = Claim(pathlib.Path(save))
claim.take()
print("taken", flush=True)
sys.stdin.read()
"""


@contextmanager
def other_window(save, flock, process_id=""):
    """A process that has claimed `save`. It is killed at the end of the block."""
    command = [sys.executable, "-c", WINDOW, str(save), str(flock), str(process_id)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as window:
        try:
            assert window.stdout.readline() == "taken\n"
            yield
        finally:
            window.kill()


def refuse(number, *_):
    raise OSError(number, "no locks")


def save_in(folder):
    (path,) = Saves(folder).games()
    return path


def test_a_window_that_is_asked_hands_over_its_latest_state(tmp_path, old, monkeypatch):
    monkeypatch.setattr(claim, "HANDOVER_SECONDS", 60)
    assert not old.wanted_elsewhere()
    with ThreadPoolExecutor() as pool:
        new = pool.submit(games_in(tmp_path).take_over, save_in(tmp_path))
        eventually(old.wanted_elsewhere)
        assert old.close() == ELSEWHERE
    assert new.result().game == old.game and not new.result().wanted_elsewhere()


def test_a_stuck_window_loses_the_game_and_can_write_nothing_more(tmp_path, old, stuck):
    new = games_in(tmp_path).take_over(save_in(tmp_path))
    assert new.game.tick == 390 and old.wanted_elsewhere()
    drive(old, 500).drop()
    assert read_save(save_in(tmp_path))[0].tick == 390 and not new.wanted_elsewhere()


@pytest.mark.parametrize("first", ["old", "new"])
def test_when_both_play_to_the_end_the_score_is_entered_once(tmp_path, old, stuck, first):
    new = games_in(tmp_path).take_over(save_in(tmp_path))
    for session in (old, new) if first == "old" else (new, old):
        drive(session)
    assert old.result is None and old.close() == ELSEWHERE
    assert entries(tmp_path) == [new.result.entry] and not Saves(tmp_path).games()
    assert len(list((tmp_path / "replays").iterdir())) == 1


def test_a_game_that_ends_while_it_is_asked_for_is_not_continued(tmp_path, old, monkeypatch):
    monkeypatch.setattr(claim, "HANDOVER_SECONDS", 60)
    with ThreadPoolExecutor() as pool:
        new = pool.submit(games_in(tmp_path).take_over, save_in(tmp_path))
        eventually(old.wanted_elsewhere)
        drive(old)
    with pytest.raises(StorageError, match="just ended"):
        new.result()
    assert entries(tmp_path) == [old.result.entry]


def test_of_many_windows_at_once_exactly_one_goes_on(tmp_path, old, stuck):
    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(games_in(tmp_path).take_over, save_in(tmp_path)) for _ in range(6)]
    assert all(isinstance(one.exception(), StorageError | None) for one in tries)
    sessions = [old, *(one.result() for one in tries if not one.exception())]
    assert sum(not session.wanted_elsewhere() for session in sessions) == 1


def test_a_window_that_wakes_after_the_other_has_quit_stays_out(tmp_path, old, stuck):
    drive(games_in(tmp_path).take_over(save_in(tmp_path)), 5).close()
    assert old.close() == ELSEWHERE and read_save(save_in(tmp_path))[0].tick == 395


def test_an_open_game_cannot_be_discarded(tmp_path, old):
    with pytest.raises(StorageError, match="open in another window"):
        discard(save_in(tmp_path))


@pytest.mark.parametrize("flock", ["works", errno.ENOSYS, errno.ENOLCK])
def test_a_game_is_open_until_its_window_is_killed(tmp_path, monkeypatch, flock):
    save = tmp_path / "game.tbs"
    if flock != "works":
        monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", partial(refuse, flock))
    with other_window(save, flock):
        assert claim.Claim(save).occupied()
    eventually(lambda: not claim.Claim(save).occupied())
    assert not list(tmp_path.glob(".window-*"))


def test_a_killed_window_whose_process_id_is_used_again_has_no_game_open(tmp_path):
    save = tmp_path / "game.tbs"
    save.touch()
    with other_window(save, "works", process_id=os.getpid()):  # which outlives it
        assert claim.Claim(save).occupied()
    eventually(lambda: not claim.Claim(save).occupied())
    discard(save)
    assert not save.exists()


def test_deleting_the_data_folder_does_not_stop_a_game(tmp_path, old):
    shutil.rmtree(tmp_path / "saves")
    assert not old.wanted_elsewhere()
    assert old.close().startswith("Game saved") and read_save(save_in(tmp_path))[0].tick == 400
