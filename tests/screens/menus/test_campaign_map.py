import shutil
from pathlib import Path

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.scoring import Medal, Tally
from termbreak.display.theme import MONOCHROME, Look
from termbreak.screens.menus.campaign.campaign_map import CampaignMap
from termbreak.screens.menus.campaign.map_art import stopwatch
from termbreak.screens.widgets.medal import medal_text
from tests.breakout.scenes import practice_game
from tests.screens.stage import Stage

SAMPLES = Path(__file__).parents[2] / "samples"
TO_THE_GOBLIN = ("down", *["right"] * 5)


def on_the_map(folder, sample="progress-2.txt", **options):
    shutil.copy(SAMPLES / sample, folder / "progress.txt")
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


def test_a_run_starts_from_a_reached_land_by_key_or_by_its_name(tmp_path):
    wanted = new_game("medium", 1, "campaign").setup.starting_at(6)
    stage = on_the_map(tmp_path)
    stage.press("down", "down", "r")  # on the Skeleton, which is itself still locked
    assert stage.top.game.setup == wanted
    stage = on_the_map(tmp_path)
    stage.click("Forgotten Catacombs")
    assert stage.top.game.setup == wanted


@pytest.mark.parametrize(("reached", "opens"), [(6, False), (7, True)])
def test_a_land_opens_with_its_first_level(tmp_path, reached, opens):
    (tmp_path / "progress.txt").write_text(f"campaign {reached}")
    stage = Stage(tmp_path)
    stage.click("Campaign")
    stage.press("down", "down")
    assert ("R run from Forgotten Catacombs" in stage.text()) == opens
    stage.press("r")
    assert isinstance(stage.top, CampaignMap) != opens


def test_an_old_walls_medal_stays_at_the_boss_but_not_its_time(tmp_path):
    stage = on_the_map(tmp_path, size=(120, 34))
    stage.press(*TO_THE_GOBLIN)
    text = stage.text()
    assert "◆ Silver (old wall)" in text and "Best none yet" in text and "0:52" not in text
    stage.profile.note_cleared(practice_game("medium", 1, 5).setup, 5, Tally(6000, 9000, 1, 0))
    stage.top.resume()
    text = stage.text()
    assert "★ Gold" in text and "Best 1:40.0" in text and "old wall" not in text


@pytest.mark.parametrize("size", [(72, 23), (80, 24)])
@pytest.mark.parametrize("land", range(4))
def test_the_card_of_a_boss_has_all_of_its_advice(tmp_path, size, land):
    (tmp_path / "progress.txt").write_text("campaign 24")
    stage = Stage(tmp_path, size=size)
    stage.click("Campaign")
    stage.press(*["down"] * (land + 1), *["right"] * 5 * (land % 2 == 0))
    words = stage.text().split()
    assert all(word in words for word in [*MONSTERS.values()][land].advice.split())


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
    for wanted in (
        "Extreme",
        "6/24",
        " 23 ",
        "Ashen Peaks",
        "2  Short Fuse",
        "and no life lost",
        "Esc back",
    ):
        assert wanted in text
    used = {colour for row in stage.canvas().rows for _, style in row for colour in style[:2]}
    assert colours == 256 or used <= {None, *range(colours)}


@pytest.mark.parametrize("unicode", [True, False])
def test_medals_differ_without_colour(unicode):
    assert len({medal_text(medal, Look(MONOCHROME, unicode))[0] for medal in Medal}) == 3


def test_a_time_just_over_par_does_not_look_like_par():
    assert [stopwatch(ticks) for ticks in (3599, 3600, 3601)] == ["1:00.0", "1:00.0", "1:00.1"]
