"""A sample of each format version. Release 1.0.0 wrote those of version 1.

Between them its games use every mode, brick and pellet, instant bonuses and a speed ramp.
"""

import shutil
from pathlib import Path

import pytest

from termbreak.breakout.events import BrickHit, LifeLost
from termbreak.session.verify import verify
from termbreak.storage.formats.replay import read_replay
from tests.storage.games import drive, entries, games_in, lines_of, tracks

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = [path.stem.removeprefix("replay-") for path in sorted(SAMPLES.glob("replay-*-*.tbr"))]


def continued(folder, name):
    (folder / "saves").mkdir()
    path = Path(shutil.copy(SAMPLES / f"save-{name}.tbs", folder / "saves"))
    return games_in(folder).take_over(path), path


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_verifies(name):
    path = SAMPLES / f"replay-{name}.tbr"
    assert verify(path) == lines_of(path)[0]["score"]


@pytest.mark.parametrize("name", GAMES)
def test_a_save_goes_on_as_its_replay_does_and_leaves_the_same_replay(tmp_path, name):
    session, _ = continued(tmp_path, name)
    frames, commands = tracks(SAMPLES / f"replay-{name}.tbr")
    for command in commands[session.game.tick + 1 :]:
        session.step(command)
    (replay,) = (tmp_path / "replays").glob("*.tbr")
    new_frames, new_commands = tracks(replay)
    assert [frame[:3] for frame in new_frames] == [frame[:3] for frame in frames]
    assert new_commands == commands
    header = lines_of(SAMPLES / f"replay-{name}.tbr")[0]
    ranked = [(header["score"], header["mode"])] * (header["mode"] != "practice")
    assert [(entry.score, entry.mode) for entry in entries(tmp_path)] == ranked


@pytest.mark.parametrize("name", ["1", *GAMES])
def test_a_save_opens_whole(tmp_path, name):
    session, path = continued(tmp_path, name)
    session.close()
    before, after = lines_of(SAMPLES / path.name)[0]["game"], lines_of(path)[0]["game"]
    for fuse in after["fuses"] if name.startswith("1") else ():
        assert fuse.pop() == "*"
    in_setup = {"seed", "upcoming", "instant_bonuses", "endless", "ramp"}
    assert {key: before[key] for key in before.keys() - in_setup}.items() <= after.items()


def test_a_save_of_an_unknown_mode_plays_on_into_a_table_of_its_own(tmp_path):
    session, _ = continued(tmp_path, "1")
    assert (session.game.tick, session.game.score) == (500, 750)
    assert drive(session).result.entry.table == ("test", "", "hard")


def test_a_version_1_replay_gets_its_events_from_its_scenes():
    frames, _ = tracks(SAMPLES / "replay-1-campaign.tbr")
    events = [event for frame in frames for event in frame.events]
    assert {event.points for event in events if isinstance(event, BrickHit)} == {50, 250}
    assert events.count(LifeLost(-100)) >= 4


def test_the_oldest_replay_has_its_setup():
    assert read_replay(SAMPLES / "replay-1.tbr").setup.difficulty == "hard"
