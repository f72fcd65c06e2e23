"""Files that release 1.0.0 wrote. Between them they use every mode, brick and pellet."""

import shutil
from pathlib import Path

import pytest

from termbreak.breakout.frame import frame_of
from termbreak.storage.replays import discrepancy, read_replay
from termbreak.storage.saves import SaveSlot

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = [path.stem.removeprefix("replay-1-") for path in sorted(SAMPLES.glob("replay-1-*.tbr"))]


@pytest.mark.parametrize("name", GAMES)
def test_a_released_replay_verifies(name):
    assert discrepancy(read_replay(SAMPLES / f"replay-1-{name}.tbr")) is None


@pytest.mark.parametrize("name", GAMES)
def test_a_released_save_goes_on_as_its_replay_does(tmp_path, name):
    game, _ = SaveSlot(Path(shutil.copy(SAMPLES / f"save-1-{name}.tbs", tmp_path))).load()
    recording = read_replay(SAMPLES / f"replay-1-{name}.tbr").recording
    for command in list(recording.commands())[game.tick + 1 :]:
        game.step(command)
        assert frame_of(game) == recording.frame(game.tick)
    assert game.over
