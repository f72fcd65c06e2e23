"""The main screens at 80×24, against their literal rows in rows/.

After a change that is meant, look at the new rows and keep them: UPDATE_ROWS=1 make test.
"""

import os
import shutil
from pathlib import Path

import pytest

from termbreak.session.play.games import today
from termbreak.storage.scores.tables import ScoreEntry
from tests.breakout.scenes import scene
from tests.screens.stage import Stage

ROWS = Path(__file__).parent / "rows"
PROGRESS = Path(__file__).parents[1] / "samples" / "progress-2.txt"


def keys(text, seconds=0):
    def go(stage):
        stage.type(text)
        stage.run(seconds)

    return go


def scores(stage):
    for score, name in ((900, "first"), (1250, "second 李")):
        stage.board.add(ScoreEntry(score, "2026-12-25", "classic", "hard", name))
    stage.press("h")


def result(stage):
    stage.play(scene("* " * 14))
    stage.run_until(lambda: "Name" in stage.text())


def daily_news(stage):
    (stage.profile.folder / "progress.txt").write_text(f"streak 4 {today()}")
    stage.board.add(ScoreEntry(12450, today(), f"daily:{today()}", "hard", "me"))


def campaign(*keys):
    def go(stage):
        shutil.copy(PROGRESS, stage.profile.folder / "progress.txt")
        stage.click("Campaign")
        stage.press(*keys)

    return go


def record(*keys):
    def go(stage):
        shutil.copy(PROGRESS.with_name("progress-4.txt"), stage.profile.folder / "progress.txt")
        stage.click("Record")
        stage.press(*keys)

    return go


def quest(*keys):
    def go(stage):
        stage.open(stage.routes.quest())
        stage.run(0.1)
        stage.press(*keys)

    return go


SCREENS = {
    "start": keys(""),
    "start-after-new-game": keys("2pn"),
    "start-with-daily-news": daily_news,
    "kits": keys("e"),
    "campaign": campaign(),
    "campaign-level": campaign("down", "right", "right"),
    "campaign-locked": campaign("down", "down"),
    "serve": keys("2", 0.1),
    "play": keys("2 ", 1),
    "pause": keys("2p"),
    "legend": keys("l"),
    "settings": keys("o"),
    "scores": scores,
    "record": record(),
    "record-scores": record("left"),
    "result": result,
    "quest-heroes": quest(),
    "quest-map": quest("1"),
    "quest-fight": quest("1", "1", "1"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_has_its_rows(tmp_path, monkeypatch, name):
    monkeypatch.setenv("LOGNAME", "login")
    stage, path = Stage(tmp_path, glyphs="ascii"), ROWS / f"{name}.txt"
    SCREENS[name](stage)
    lines = stage.lines()
    stage.stack.close()
    if os.environ.get("UPDATE_ROWS"):
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    assert lines == path.read_text("utf-8").splitlines()
