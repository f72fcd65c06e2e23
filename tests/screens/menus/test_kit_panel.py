"""The choice of a kit and a difficulty before an Endless run."""

import pytest

from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.session.feats.table import FEATS
from tests.screens.stage import Stage

ALL_UNLOCKED = [f"feat {feat.key} done" for feat in FEATS if feat.unlocks]


def opened(folder, *lines, **options):
    (folder / "progress.txt").write_text("\n".join(lines))
    stage = Stage(folder, size=(72, 23), **options)
    stage.press("e")
    return stage


def started(stage):
    setup = stage.top.game.setup
    return setup.mode.name, setup.difficulty, setup.kit


@pytest.mark.parametrize(
    ("keys", "difficulty", "kit"),
    [
        ([], "medium", STANDARD),
        (["down", "right"], "hard", "knight"),
        (["left", "left"], "extreme", STANDARD),
        (["1", "down", "down"], "easy", "assassin"),
    ],
)
def test_one_panel_chooses_both(tmp_path, keys, difficulty, kit):
    stage = opened(tmp_path, *ALL_UNLOCKED)
    stage.press(*keys, "enter")
    assert started(stage) == ("endless", difficulty, kit)


def test_enter_twice_plays_what_was_played_last(tmp_path):
    (tmp_path / "progress.txt").write_text("\n".join([*ALL_UNLOCKED, "last endless hard wizard"]))
    stage = Stage(tmp_path)
    stage.press("enter", "enter")
    assert started(stage) == ("endless", "hard", "wizard")


def test_a_locked_kit_shows_its_feat_and_cannot_be_played(tmp_path):
    feat = next(feat for feat in FEATS if feat.unlocks == "knight")
    stage = opened(tmp_path, f"feat {feat.key} 3", "last endless easy knight")
    panel = stage.top
    assert "▸ Standard" in stage.text()
    stage.click("Knight")
    stage.press("enter")
    assert stage.top is panel and "Enter play" not in stage.text()
    assert all(it in stage.text() for it in (feat.name, feat.meaning, f"3/{feat.need}"))


@pytest.mark.parametrize("lines", [[], ALL_UNLOCKED], ids=["locked", "unlocked"])
@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_each_kit_is_told_whole_in_the_smallest_window(tmp_path, glyphs, lines):
    stage = opened(tmp_path, *lines, glyphs=glyphs)
    for kit in KITS.values():
        text = stage.text()
        assert kit.gain in text and kit.price in text and "…" not in text and "?" not in text
        assert text.isascii() == (glyphs == "ascii")
        stage.press("down")
