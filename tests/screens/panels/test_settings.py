import pytest

from termbreak.display.theme import LIGHT
from termbreak.storage.player.settings import OPTIONS, SettingsFile, defaults
from tests.screens.stage import Stage


def test_a_change_shows_at_once_and_is_saved_but_a_flag_is_not(tmp_path):
    stage = Stage(tmp_path, effects="off")
    stage.press("o", "right")
    assert stage.canvas().theme is LIGHT and not stage.canvas().look.effects
    assert SettingsFile(tmp_path).read() == (defaults() | {"theme": "light"}, [])


def test_a_rebound_key_steers_and_is_taken_from_its_old_action(tmp_path):
    stage = Stage(tmp_path)
    stage.press("o")
    stage.click("Keys")
    stage.click("Left")
    stage.press("s", "escape")
    assert "Theme" in stage.text()
    later = Stage(tmp_path)
    assert (later.prefs.value("key-left"), later.prefs.value("key-stop")) == (
        "s left",
        "down",
    )
    later.type("2s")
    later.run(0.1)
    assert later.top.game.paddle_x < 33


@pytest.mark.parametrize(
    ("action", "key", "loser", "gets"),
    [("left", "h", "scores", "a"), ("left", "q", "quit", "a"), ("right", "l", "legend", "d")],
)
def test_taking_an_actions_only_key_swaps_the_two(tmp_path, action, key, loser, gets):
    stage = Stage(tmp_path)
    stage.press("o")
    stage.click("Keys")
    stage.click(action.capitalize())
    stage.press(key)
    assert f"is now on {gets.upper()}" in stage.text()
    swapped = {f"key-{action}": f"{key} {action}", f"key-{loser}": gets}
    assert SettingsFile(tmp_path).read() == (defaults() | swapped, [])
    stage.press("backspace")
    assert SettingsFile(tmp_path).read() == (defaults(), [])


def test_the_smallest_window_shows_every_setting_and_that_hold_assists(tmp_path):
    stage = Stage(tmp_path, size=(72, 23))
    stage.press("o", *["down"] * list(OPTIONS).index("steering"))
    assert all(option.label in stage.text() for option in OPTIONS.values() if option.choices)
    assert "hold assists; such games are marked" in stage.text() and "Esc back" in stage.text()
    stage.press("right")
    assert stage.prefs.settings.steering == "tap" and "never assists" in stage.text()


def test_a_nudge_that_has_no_key_can_be_given_one(tmp_path):
    SettingsFile(tmp_path).path.write_text("key-left = ,\n")
    stage = Stage(tmp_path)
    assert (stage.prefs.action(","), stage.prefs.action("a")) == ("left", None)
    stage.press("o")
    stage.click("Keys")
    stage.click("none")
    stage.press("z")
    chosen = {"key-left": ",", "key-nudge-left": "z"}
    assert SettingsFile(tmp_path).read() == (defaults() | chosen, [])


def test_glide_is_a_setting_and_down_stops_it(tmp_path):
    stage = Stage(tmp_path, steering="glide")
    stage.press("2", "right")
    stage.run(0.2)
    stage.press("down")
    stage.run(0.5)
    assert round(stage.top.game.paddle_x) == 35 + round(68 * 0.2)
