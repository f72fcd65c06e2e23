"""Columns fit their content, however large the score."""

import re
from pathlib import Path

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.frame import Camera
from termbreak.breakout.scoring import Tally
from termbreak.cli import main
from termbreak.display.canvas import Canvas
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.view import FieldView
from termbreak.screens.panels.result import ResultPanel
from termbreak.screens.screen import Pop
from termbreak.session.play.race import read_ghost
from termbreak.session.play.result import Result
from termbreak.storage.scores.tables import ScoreEntry, Table
from tests.screens.stage import Stage
from tests.storage.recorded_games import edit

SCORES = [12_345_678, 1_234_567_890, 987_654_321_098_765]
REPLAY = Path(__file__).parents[1] / "samples" / "replay-2-daily.tbr"


def field_lines(stage, /, **scene):
    frame = Camera(new_game(mode="endless")).shoot()
    canvas = Canvas(72, 23, stage.prefs.look)
    frame = frame._replace(scene=frame.scene._replace(**scene))
    FieldView().draw(canvas, frame, Caption("Endless · Medium", 1))
    return canvas.lines()


@pytest.mark.parametrize("lives", [1, 4, 8])
@pytest.mark.parametrize("score", SCORES)
def test_the_score_row_keeps_the_score_the_title_and_the_lives(tmp_path, score, lives):
    row = field_lines(Stage(tmp_path), score=score, lives=lives, multiplier=5, stage=41)[0]
    spare = f"( ●){{{lives - 1}}}| ● ×{lives - 1}"
    pattern = (
        rf" Score {score:,}  ×5  +(High {score:,}  +)?Endless( · Medium)? · 42  +Lives({spare})"
    )
    assert re.fullmatch(pattern, row)
    assert "High" in row or score > SCORES[0]


def test_the_tally_keeps_a_bonus_apart_from_the_time(tmp_path):
    tally = Tally(200_000, 216_000, 1, 0, time_bonus=999_999_999, flawless_bonus=12_345_678)
    text = "\n".join(field_lines(Stage(tmp_path), tally=tally, countdown=0))
    assert "55:34, par 60:00  +999,999,999  │" in text and " +12,345,678  │" in text


@pytest.mark.parametrize("score", SCORES)
def test_the_result_panel_holds_every_figure(tmp_path, score):
    stage = Stage(tmp_path)
    entry = ScoreEntry.made_now(score, Table("endless", "", "medium"), "wren")
    result = Result(entry, False, stage.profile, stage.board)
    result.place, result.old_record = 1, score // 2
    result.race = f"You beat {'w' * 24} by {score:,} points, and then some more"
    stage.open(ResultPanel(result, stage.prefs, Pop, Pop))
    text = stage.text()
    assert re.search(rf"Old record  +{score // 2:,} +│", text) and "some more" in text
    assert re.search(rf"│ +◆ A new high score, by {score - score // 2:,} ◆ +│", text)


@pytest.mark.parametrize(
    ("score", "lead"), [*zip(SCORES, ["12,345k", "1,234M", "987T"], strict=True)]
)
def test_a_lead_fits_the_rivals_margin(tmp_path, score, lead):
    stage = Stage(tmp_path)
    screen = stage.open(stage.routes.race(read_ghost(REPLAY)))
    screen.game.score = score
    stage.run(0.1)
    assert lead in [line[72:].strip() for line in stage.lines()]
    stage.stack.close()


def test_the_list_of_replays_has_straight_columns(tmp_path, capsys):
    (tmp_path / "replays").mkdir()
    for number, score in enumerate([5, *SCORES]):
        (path := tmp_path / "replays" / f"File{number}.tbr").write_bytes(REPLAY.read_bytes())
        edit(path, lambda lines, score=score: lines[0].update(score=score, frames=5_000_000))
    main(["replay"])
    table = capsys.readouterr().out.split("\n\n")[1].splitlines()
    assert len(table) == 5 and len({line.index("File") for line in table}) == 1
