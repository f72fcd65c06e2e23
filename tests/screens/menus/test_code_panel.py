"""Entering a level's code in Level Packs."""

import pytest

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.levels.text import built_in
from termbreak.display.events import Paste
from tests.screens.stage import Stage

LEVEL = max(built_in("campaign"), key=lambda level: len(code_of(level)))
CODE = code_of(LEVEL)


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path, size=(72, 23))
    stage.press("k")
    return stage


def test_a_pasted_code_is_played(stage):
    stage.stack.handle(Paste(f"Try `{CODE}`!\n"))
    stage.press("enter", "enter")
    assert stage.top.game.setup.levels == (LEVEL,)


def test_a_typed_code_that_is_cut_short_can_be_finished(stage):
    stage.type(CODE[:40])
    stage.press("enter")
    assert "This level code is cut short" in stage.text()
    stage.type(CODE[40:] + "x")
    stage.press("backspace", "enter", "enter", "enter")
    assert stage.top.game.setup.levels == (LEVEL,)


def test_a_damaged_paste_says_why(stage):
    stage.stack.handle(Paste("tb1_\x1b[2J" + "A" * 50_000))
    assert "too long" in stage.text()
    stage.press("escape")
    assert "Level packs" in stage.text()
