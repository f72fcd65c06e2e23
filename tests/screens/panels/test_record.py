"""The record page, and a feat's announcement."""

import shutil
from pathlib import Path

import pytest

from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.setup import name_word
from termbreak.screens.field.layout import layout_for
from termbreak.session.feats.table import FEATS
from tests.screens.stage import Stage
from tests.session.feats.window import catch

SAMPLE = Path(__file__).parents[2] / "samples" / "progress-4.txt"
LOOKS = [((80, 24), "unicode"), ((120, 36), "unicode"), ((72, 23), "unicode"), ((72, 23), "ascii")]


def on_the_page(folder, size=(80, 24), glyphs="unicode"):
    stage = Stage(folder, size, glyphs=glyphs)
    stage.click("Record")
    return stage


def whole_tab(stage, number):
    """Every line that scrolling through it shows."""
    stage.press(str(number))
    pages = [stage.text()]
    for _ in range(10):
        stage.press("pagedown")
        pages.append(stage.text())
    return "\n".join(pages)


@pytest.mark.parametrize(("size", "glyphs"), LOOKS)
def test_nothing_is_cut_or_overwritten(tmp_path, size, glyphs):
    found = "".join(f"fusion {name_word(name)}\n" for name in FUSIONS)
    scores = "scores campaign+instant extreme" + " 12345678" * 50
    (tmp_path / "progress.txt").write_text(SAMPLE.read_text() + found + scores)
    stage = on_the_page(tmp_path, size, glyphs)
    expected = [
        [f" {it} " for feat in FEATS for it in (feat.name, feat.meaning)] + [" 71/200 ", " 55% "],
        [f" {it} " for each in FUSIONS.values() for it in (each.meaning, " + ".join(each.perks))],
        [f" {kit.meaning} " for kit in KITS.values()] + [" 3/6 "],
        [" 551,873 ", " 1 h 17 min "],
        [" instant ", " best of the last 50: 12,345,678 ", " The last pack ", " 1 game: 3,120 "],
    ]
    for number, parts in enumerate(expected, 1):
        text = whole_tab(stage, number)
        shown = [part.replace("×", "x") if glyphs == "ascii" else part for part in parts]
        assert [part for part in shown if part not in text] == []
        assert glyphs != "ascii" or (text.isascii() and "?" not in text)


def test_a_fusion_that_is_not_found_shows_only_a_hint(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "progress.txt")
    text = whole_tab(on_the_page(tmp_path), 2)
    assert "Railgun" in text and "Meteor" not in text and "Hammer + a Fortune perk" in text


def test_keys_and_clicks_change_the_tab_and_leave(tmp_path):
    stage = on_the_page(tmp_path)
    assert "Try next" in stage.text()
    stage.press("end")
    assert "Test Pilot" in stage.text() and "Try next" not in stage.text()
    stage.press("left")
    assert "No game has been finished yet." in stage.text()
    stage.click("Kits")
    assert "Unlock: Fell a boss" in stage.text()
    stage.press("escape")
    assert len(stage.stack.screens) == 1


@pytest.mark.parametrize("size", [(80, 24), (72, 23), (120, 36)])
def test_an_announcement_lies_below_the_field(tmp_path, size):
    stage = Stage(tmp_path, size)
    stage.stack.announcements = stage.profile.announcements
    stage.press("2")
    catch(stage.top.session, "+")
    before = stage.lines()
    stage.profile.announcements.advance(0)
    after = stage.lines()
    assert after[:-1] == before[:-1] and after[-1].strip().startswith("New feat: Good Catch. ")
    field = layout_for(*size, stage.prefs.look, stage.top.game.field.wall.brick_height).field
    assert field.y + field.height < size[1]
