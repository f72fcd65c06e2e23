"""What the player is told of chains, cleared levels, lost lives, records and assistance."""

import json
import re

import pytest

from termbreak.cli import main
from termbreak.screens.panels.result import ResultPanel
from termbreak.storage.scores.tables import ScoreEntry
from tests.breakout.scenes import CHAINED, flying, rising_under, scene
from tests.screens.stage import Stage

TWO_LEVELS = "par: 30\n1\nname: Second\n7 7"


@pytest.fixture(params=["on", "off"], ids=["effects", "no effects"])
def stage(tmp_path, request):
    stage = Stage(tmp_path, effects=request.param)
    yield stage
    stage.stack.close()


def test_the_top_row_shows_the_multiplier_except_in_classic(stage):
    stage.play(scene("1 . 1 . . . . 7\n* * *", rising_under(1, y=6), mode=CHAINED))
    stage.run(0.1)
    assert "×1" in stage.lines()[0]
    stage.run(0.2)
    assert "×3" in stage.lines()[0]
    stage.type("pn2")
    assert "×" not in stage.lines()[0]


def test_a_cleared_level_gets_a_tally_that_one_key_skips(stage):
    game = stage.play(scene(TWO_LEVELS, rising_under(0), mode=CHAINED)).game
    stage.run(2)
    tally = r"Level 1 cleared.*0:01, par 0:30 +\+[\d,]+.*none +\+5,000.*1 hit +×1.*Gold medal"
    assert re.search(tally, stage.text(), re.S)
    stage.press("space")
    stage.run(0.1)
    assert "Second" in stage.text() and "cleared" not in stage.text() and game.field.serving


def test_a_game_saved_at_its_tally_comes_back_to_it(stage, tmp_path):
    game = stage.play(scene(TWO_LEVELS, rising_under(0), mode=CHAINED)).game
    stage.run(1)
    stage.press("q")
    later = Stage(tmp_path)
    later.press("c")
    assert later.top.game == game and "Level 1 cleared" in later.text()


def test_the_last_tally_is_skipped_too(stage):
    stage.play(scene("1", rising_under(0)))
    stage.run(2)
    assert "Cleared" in stage.text()
    stage.press("enter")
    stage.run(0.1)
    assert "You win" in stage.text()


def test_quitting_at_the_last_tally_keeps_the_score(stage):
    stage.play(scene("1", rising_under(0)))
    stage.run(1)
    stage.press("q")
    assert not stage.stack.screens and stage.board.read().tables


def test_a_lost_life_is_shown_even_past_an_instant_serve(stage):
    stage.play(scene("7", flying(3, 39, up=False)))
    stage.run(0.1)
    stage.press("space")
    stage.run(0.8)
    assert "LIFE LOST · 2 to spare" in stage.text()
    stage.run(0.4)
    assert "LIFE LOST" not in stage.text()


@pytest.mark.parametrize(("key", "side"), [("left", -1), ("right", 1)])
def test_dots_show_where_the_serve_will_go(stage, key, side):
    game = stage.play(scene("7")).game
    for _ in range(14):
        stage.press(key)
        stage.run(2 / 60)
    stage.press("down")
    stage.run(0.1)
    dots = [
        (y, x) for y, line in enumerate(stage.lines()) for x, it in enumerate(line) if it == "•"
    ]
    stage.press("space")
    path = set()
    for _ in range(100):
        stage.run(1 / 60)
        path.add(stage.top.view.layout.cell(game.balls[0].x, game.balls[0].y))
    assert len(dots) >= 4 and game.paddle_x * side > 35 * side
    assert all(any(abs(x - a) + abs(y - b) <= 1 for a, b in path) for y, x in dots)


def test_an_explosion_is_a_fireball_with_one_figure(tmp_path):
    stage = Stage(tmp_path)
    stage.play(scene("7\n. . . 1 1 1\n. . . 1 * 1", rising_under(4, y=8)))
    stage.run(0.25)
    assert re.findall(r"\+\d+", stage.text()) == ["+1500"]
    assert len(re.findall("[▓▒░]", stage.text())) > 20
    stage.run(0.5)
    assert not re.search("[▓▒░]", stage.text())


def test_a_record_is_told_with_its_margin(stage):
    stage.board.add(ScoreEntry(200, "2026-01-01", "test", "medium", "a"))
    stage.play(scene("1", rising_under(0)))
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))
    assert re.search(r"Old record +200.*A new high score, by 50", stage.text(), re.S)


@pytest.mark.parametrize("rushes", [False, True])
def test_a_game_that_was_rushed_in_is_marked_everywhere_even_after_a_save(tmp_path, capsys, rushes):
    first = Stage(tmp_path)
    first.play(scene("1", flying(65, 10, up=False)))
    first.press(*["right"] * rushes)
    first.run(0.3)
    first.press("q")
    stage = Stage(tmp_path)
    stage.press("c")
    stage.run(0.1)
    stage.press("r")
    stage.top.game.field.balls = [rising_under(0)]
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))
    assert ("assisted" in stage.text()) == rushes
    stage.run(2)
    stage.press("enter", "enter", "h")
    assert ("assisted" in stage.text()) == rushes and " 0:00  " in stage.text()
    main(["scores"])
    assert ("assisted" in capsys.readouterr().out) == rushes
    main(["scores", "--json"])
    (row,) = json.loads(capsys.readouterr().out)
    assert row["assisted"] is rushes and 0.3 < row["seconds"] < 1
