"""The images that a terminal ends up holding and showing."""

import re
from types import SimpleNamespace

import pytest

from termbreak.display.images import ImageShape
from termbreak.display.style import rgb
from termbreak.terminal.input.messages import CellSize
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.image_painter import MOST_SHAPES, ImagePainter
from termbreak.terminal.output.painter import Painter
from tests.terminal.kitty_graphics import KittyGraphics, Sighting

BALL = ImageShape("ball", rgb(0xFFFFFF), 1.2, 0.6)
BAR = ImageShape("bar", rgb(0x87AFFF), 11, 0.7)


@pytest.fixture
def kitty():
    return KittyGraphics()


@pytest.fixture
def show(environ, kitty):
    """Paints the images given, and returns the bytes that it took."""
    painter = ImagePainter(Painter(Description()))

    def paint(*images):
        chunks = painter.paint(images, CellSize(*kitty.cell))
        for data, x, y in chunks:
            for command in re.findall(rb"\x1b_G.*?\x1b\\", data):
                kitty.answer(command, SimpleNamespace(x=x, y=y))
        return b"".join(data for data, _, _ in chunks)

    return paint


def test_a_ball_is_sent_once_and_then_moved_to_the_pixel(show, kitty):
    for step in range(30):
        show((BALL, 5 + step / 10, 3 + step / 20))
        assert kitty.balls == [Sighting(44 + step, 54 + step, 12, 12)]
    assert kitty.uploads == 1


def test_what_stands_still_costs_nothing(show):
    assert show((BAR, 40, 20)) and not show((BAR, 40, 20))


def test_a_ball_that_changes_colour_or_is_lost_leaves_nothing(show, kitty):
    show((BAR, 40, 20), (BALL, 5, 5), (BALL, 9, 9))
    show((BAR, 40, 20), (BALL._replace(colour=rgb(0xFF8700)), 9, 9))
    assert len(kitty.bars) == 1 and kitty.balls == [Sighting(84, 174, 12, 12)]
    show()
    assert not kitty.placements


def test_the_terminal_holds_a_bounded_number_of_images(show, kitty):
    for width in range(3 * MOST_SHAPES):
        show((BAR._replace(width=5 + width / 10), 40, 20), (BALL, 5, 5))
        assert len(kitty.images) <= MOST_SHAPES + 2 and len(kitty.placements) == 2


def test_a_large_ball_is_round_whatever_the_cell_and_goes_in_parts(show, kitty):
    kitty.cell = 100, 150
    assert b"m=1" in show((BALL, 5, 5))
    ((width, height, pixels),) = kitty.images.values()
    opacity = pixels[3::4]
    assert width == height
    assert sum(opacity) / 255 / width**2 == pytest.approx(3.1416 / 4, abs=0.01)
