import pytest

from termbreak.breakout import new_game
from termbreak.display.events import Mouse
from termbreak.screens.watch.demo import Demo
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.events import EventStream
from termbreak.session.play.demo import DemoSession
from termbreak.storage.formats.replay import read_replay
from tests.record_book import replay_path
from tests.screens.stage import Stage


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path)
    stage.open(Viewer(read_replay(replay_path("extreme"))))
    return stage


@pytest.mark.parametrize(("keys", "tick"), [([], 60), (["down"] * 9, 15), (["up"] * 9, 480)])
def test_it_plays_from_a_quarter_to_eight_times(stage, keys, tick):
    stage.press(*keys)
    stage.run(1)
    assert stage.top.frame.tick == tick


def test_it_pauses_and_seeks_either_way(stage):
    stage.press("space", "pagedown", "left", "left", "right")
    stage.run(1)
    assert stage.top.frame.tick == 55 * 60 and "Paused" in stage.text() and "0:55/" in stage.text()
    stage.press("end")
    assert stage.top.frame.scene.wall.breakable == 0 and not stage.top.moving
    stage.canvas()
    stage.stack.handle(Mouse(13, 1, click=True))
    assert stage.top.frame.tick == 0


def test_the_demo_plays_game_after_game_and_stores_nothing(tmp_path):
    stage = Stage(tmp_path)
    demo = DemoSession(lambda seed: new_game("extreme", seed).setup, 1, EventStream())
    stage.open(Demo(demo))
    first = demo.game
    stage.run_until(lambda: demo.game is not first, seconds=600)
    assert first.won and "Autopilot" in stage.text()
    stage.stack.close()
    assert not list(tmp_path.iterdir())
