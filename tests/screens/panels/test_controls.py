"""The tip on the controls, and the legend's page of keys."""

import pytest

from termbreak.breakout.game import new_game
from termbreak.session.prefs import FixedAbilities
from tests.screens.stage import Stage


def first_seconds(folder, seconds, releases=False, **settings):
    stage = Stage(folder, size=(72, 23), **settings)
    stage.prefs.terminal = FixedAbilities(256, True, releases)
    stage.open(stage.routes.play(new_game("easy", 1).setup))
    stage.run(seconds)
    return stage


def test_a_newcomer_without_releases_is_told_once(tmp_path):
    stage = first_seconds(tmp_path, 1)
    assert "A tap moves the paddle one brick. Hold the key to run." in stage.text()
    assert "The mouse is exact. The keys , and . nudge it a little." in stage.text()
    stage.run(3)
    assert stage.profile.progress().knows_controls
    stage.stack.close()
    assert "A tap" not in first_seconds(tmp_path, 1).text()


def test_a_tip_that_was_hardly_seen_is_shown_again(tmp_path):
    first_seconds(tmp_path, 1).stack.close()
    assert "A tap" in first_seconds(tmp_path, 1).text()


def test_with_releases_there_is_no_tip(tmp_path):
    assert "mouse" not in first_seconds(tmp_path, 1, releases=True).text()


@pytest.mark.parametrize("steering, words", [("tap", "and a half"), ("glide", "↓ stops it")])
def test_the_tip_follows_the_settings(tmp_path, steering, words):
    text = first_seconds(tmp_path, 1, steering=steering, mouse="off").text()
    assert words in text and "nudge" in text and "mouse" not in text


def test_the_legend_lists_the_keys_as_they_are_bound(tmp_path):
    stage = Stage(tmp_path, **{"key-stop": "x z"})
    stage.press("l", "left")
    assert [line for line in stage.lines() if "X Z" in line and "stop the paddle" in line]
