"""A one-hit tint does not look like a strength."""

from math import dist

import pytest

from termbreak.breakout.content.bricks import TINTS
from termbreak.display.canvas import Canvas
from termbreak.display.style import channels
from termbreak.screens.field.bricks.brick_art import Brick, brick_colour
from termbreak.screens.panels.legend import LegendPanel
from tests.screens.field.windows import LOOKS, DrawnWall, both_heights, windows
from tests.screens.stage import Stage

without_digits = pytest.mark.parametrize("look", ["dark", "light"])


@without_digits
def test_tints_are_pale_unlike_each_other_and_far_from_every_strength(look):
    theme = LOOKS[look].theme
    tints = {channels(brick_colour(Brick("1", tint=str(n)), theme)) for n in range(len(TINTS))}
    assert len(tints) == len(TINTS)
    for tint in tints:
        assert min(tint) >= 0x87
        assert all(dist(tint, channels(colour)) > 100 for colour in theme.strengths[1:])


@without_digits
@both_heights
def test_tough_bricks_show_their_strength_only_among_tints(look, brick_height):
    for window in windows(LOOKS[look], brick_height):
        for row, digits in (("g1 1 4 7", "47"), ("1 1 4 7", "")):
            lines = DrawnWall([row], window, LOOKS[look], brick_height).canvas.lines()
            assert "".join(filter(str.isdigit, "".join(lines))) == digits


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_the_legend_explains_tints_wherever_they_are_drawn(look, tmp_path):
    canvas = Canvas(80, 100, look)
    LegendPanel(Stage(tmp_path).prefs, instant=False, tall=False).draw(canvas)
    assert ("pale tint" in "".join(canvas.lines())) == look.theme.rich
