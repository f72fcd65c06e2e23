import shutil
from pathlib import Path

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.scoring import Medal, Tally
from termbreak.display.theme import MONOCHROME, Look
from termbreak.screens.menus.campaign_map import CampaignMap
from termbreak.screens.menus.map_art import stopwatch
from termbreak.screens.widgets.medal import medal_text
from tests.breakout.scenes import practice_game
from tests.screens.stage import Stage

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-2.txt"


def on_the_map(folder, **options):
    shutil.copy(SAMPLE, folder / "progress.txt")
    stage = Stage(folder, **options)
    stage.click("Campaign")
    return stage


def test_enter_twice_starts_a_newcomers_run(tmp_path):
    stage = Stage(tmp_path)
    stage.press("right", "up", "enter", "enter")
    assert stage.top.game == new_game("medium", 1, "campaign")


def test_the_mouse_alone_starts_a_run_on_any_difficulty(tmp_path):
    stage = on_the_map(tmp_path)
    stage.click("Extreme")
    stage.click("Start a run on Extreme")
    assert stage.top.game == new_game("extreme", 1, "campaign")


def test_the_arrows_go_where_they_point_and_enter_practises(tmp_path):
    stage = on_the_map(tmp_path)
    stage.press("tab", "down", *["right"] * 9, "down", "left", "enter")
    assert stage.top.game == practice_game("hard", 1, 7)


def test_a_locked_level_keeps_its_name_and_cannot_be_played(tmp_path):
    stage = on_the_map(tmp_path)
    stage.press("end", "left", "enter")
    assert isinstance(stage.top, CampaignMap)
    assert "9  Locked" in stage.text() and "Temple" not in stage.text()


def test_each_difficulty_has_its_own_medals_and_times(tmp_path):
    stage = on_the_map(tmp_path)
    stage.press("down")
    assert "★ 2   ◆ 2   ● 2   6/24" in stage.text() and "Best 0:31.3" in stage.text()
    stage.press("3")
    assert "★ 0   ◆ 1   ● 0   1/24" in stage.text() and "Best 0:27.1" in stage.text()


def test_the_map_shows_a_new_medal_when_it_comes_back(tmp_path):
    stage = on_the_map(tmp_path)
    stage.press("end")
    stage.profile.note_cleared(practice_game("medium", 1, 7).setup, 7, Tally(600, 900, 1, 0))
    stage.top.resume()
    assert "★ Gold" in stage.text() and "Best 0:10.0" in stage.text()


@pytest.mark.parametrize("size", [(72, 23), (79, 40), (80, 23), (100, 30), (120, 30), (240, 70)])
@pytest.mark.parametrize("colours", [0, 8, 256])
def test_all_of_it_fits_and_is_ascii_when_asked(tmp_path, size, colours):
    stage = on_the_map(tmp_path, size=size, colours=colours, glyphs="ascii")
    stage.press("down", "right")
    text = stage.text()
    assert text.isascii() and "?" not in text
    for wanted in ("Extreme", "6/24", " 24 ", "2  Short Fuse", "and no life lost", "Esc back"):
        assert wanted in text
    used = {colour for row in stage.canvas().rows for _, style in row for colour in style[:2]}
    assert colours == 256 or used <= {None, *range(colours)}


@pytest.mark.parametrize("unicode", [True, False])
def test_medals_differ_without_colour(unicode):
    assert len({medal_text(medal, Look(MONOCHROME, unicode))[0] for medal in Medal}) == 3


def test_a_time_just_over_par_does_not_look_like_par():
    assert [stopwatch(ticks) for ticks in (3599, 3600, 3601)] == ["1:00.0", "1:00.0", "1:00.1"]
