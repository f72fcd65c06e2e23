"""The ending of a won campaign."""

import subprocess
import sys

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.game import BOSS_FALLS_FOR
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.setup import practice_setup
from termbreak.display.canvas import Canvas
from termbreak.display.events import Key, Mouse
from termbreak.screens.menus.campaign.ending import DAWN, DEFEATS, STILL, CampaignEnding
from termbreak.screens.panels.result import ResultPanel
from termbreak.storage.scores.tables import Table
from tests.arcade.in_process import InProcessArcade
from tests.breakout.scenes import flying
from tests.screens.field.windows import every_look
from tests.screens.stage import Stage

CAMPAIGN = new_game("medium", 1, "campaign").setup
LAST = len(CAMPAIGN.levels) - 1
SUNRISE = "The sun rises on all four lands"


def fell_the_dragon(stage, setup=CAMPAIGN.starting_at(LAST)):  # noqa: B008
    play = stage.open(stage.routes.play(setup))
    field = play.game.field
    stage.run_until(lambda: not field.serving)
    field.fight.health = 1
    field.balls = [flying(*field.wall.centre(play.frame.scene.boss.weak_spot))]
    field.balls[0].y += 3
    stage.run_until(lambda: play.game.won, seconds=2)
    return play


def at_the_ending(stage):
    play = fell_the_dragon(stage)
    stage.run_until(lambda: stage.top is not play)
    assert isinstance(stage.top, CampaignEnding)
    return play


def test_it_follows_the_dragons_death_tells_of_each_land_and_leads_to_the_result(tmp_path):
    stage = Stage(tmp_path)
    play = fell_the_dragon(stage)
    stage.run(BOSS_FALLS_FOR / TICKS_PER_SECOND)
    assert stage.top is play
    stage.run_until(lambda: stage.top is not play)
    for defeat in DEFEATS:
        assert defeat.words in stage.text()
        stage.run(DAWN / len(DEFEATS) / TICKS_PER_SECOND)
    stage.run_until(lambda: not stage.top.moving)
    assert SUNRISE in stage.text() and f"{play.game.score:,} points" in stage.text()
    stage.press("enter")
    assert isinstance(stage.top, ResultPanel) and "You win" in stage.text()
    stage.press("enter", "enter")
    assert len(stage.stack.screens) == 1


def test_the_score_is_stored_before_it_shows_and_q_quits(tmp_path):
    stage = Stage(tmp_path)
    play = at_the_ending(stage)
    assert stage.board.read().high_score(play.session.table) == play.game.score > 0
    stage.press("q")
    assert not stage.stack.screens


@pytest.mark.parametrize("event", [Key("enter"), Key("space"), Key("x"), Mouse(0, 0, click=True)])
def test_one_key_skips_it(tmp_path, event):
    stage = Stage(tmp_path)
    at_the_ending(stage)
    stage.run(1)
    assert "Enter skip" in stage.text()
    stage.stack.handle(event)
    assert isinstance(stage.top, ResultPanel)


@pytest.mark.parametrize("key", ["space", "enter", "left", "d"])
def test_a_key_held_from_play_does_not_skip_it(tmp_path, key):
    stage = Stage(tmp_path)
    at_the_ending(stage)
    stage.run(0.7)  # before a key starts to repeat
    for _ in range(40):
        stage.press(key)
        stage.run(0.1)
    assert isinstance(stage.top, CampaignEnding)
    stage.run(0.3)
    stage.press("enter")
    assert isinstance(stage.top, ResultPanel)


@pytest.mark.parametrize(("effects", "lean"), [("off", False), ("on", True)])
def test_without_effects_or_on_a_slow_link_it_is_one_still_page(tmp_path, effects, lean):
    stage = Stage(tmp_path, effects=effects)
    play = at_the_ending(stage)
    text = "\n".join(stage.stack.draw(stage.size, lean).lines())
    assert SUNRISE in text and f"{play.game.score:,} points" in text
    stage.run(1)
    assert not stage.top.moving


def test_practice_against_the_dragon_has_none(tmp_path):
    stage = Stage(tmp_path)
    play = fell_the_dragon(stage, practice_setup(CAMPAIGN.mode, LAST, "medium", 1))
    stage.run_until(lambda: stage.top is not play)
    assert isinstance(stage.top, ResultPanel)


def test_in_an_arcade_the_player_sees_it_and_a_watcher_sees_the_win(tmp_path):
    arcade = InProcessArcade(tmp_path)
    player = arcade.visit("ann", "classic")
    watcher = arcade.visit("bob", "watch ann")
    at_the_ending(player)
    arcade.run(2)
    assert DEFEATS[0].words in player.text() and "ann wins" in watcher.text()
    player.press("enter")
    assert "A new high score" in player.text()


@every_look
@pytest.mark.parametrize("size", [(72, 23), (80, 24), (120, 36), (200, 60)])
def test_every_scene_keeps_its_words_in_every_look_and_window(tmp_path, look, size):
    entry = Stage(tmp_path).profile.entry(123, Table.of(CAMPAIGN))
    ending = CampaignEnding(entry, Stage(tmp_path).prefs, lambda: None)
    for age in range(1, STILL + 1):
        ending.tick()
        if age % 70 == 0:
            canvas = Canvas(*size, look)
            ending.draw(canvas)
            text = "\n".join(canvas.lines())
            words = DEFEATS[age * len(DEFEATS) // DAWN].words if age < DAWN else "123 points"
            assert words in text and "Q quit" in text
            assert look.unicode or text.isascii()


def test_its_code_is_not_loaded_with_the_start_screen():
    code = "import sys, termbreak.screens.menus.routes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "menus.routes" in loaded
    assert "campaign.ending" not in loaded and "freed_lands" not in loaded
