"""Bosses, perks and moving bricks in saves and replays."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.play.verify import verify
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_replay
from termbreak.storage.formats.save import read_save
from termbreak.storage.games.saves import Saves
from tests.breakout.scenes import CHAINED, setup_of
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, edit, games_in

SAMPLES = Path(__file__).parents[2] / "samples"
WRONG = [-1, 0, 1, 99, 500, 10**9, None, "", ".", "goblin", True, 0.5, []]
LEVELS = [*(f"boss: {name}" for name in MONSTERS), ". H H ! V 7 7 7 7 >\n. . W H 1D H <"]


@pytest.mark.parametrize("text", LEVELS)
def test_a_game_that_is_saved_again_and_again_is_the_same_and_verifies(tmp_path, text):
    games = games_in(tmp_path)
    session, pilot = games.start(setup_of(text, "extreme", CHAINED)), Autopilot(1)
    for _ in range(5):
        drive(session, 235, pilot).close()
        before = session.game
        session = games.take_over(Saves(tmp_path).games()[0])
        assert session.game == before
    drive(session, None, pilot)
    assert verify(next((tmp_path / "replays").glob("*.tbr"))) == session.game.score


def spoil(data, node):
    while True:
        key = data.draw(st.sampled_from(list(node if type(node) is dict else range(len(node)))))
        if not (isinstance(node[key], dict | list) and node[key]):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from(WRONG))


@settings(max_examples=60)
@given(st.sampled_from(["boss", "offer"]), st.data())
def test_a_save_with_one_wrong_value_is_refused_or_plays_and_saves_on(tmp_path_factory, name, data):
    def change(lines):
        game = lines[0]["game"]
        keys = "fight", "shifts", "healing", "perks", "offer", "level", "wall", "luck"
        spoil(data, data.draw(st.sampled_from([game[key] for key in keys if game[key]])))

    folder = tmp_path_factory.mktemp("spoilt")
    path = Path(shutil.copy(SAMPLES / f"save-3-{name}.tbs", folder))
    edit(path, change)
    try:
        session = games_in(folder).take_over(path)
    except StorageError as error:
        assert "damaged save" in str(error)
    else:
        drive(session, 200).close()
        assert session.result or (not session.unsaved and read_save(path)[0] == session.game)


@settings(max_examples=40)
@given(st.data())
def test_a_replay_with_one_wrong_value_is_refused_or_drawn(tmp_path_factory, data):
    def change(lines):
        del lines[4:]  # the first two chunks have an attack, and are quick to draw
        lines[0].update(frames=1200, score=lines[3]["scenes"][-1][1][5])
        scenes = [scene for chunk in lines[2:] for _, scene in chunk["scenes"] if scene[21][6]]
        spoil(data, data.draw(st.sampled_from([scenes[0], scenes[0][21]])))

    folder = tmp_path_factory.mktemp("spoilt")
    path = Path(shutil.copy(SAMPLES / "replay-3-boss.tbr", folder))
    edit(path, change)
    try:
        replay = read_replay(path)
    except StorageError as error:
        assert "damaged replay" in str(error)
    else:
        stage = Stage(folder)
        viewer = stage.open(Viewer(replay))
        for tick in range(0, 1200, 30):
            viewer.seek(tick)
            assert "Score" in stage.text()
