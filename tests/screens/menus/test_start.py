"""The start screen's keys, where it opens, and what it suggests."""

from datetime import timedelta

import pytest

from termbreak.screens.panels.result import ResultPanel
from termbreak.session.feats.table import FEATS
from termbreak.session.profile import utc_date
from tests.arcade.in_process import InProcessArcade
from tests.breakout.scenes import flying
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


def with_progress(folder, *lines, **options):
    (folder / "progress.txt").write_text("\n".join(lines))
    return Stage(folder, **options)


def lose(stage):
    """As far as the result's keys."""
    field = stage.top.game.field
    stage.press("space")
    stage.run(0.1)
    field.lives, field.balls = 1, [flying(3, 36, up=False)]
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))
    stage.run(2)
    if "accept" in stage.text():
        stage.press("enter")


@pytest.mark.parametrize(
    ("last", "label"),
    [
        ("classic hard", "Hard"),
        ("campaign easy", "Campaign"),
        ("daily easy", "Daily"),
        ("versus easy", "Versus"),
        ("level easy", "Level Packs"),
        ("quest easy", "Quest"),
        ("chess easy", "Medium"),
    ],
)
def test_it_opens_on_what_was_played_last_in_an_arcade_too(tmp_path, last, label):
    assert f"▸ {label}" in with_progress(tmp_path, f"last {last}").text()
    arcade = InProcessArcade(tmp_path / "arcade")
    first = arcade.visit("ann")
    first.leave()
    first.profile.folder.mkdir(exist_ok=True, parents=True)
    (first.profile.folder / "progress.txt").write_text(f"last {last}")
    again = arcade.visit("ann", size=(72, 23))
    again.press(*["enter"] * again.top.overlay)  # the question of a name
    assert f"▸ {label}" in again.text() and "Record R" in words(again)


@pytest.mark.parametrize(
    ("key", "shown"), [("m", "[Hard]"), ("e", "[Hard]"), ("y", "▸ Hard"), ("v", "▸ Hard")]
)
def test_each_question_opens_on_the_last_difficulty(tmp_path, key, shown):
    stage = with_progress(tmp_path, "last quest hard")
    stage.press(key)
    assert shown in stage.text()


def test_a_save_comes_first_and_after_it_the_game_that_was_played(tmp_path):
    stage = with_progress(tmp_path, "last quest easy")
    stage.press("3", "space")
    stage.run(2)
    stage.press("p", "m")
    assert "▸ Continue" in stage.text() and "▸ Continue" in Stage(tmp_path).text()
    stage.press("enter")
    stage.run(0.1)
    stage.press("r")
    stage.run(4)
    lose(stage)
    stage.press("enter")
    assert "▸ Hard" in stage.text()


@pytest.mark.parametrize("keys", [["m"], ["enter", "m"]], ids=["result", "start screen"])
def test_a_first_classic_game_leads_to_the_campaign(tmp_path, keys):
    stage = Stage(tmp_path, size=(72, 23))
    stage.press("1")
    lose(stage)
    stage.press(*keys[:-1])
    assert "try the Campaign" in stage.text()
    stage.press(keys[-1])
    assert "Start a run on Easy" in stage.text()
    stage.press("escape")
    assert len(stage.stack.screens) == 1


def test_one_who_knows_the_campaign_is_not_led_there(tmp_path):
    stage = with_progress(tmp_path, "campaign 3")
    stage.press("1")
    lose(stage)
    assert "try the Campaign" not in stage.text()
    stage.press("enter")
    assert "try the Campaign" not in stage.text()


def unlocking(kit):
    return next(f"feat {feat.key} done" for feat in FEATS if feat.unlocks == kit)


@pytest.mark.parametrize(
    ("lines", "suggested"),
    [
        ([unlocking("knight")], "try your new Knight kit in Endless  E"),
        (["campaign 7", "last campaign easy"], "reach the Crimson Castle in the Campaign  M"),
        (["campaign 24", "last campaign easy", "total campaign 1 9 9"], ")  R"),
        ([unlocking("knight"), "total endless 1 9 9"], ")  R"),
    ],
)
def test_what_is_suggested(tmp_path, lines, suggested):
    assert suggested in with_progress(tmp_path, *lines, size=(72, 23)).text()


def test_a_kit_that_has_just_been_unlocked_is_suggested(tmp_path):
    stage = with_progress(tmp_path, "total endless 1 9 9")
    feats = stage.profile.record().feats
    stage.profile.feats_just_earned.extend(it for it in feats if it.unlocks == "archer")
    assert "try your new Archer kit" in stage.text()
