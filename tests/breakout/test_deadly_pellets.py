"""Where there are perks, Instant Death falls only from a ball's own hit, and one at a time."""

import pytest

from termbreak.breakout.content.modes import Mode
from tests.breakout.scenes import CHAINED, rising_under, run, scene

WITH_PERKS = Mode("test", perks=True)
WALL = "1X . 1X . 1X . 7"


def falling(game):
    return [pellet.mark for pellet in game.pellets]


@pytest.mark.parametrize(("mode", "expected"), [(WITH_PERKS, ["X"]), (CHAINED, ["X", "X"])])
def test_two_balls_drop_one_between_them(mode, expected):
    game = scene(WALL, rising_under(0, y=4), rising_under(2, y=4), mode=mode)
    run(game, 0.3)
    assert falling(game) == expected and game.bricks_left == 2


@pytest.mark.parametrize(("mode", "expected"), [(WITH_PERKS, []), (CHAINED, ["X"])])
def test_lightning_drops_none(mode, expected):
    game = scene(WALL, rising_under(12, y=30), mode=mode)
    game.field.zap(2.5, 4, jumps=1)
    run(game, 0.3)
    assert falling(game) == expected and game.bricks_left == 3
