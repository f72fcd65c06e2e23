"""No one key destroys a game, and a player who has gone loses one life at most."""

import pytest

from termbreak.breakout import new_game
from termbreak.display.events import Interruption, Mouse
from termbreak.screens.menus.start import StartScreen
from tests.breakout.scenes import flying, scene
from tests.screens.stage import Stage
from tests.storage.recorded_games import entries

WAITING = "Press a key for the next ball"


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path)
    yield stage
    stage.stack.close()


def under_way(stage):
    stage.press("2", "space")
    stage.run(2.5)
    assert stage.top.game.score > 0
    return stage.top.game


def test_n_goes_to_the_start_screen_unrecorded_and_the_game_can_be_brought_back(stage, tmp_path):
    game = under_way(stage)
    stage.press("p")
    assert "N  New Game" in stage.text()
    stage.press("n")
    assert isinstance(stage.top, StartScreen) and not entries(tmp_path)
    assert "Bring back the game" in stage.text() and not stage.profile.saves.games()
    for window in (stage, Stage(tmp_path)):
        window.press("enter")
        assert window.top.game == game
        window.press("p", "n")


@pytest.mark.parametrize("row", range(8))
def test_whatever_is_chosen_in_the_pause_panel_the_game_can_still_be_had(stage, tmp_path, row):
    game = under_way(stage)
    stage.press("p", *["up"] * row, "space")
    stage.stack.close()
    later = Stage(tmp_path)
    later.press("c")
    if "Saved games" in later.text():
        later.click(f"{game.score} points")
    assert later.top.game == game


def test_starting_another_game_ends_the_offer(stage):
    under_way(stage)
    stage.type("pn1")
    assert not stage.profile.saves.dropped()


def test_the_way_to_the_start_screen_keeps_the_save_past_other_games(stage):
    game = under_way(stage)
    stage.type("pm1pnc")
    stage.click("Classic · Medium")
    assert stage.top.game == game


def test_a_restart_begins_the_same_kind_of_game_and_records_nothing(stage, tmp_path):
    under_way(stage)
    stage.type("pt")
    assert stage.top.game == new_game("medium", 1) and len(stage.stack.screens) == 2
    assert not entries(tmp_path) and len(stage.profile.saves.dropped()) == 1


def test_restarting_twice_over_still_keeps_the_game(stage):
    game = under_way(stage)
    stage.type("ptptpmc")
    stage.click(f"{game.score} points")
    assert stage.top.game == game


@pytest.mark.parametrize("key", "nm")
def test_a_game_that_cannot_be_saved_can_still_be_brought_back(tmp_path, key):
    (tmp_path / "file").touch()
    stage = Stage(tmp_path / "file" / "data")
    game = under_way(stage)
    stage.press("p", key, "enter")
    assert stage.top.game is game


def test_the_first_ball_starts_by_itself_and_the_second_waits_for_a_key(stage):
    game = stage.play(new_game("extreme", 1)).game
    stage.run(120)
    assert game.lives == 3 and WAITING in stage.text() and not stage.top.moving
    stage.stack.handle(Interruption("link"))
    stage.run(10)
    assert WAITING in stage.text()
    stage.press("x")
    stage.run(3.1)
    assert not game.field.serving


def lose_a_life(stage, seconds_since_key):
    """The ball is served by a key, and is lost six seconds later."""
    game = stage.play(scene(". 7")).game
    stage.press("space")
    stage.run(0.1)
    for tenth in range(60, 0, -1):
        game.field.balls = [flying(60, 20)]
        if seconds_since_key is not None and tenth == seconds_since_key * 10:
            stage.press("down")
        stage.run(0.1)
    game.field.balls = [flying(3, 39.4, up=False)]
    stage.run(0.1)
    assert game.lives == 3
    return game


@pytest.mark.parametrize(
    ("seconds", "waits"), [(None, True), (5.5, True), (4.5, False), (1, False)]
)
def test_the_next_ball_waits_after_five_silent_seconds(stage, seconds, waits):
    game = lose_a_life(stage, seconds)
    stage.run(3.5)
    assert game.field.serving == waits == (WAITING in stage.text())


def test_it_waits_after_a_short_ball_with_no_key_since_the_serve(stage):
    game = stage.play(scene(". 7")).game
    stage.press("left", "space")
    stage.run(0.1)
    game.field.balls = [flying(3, 39.4, up=False)]
    stage.run(9)
    assert game.lives == 3 and WAITING in stage.text()


def test_a_click_serves_the_waiting_ball(stage):
    game = lose_a_life(stage, None)
    stage.run(2)
    stage.canvas()
    stage.stack.handle(Mouse(40, 10, click=True))
    stage.run(0.1)
    assert not game.field.serving
