import pytest

from termbreak.screens.panels.result import ResultPanel
from termbreak.session.play.games import today
from termbreak.storage.scores.score_file import SIZE_LIMIT, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.breakout.scenes import daily_game, flying
from tests.screens.stage import Stage


def add(stage, score, day, difficulty="hard", mode="daily"):
    stage.board.add(ScoreEntry(score, day, f"{mode}:{day}", difficulty, "someone"))


def test_each_difficulty_has_its_own_best_today_and_others_games_make_no_streak(tmp_path):
    stage = Stage(tmp_path)
    add(stage, 9000, "2020-01-01")
    add(stage, 8000, today(), mode="level")
    add(stage, 1500, today(), "easy")
    add(stage, 500, today())
    add(stage, 400, today())
    assert "best today 500 on Hard, 1,500 on Easy" in stage.text() and "streak" not in stage.text()


def test_difficulties_that_do_not_fit_give_way_to_the_streak(tmp_path):
    (tmp_path / "progress.txt").write_text(f"streak 3 {today()}")
    stage = Stage(tmp_path, size=(72, 23))
    for difficulty in ("easy", "hard", "extreme", "medium"):
        add(stage, 12_000_000, today(), difficulty)
    assert "best today 12,000,000 on Medium · streak 3 days" in stage.text()


def test_it_is_up_to_date_after_a_game(tmp_path):
    stage = Stage(tmp_path)
    assert "Daily:" not in stage.text()
    game = daily_game("hard", today())
    game.score, game.field.lives, game.field.balls = 800, 1, [flying(3, 36, up=False)]
    stage.play(game)
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))
    stage.press("enter", "enter")
    assert "best today 700 on Hard · streak 1 day" in stage.text()


def test_yesterdays_best_goes_at_midnight(tmp_path, monkeypatch):
    stage = Stage(tmp_path)
    add(stage, 500, today())
    assert "best today 500" in stage.text()
    monkeypatch.setattr("termbreak.screens.menus.start.today", lambda: "2999-01-01")
    assert "best today" not in stage.text()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_edited_score_file_is_understood(tmp_path, end):
    lines = [f"{score};{today()};DAILY:{today()};Hard;me" for score in (300, 900, 600)]
    (tmp_path / "scores.txt").write_bytes(end.join([*lines, f":{today()}"]).encode())
    assert "best today 900 on Hard" in Stage(tmp_path).text()


@pytest.mark.parametrize("fault", ["folder", "too large"])
def test_the_streak_is_shown_though_the_score_file_cannot_be_read(tmp_path, fault):
    (tmp_path / "progress.txt").write_text(f"streak 3 {today()}")
    if fault == "folder":
        (tmp_path / "scores.txt").mkdir()
    else:
        with (tmp_path / "scores.txt").open("wb") as file:
            file.truncate(SIZE_LIMIT + 1)
    assert "streak 3 days" in Stage(tmp_path, size=(72, 23)).text()


def test_nothing_is_read_until_the_start_screen_is_drawn_and_then_once(tmp_path, monkeypatch):
    reads = []
    monkeypatch.setattr(ScoreFile, "daily_runs", lambda *asked: reads.append(asked) or [])
    stage = Stage(tmp_path)
    assert not reads
    assert stage.text() == stage.text() and len(reads) == 1
