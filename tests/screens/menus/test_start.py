"""The start screen's keys, where it opens, and what it suggests."""

from datetime import timedelta

import pytest

from termbreak.session.profile import utc_date
from tests.screens.stage import Stage

GAMES = {
    "m": ("Campaign", "Start a run"),
    "e": ("Endless", "─ Endless ─"),
    "y": ("Daily", "─ Daily ─"),
    "v": ("Versus", "─ Versus ─"),
    "k": ("Level Packs", "Level packs"),
    "u": ("Quest", "Knight"),
}


def words(stage):
    return " ".join(stage.text().split())


@pytest.mark.parametrize("key", GAMES)
def test_each_game_has_a_key_beside_it(tmp_path, key):
    stage, (label, opened) = Stage(tmp_path), GAMES[key]
    assert f"{label} {key.upper()}" in words(stage)
    stage.press(key)
    stage.run(0.1)
    assert opened in stage.text()


def test_a_bound_key_moves_that_games_key_and_no_other(tmp_path):
    stage = Stage(tmp_path, **{"key-left": "e", "key-legend": "m"})
    shown = ("Campaign A", "Endless N", "Daily Y", "Versus V", "Legend M")
    assert [it for it in shown if it not in words(stage)] == []
    stage.press("e")
    assert len(stage.stack.screens) == 1
    stage.press("n")
    assert "─ Endless ─" in stage.text()


def test_the_footer_has_the_menus_keys_and_the_first_serve_the_paddles(tmp_path):
    stage = Stage(tmp_path, size=(72, 23))
    assert "Arrows move  Enter choose  Q quit" in stage.text() and "serve" not in stage.text()
    stage.press("enter")
    stage.run(0.1)
    assert "←/→ move  Space serve  P pause" in stage.text()


def test_a_fresh_one_is_on_medium_and_suggests_nothing(tmp_path):
    text = Stage(tmp_path).text()
    assert "▸ Medium" in text and "Next:" not in text


@pytest.mark.parametrize(("days_ago", "suggested"), [(0, False), (1, True), (2, False)])
def test_the_daily_is_suggested_while_a_streak_depends_on_it(tmp_path, days_ago, suggested):
    (tmp_path / "progress.txt").write_text(f"streak 3 {utc_date() - timedelta(days_ago)}")
    stage = Stage(tmp_path)
    assert ("Daily, for a streak of 4 days  Y" in stage.text()) == suggested
    if suggested:
        stage.click("Next:")
        assert "─ Daily ─" in stage.text()
