"""The campaign's levels."""

import pytest

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY, STONE
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.pellets import BONUSES, DEATH
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.trial import play_out
from tests.breakout.scenes import practice_game

LEVELS = built_in("campaign")
WALLS = [level.wall for level in LEVELS]


def test_there_are_24_different_levels():
    assert len(LEVELS) == len({level.name for level in LEVELS}) == len(set(WALLS)) == 24


def test_every_level_has_full_height_bricks_and_seals_none():
    assert {wall.brick_height for wall in WALLS} == {2}
    assert all(wall.reachable() == wall.targets() for wall in WALLS)


def test_every_brick_and_bonus_appears():
    assert set("".join(wall.bricks for wall in WALLS)) == {*BREAKABLE, STONE, EMPTY}
    assert set("".join(wall.marks for wall in WALLS)) == {*BONUSES, EMPTY}


def test_harm_comes_in_gradually():
    opening = set("".join(wall.marks for wall in WALLS[:4])) - {EMPTY}
    assert {BONUSES[mark].nature for mark in opening} == {"good"}
    assert not any(DEATH in wall.marks for wall in WALLS[:12])


@pytest.mark.parametrize("stage", range(24), ids=[level.name for level in LEVELS])
def test_the_autopilot_clears_it(stage):
    difficulty = list(DIFFICULTIES)[stage % len(DIFFICULTIES)]
    assert play_out(practice_game(difficulty, 1, stage)).cleared
