"""The result panel tells the run, in any window."""

import re
from typing import get_args

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.build import Build
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.events import LossCause
from termbreak.breakout.game import Loss
from termbreak.display.canvas import Canvas
from termbreak.display.theme import Look
from termbreak.screens.panels.result import ResultPanel
from termbreak.screens.panels.run_story import CAUSES
from termbreak.screens.screen import Pop
from termbreak.session.feats.record import PlaceAmongOwn
from termbreak.session.play.bot_score import bot_score
from termbreak.session.play.result import Result
from termbreak.session.play.run_summary import RunSummary
from termbreak.storage.scores.tables import ScoreEntry, Table
from tests.breakout.scenes import daily_game, flying
from tests.screens.stage import Stage

BUILD = Build("knight").taking("Static", "Hammer", "Split", "Hammer", "Magnet")
LARGEST = Build("assassin", "Thunderstorm").taking(*list(PERKS)[:25])
LOSSES = tuple(Loss(stage, cause) for stage, cause in enumerate([*CAUSES, "miss", "miss"]))
SCORE = 12_306_765
SHARE = (
    "termbreak daily 2026-12-25 extreme [####] 12,306,765 (bot 1,306,765) Assassin, Thunderstorm"
)


def lose(stage, game, losses=()):
    game.field.lives, game.field.balls = 1, [flying(3, 36, up=False)]
    screen = stage.play(game)
    screen.game.stage, screen.game.losses = game.stage, losses
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))
    return stage.text()


def lose_endless(stage):
    game = new_game("medium", 1, "endless")
    game.stage, game.score, game.field.holdings, game.field.best_chain = 7, 90_100, BUILD, 23
    game.field.warming = 0
    return lose(stage, game, (Loss(1, "miss"), Loss(4, "skull"), Loss(4, "miss")))


def fullest(stage, warning="", to_beat=99):
    entry = ScoreEntry.made_now(SCORE, Table("daily", "", "extreme"), "w" * 24)
    result = Result(entry._replace(seconds=4000, assisted=True), False, stage.profile, stage.board)
    result.run = RunSummary(
        26, None, "Violet Creature", 33, False, LARGEST, 120, LOSSES, False, to_beat
    )
    result.place, result.old_record, result.share_line, result.warning = 1, 5, SHARE, warning
    feats = stage.profile.record().feats
    result.feats_earned, result.nearest_feat = tuple(feats[:6]), feats[1]._replace(have=7)
    result.own_place = PlaceAmongOwn(22, 50)
    return ResultPanel(result, stage.prefs, Pop, Pop)


def inside(panel, size, unicode=True):
    """The panel's text, once its box is known to be whole."""
    canvas = Canvas(*size, Look(unicode=unicode))
    panel.draw(canvas)
    top, *lines, bottom = [line.strip() for line in canvas.lines() if line]
    assert "Game over" in top and re.fullmatch("╰─+╯|[+]-+[+]", bottom)
    assert all(re.fullmatch("[│|]  .*  [│|]", line) for line in lines)
    return " ".join(" ".join(line[1:-1] for line in lines).split())


def test_a_lost_run_is_told_and_its_score_keeps_the_level_and_build(tmp_path):
    stage = Stage(tmp_path)
    text = lose_endless(stage)
    assert re.search(r"Reached +Level 8 · \w+ \w+ · \d+ bricks left", text)
    assert re.search(r"Build +Knight · Ball Lightning · Static · Hammer ×2 · Split", text)
    assert re.search("Best chain +23", text)
    assert "3 missed balls on levels 2, 5 and 8" in text and "A caught skull on level 5" in text
    stage.run(2)
    stage.type("a name that is longer")
    stage.press("enter")
    (entry,) = stage.board.read().top(Table("endless", "", "medium"))
    assert entry.name == "a name that is longer" and entry.run.level == 8
    assert sorted(entry.run.build.perks) == sorted(BUILD.perks)
    stage.press("r")
    assert stage.top.game.setup.mode.name == "endless" and stage.top.game.stage == 0


def test_classic_has_bricks_left_and_no_level_or_build(tmp_path):
    text = lose(Stage(tmp_path), game := new_game())
    assert re.search(rf"Left +{game.bricks_left} bricks", text)
    assert re.search("Lives lost +A missed serve +│", text)
    assert "Level" not in text and "Build" not in text and "bot" not in text


@pytest.mark.parametrize(
    ("lead", "verdict"), [(1500, "you beat it by 1,500"), (0, "a tie"), (-20, "you were 20 short")]
)
def test_the_score_is_set_against_the_bots(tmp_path, lead, verdict):
    panel = fullest(Stage(tmp_path), to_beat=SCORE - lead)
    assert f"The bot Scored {SCORE - lead:,} · {verdict}" in inside(panel, (80, 24))


def test_a_daily_run_has_the_bots_score_on_the_panel_and_in_the_line_to_share(tmp_path):
    stage, game = Stage(tmp_path), daily_game("extreme", "2026-12-25")
    text = lose(stage, game)
    to_beat = bot_score("2026-12-25", "extreme", stage.board).score
    assert re.search(f"The bot +Scored {to_beat:,} · you were", text)
    line = stage.stack.screens[-2].session.close()
    assert line.endswith(f"(bot {to_beat:,}) {game.setup.kit.capitalize()}, {game.setup.rule}")


def test_a_game_has_its_place_among_ones_own_its_feats_and_the_nearest_one(tmp_path):
    for score, place in ((500, None), (900, "1st of 2"), (700, "2nd of 3")):
        stage, game = Stage(tmp_path), new_game("medium", 1, "endless")
        game.score = score
        text = lose(stage, game)
        stage.profile.progress()  # waits for the record to be written
        assert re.search(f"Your runs +{place}", text) if place else "Your runs" not in text
        assert "New feat" not in text
        assert re.search(f"Next feat +{stage.profile.record().nearest_feat('endless').name}", text)
    game = new_game("medium", 1, "endless")
    game.score = 10**9
    assert re.search("New feats? +.*Millionaire", lose(Stage(tmp_path), game))


def test_the_nearest_feat_has_its_progress_and_meaning(tmp_path):
    stage = Stage(tmp_path)
    feat = stage.profile.record().feats[1]
    text = inside(fullest(stage), (120, 36))
    assert f"7/{feat.need} {feat.meaning}" in text and "22nd of the last 50" in text


def test_every_cause_of_a_loss_has_words():
    assert set(CAUSES) == set(get_args(LossCause))


@pytest.mark.parametrize("unicode", [True, False])
@pytest.mark.parametrize("size", [(72, 22), (72, 23), (80, 24), (120, 36)])
def test_the_fullest_result_fits_with_a_line_to_spare(tmp_path, size, unicode):
    text = inside(
        fullest(Stage(tmp_path), "The score was not saved: " + "why " * 99), size, unicode
    )
    for words in (SHARE, "A new high score", "Name www", "not saved", "Level 26", "Assassin"):
        assert words in text


def test_a_small_window_counts_what_it_leaves_out_and_a_large_one_has_it_all(tmp_path):
    panel = fullest(Stage(tmp_path))
    assert re.search(r"Build Assassin .* \+\d+ more", inside(panel, (72, 23)))
    text = inside(panel, (120, 36))
    assert all(name in text for name in (*LARGEST.fusions, *LARGEST.perks))
    assert "3 missed balls" in text and "A boss's fire" in text and "more" not in text


def test_a_large_window_explains_the_kit_and_the_fusions(tmp_path):
    text = lose_endless(Stage(tmp_path, size=(120, 36)))
    assert re.search("Knight  .+, but .+Ball Lightning  Every", text, re.S)
