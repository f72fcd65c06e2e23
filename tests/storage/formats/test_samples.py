"""A sample of each format version. Release 1.0.0 wrote those of version 1.

Between them its games use every mode, brick and pellet, instant bonuses and a speed ramp.
"""

import shutil
from pathlib import Path

import pytest

from termbreak.breakout import Command
from termbreak.breakout.events import BrickHit, LifeLost
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.play.verify import verify
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_replay
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, entries, games_in, lines_of, tracks

SAMPLES = Path(__file__).parents[2] / "samples"
GAMES = [path.stem.removeprefix("replay-") for path in sorted(SAMPLES.glob("replay-*-*.tbr"))]


def continued(folder, name):
    (folder / "saves").mkdir()
    path = Path(shutil.copy(SAMPLES / f"save-{name}.tbs", folder / "saves"))
    return games_in(folder).take_over(path), path


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_opens_whole_and_is_drawn_to_its_end(tmp_path, name):
    path, stage = SAMPLES / f"replay-{name}.tbr", Stage(tmp_path)
    header, (frames, commands) = lines_of(path)[0], tracks(path)
    assert len(frames) == len(commands) == header["frames"]
    viewer = stage.open(Viewer(read_replay(path)))
    for tick in (*range(0, len(frames), 400), len(frames)):
        viewer.seek(tick)
        assert f"Score {viewer.frame.scene.score:,} " in stage.text()
    assert viewer.frame.scene.score == header["score"]


def test_a_replay_from_older_rules_says_that_it_cannot_be_verified():
    with pytest.raises(StorageError, match="watched but not verified"):
        verify(SAMPLES / "replay-1-classic.tbr")


@pytest.mark.parametrize("name", GAMES)
def test_a_save_goes_on_to_its_end_and_its_replay_starts_as_it_did(tmp_path, name):
    session, _ = continued(tmp_path, name)
    saved_at = session.game.tick
    drive(session, 600)
    while not session.over:
        session.step(Command(-32, serve=True))
    assert session.result
    (replay,) = (tmp_path / "replays").glob("*.tbr")
    frames, old_frames = tracks(replay)[0], tracks(SAMPLES / f"replay-{name}.tbr")[0]
    assert frames[:saved_at] == old_frames[:saved_at] and len(frames) == session.game.tick + 1
    mode = lines_of(SAMPLES / f"replay-{name}.tbr")[0]["mode"]
    word = mode + session.table.scoring
    assert session.table.instant == ("instant" in name)
    ranked = [(session.game.score, word)] * (mode != "practice")
    assert [(entry.score, entry.mode) for entry in entries(tmp_path)] == ranked


def holds(new, old, grown):
    """A later version may add keys to an object, and fields to a wall or a level."""
    if isinstance(old, dict):
        return all(holds(new[key], old[key], grown) for key in old)
    if isinstance(old, list):
        pairs = zip(new[: len(old)] if grown else new, old, strict=True)
        return all(holds(*pair, grown) for pair in pairs)
    return new == old


@pytest.mark.parametrize("name", ["1", *GAMES])
def test_a_save_opens_whole(tmp_path, name):
    session, path = continued(tmp_path, name)
    session.close()
    before, after = lines_of(SAMPLES / path.name)[0]["game"], lines_of(path)[0]["game"]
    for fuse in after["fuses"] if name.startswith("1") else ():
        assert fuse.pop() == "*"
    after["mode"] = after["mode"].removesuffix(session.table.scoring)
    in_setup = {"seed", "upcoming", "instant_bonuses", "endless", "ramp"}
    for key in before.keys() - in_setup:
        assert holds(after[key], before[key], grown=key in ("level", "wall")), key


def test_a_save_of_an_unknown_mode_plays_on_into_a_table_of_its_own(tmp_path):
    session, _ = continued(tmp_path, "1")
    assert (session.game.tick, session.game.score) == (500, 750)
    assert drive(session).result.entry.table == ("test", "", "hard", "")


def test_a_version_1_replay_gets_its_events_from_its_scenes():
    frames, _ = tracks(SAMPLES / "replay-1-campaign.tbr")
    events = [event for frame in frames for event in frame.events]
    assert {event.points for event in events if isinstance(event, BrickHit)} == {50, 250}
    assert events.count(LifeLost(-100)) >= 4


def test_the_oldest_replay_has_its_setup():
    assert read_replay(SAMPLES / "replay-1.tbr").setup.difficulty == "hard"
