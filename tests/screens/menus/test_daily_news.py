"""What the start screen and the daily run's panel tell of today."""

from datetime import date, datetime, timedelta, timezone

import pytest

from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.levels.daily import kit_on, rule_on
from termbreak.screens.panels.result import ResultPanel
from termbreak.session.play import bot_score
from termbreak.session.play.games import today
from termbreak.storage.scores.score_file import SIZE_LIMIT, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.breakout.scenes import daily_game, flying
from tests.screens.stage import Stage


@pytest.fixture(autouse=True)
def short_bot_game(monkeypatch):
    monkeypatch.setattr(bot_score, "MOST_TICKS", 900)


def add(stage, score, day, difficulty="hard", mode="daily"):
    stage.board.add(ScoreEntry(score, day, f"{mode}:{day}", difficulty, "someone"))


def on_daily(stage):
    stage.press("y", "escape")
    assert "▸ Daily" in stage.text()
    return stage.text()


def turn_to(monkeypatch, day):
    for module in ("start", "daily"):
        monkeypatch.setattr(f"termbreak.screens.menus.{module}.today", lambda: day)


def test_each_difficulty_has_its_own_best_today_and_others_games_make_no_streak(tmp_path):
    stage = Stage(tmp_path)
    add(stage, 9000, "2020-01-01")
    add(stage, 8000, today(), mode="level")
    add(stage, 1500, today(), "easy")
    add(stage, 500, today())
    add(stage, 400, today())
    assert "on Hard · best today 500" in on_daily(stage) and "streak" not in stage.text()
    stage.press("enter")
    words = " ".join(stage.text().split())
    assert "Easy best today 1,500" in words and "▸ Hard best today 500" in words


def test_it_is_up_to_date_after_a_game(tmp_path):
    stage = Stage(tmp_path)
    assert "best today" not in on_daily(stage)
    game = daily_game("hard", today())
    game.score, game.field.lives, game.field.balls = 800, 1, [flying(3, 36, up=False)]
    game = stage.play(game).game
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))
    stage.press("enter", "enter")
    assert f"on Hard · best today {game.score:,} · streak 1 day" in stage.text()


def test_the_bot_plays_only_while_the_daily_is_highlighted_or_open(tmp_path):
    stage = Stage(tmp_path)
    assert not stage.top.moving
    assert "A bot is playing it on Medium" in on_daily(stage) and stage.top.moving
    stage.press("up")
    assert not stage.top.moving
    stage.press("down")
    stage.run_until(lambda: not stage.top.moving)
    score = bot_score.bot_score(today(), "medium", stage.board).score
    assert f"A bot scored {score:,} on Medium" in stage.text()
    stage.press("enter", "3")
    assert "A bot is playing it on Hard" in stage.text()
    stage.run_until(lambda: "A bot is playing" not in stage.text())
    stage.press("enter")
    assert stage.top.game.setup == daily_game("hard", today()).setup


@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_every_kit_and_rule_is_told_whole_in_the_smallest_window(tmp_path, monkeypatch, glyphs):
    stage = Stage(tmp_path, size=(72, 23), glyphs=glyphs)
    stage.press("right", "down")
    for days in range(len(KITS) * len(DAY_RULES)):
        day = date(2030, 1, 1) + timedelta(days)
        turn_to(monkeypatch, day.isoformat())
        kit, rule = kit_on(int(f"{day:%Y%m%d}")), rule_on(int(f"{day:%Y%m%d}"))
        line = stage.text()
        stage.press("enter")
        panel = stage.text()
        stage.press("escape")
        assert all(it in line for it in (kit.title, rule.name, rule.meaning[1:]))
        assert all(it in panel for it in (kit.gain, kit.price, rule.meaning))


def test_it_changes_over_at_midnight(tmp_path, monkeypatch):
    stage = Stage(tmp_path)
    add(stage, 500, today())
    assert "best today 500" in on_daily(stage)
    wait = timedelta(seconds=stage.top.seconds_to_change() + 0.5)
    assert f"{datetime.now(timezone.utc) + wait:%H:%M}" == "00:00"
    turn_to(monkeypatch, "2999-01-01")
    assert "best today" not in stage.text() and rule_on(29990101).name in stage.text()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_edited_score_file_is_understood(tmp_path, end):
    lines = [f"{score};{today()};DAILY:{today()};Hard;me" for score in (300, 900, 600)]
    (tmp_path / "scores.txt").write_bytes(end.join([*lines, f":{today()}"]).encode())
    assert "on Hard · best today 900" in on_daily(Stage(tmp_path))


@pytest.mark.parametrize("fault", ["folder", "too large"])
def test_the_streak_is_shown_though_the_score_file_cannot_be_read(tmp_path, fault):
    (tmp_path / "progress.txt").write_text(f"streak 3 {today()}")
    if fault == "folder":
        (tmp_path / "scores.txt").mkdir()
    else:
        with (tmp_path / "scores.txt").open("wb") as file:
            file.truncate(SIZE_LIMIT + 1)
    assert "streak 3 days" in on_daily(Stage(tmp_path, size=(72, 23)))


def test_no_score_is_read_until_the_daily_is_highlighted_and_then_once(tmp_path, monkeypatch):
    reads = []
    monkeypatch.setattr(ScoreFile, "daily_runs", lambda *asked: reads.append(asked) or [])
    stage = Stage(tmp_path)
    assert stage.text() and not reads
    stage.press("right", "down")
    assert stage.text() == stage.text() and len(reads) == 1
