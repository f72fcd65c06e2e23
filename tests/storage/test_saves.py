import copy
import os
import shutil
from pathlib import Path

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.modes import MODES
from termbreak.storage.files import StorageError
from termbreak.storage.saves import SaveSlot, saved_games
from tests.storage.games import edit, record

SAMPLE = Path(__file__).parents[1] / "samples" / "save-1.tbs"


@pytest.fixture
def path(tmp_path):
    game, slot = new_game(), SaveSlot.new(tmp_path)
    slot.save(game, record(game, 700))
    slot.release()
    return slot.path


def test_the_first_formats_sample_opens_whole_and_plays_on(tmp_path):
    game, recording = SaveSlot(Path(shutil.copy(SAMPLE, tmp_path))).load()
    assert (game.mode, game.difficulty, game.tick, game.score) == ("test", "hard", 500, 750)
    assert game.effects and game.pellets and game.upcoming and len(game.balls) > 1
    record(game, None, recording)
    assert game.over and len(recording) == game.tick + 1


@pytest.mark.parametrize("mode", MODES)
def test_a_game_saved_and_continued_goes_on_as_one_never_stopped(tmp_path, mode):
    game, pilot, slot = new_game("extreme", 5, mode), Autopilot(5), SaveSlot.new(tmp_path)
    recording = record(game, 1234, pilot=pilot)
    slot.save_soon(game, recording)
    slot.release()
    twin, twin_recording = SaveSlot(slot.path).load()
    record(twin, 4000, twin_recording, copy.deepcopy(pilot))
    record(game, 4000, recording, pilot)
    assert twin == game
    assert list(twin_recording.commands()) == list(recording.commands())
    assert all(twin_recording.frame(t) == recording.frame(t) for t in range(len(recording)))


def test_a_game_in_play_cannot_be_continued_twice(path):
    first = SaveSlot(path)
    first.load()
    with pytest.raises(StorageError, match=f"open in another termbreak.*{os.getpid()}"):
        SaveSlot(path).load()
    first.release()
    assert SaveSlot(path).load()[0].tick == 700


def test_a_new_game_leaves_the_old_save_and_a_discarded_one_leaves_nothing(tmp_path, path):
    game, slot = new_game(), SaveSlot.new(tmp_path)
    slot.save(game, record(game, 1))
    assert set(saved_games(tmp_path)) == {slot.path, path}
    slot.discard()
    assert not list(path.parent.glob(f"*{slot.path.name}*")) and path.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_text("hello"),
        lambda path: edit(path, lambda lines: lines[0]["game"].update(difficulty="odd")),
        lambda path: edit(path, lambda lines: lines[0]["game"].update(balls=[])),
        lambda path: edit(path, lambda lines: lines[0]["game"].update(score="many")),
    ],
)
def test_a_damaged_save_is_kept_aside_and_reported(tmp_path, path, damage):
    damage(path)
    data = path.read_bytes()
    with pytest.raises(StorageError, match=r"damaged save.*kept as"):
        SaveSlot(path).load()
    assert not saved_games(tmp_path) and Path(f"{path}.damaged").read_bytes() == data


def test_a_newer_releases_save_is_left_alone(path):
    edit(path, lambda lines: lines[0].update(version=2))
    with pytest.raises(StorageError, match="newer termbreak"):
        SaveSlot(path).load()
    assert path.exists()
