"""Pixels, sprites and the grid."""

from itertools import product

import pytest

from termbreak.display.canvas import Canvas
from termbreak.display.pixel_grid import PixelGrid
from termbreak.display.pixels import CLEAR, pixel_cell, pixels_of
from termbreak.display.sprite import Sprite
from termbreak.display.style import BLUE, GREEN, RED, Style
from termbreak.display.theme import MONOCHROME, Look

COLOURS = {"r": RED, "g": GREEN, "b": BLUE}


def shown(cell):
    glyph, (fg, bg, *_) = cell
    return {" ": (bg, bg), "▀": (fg, bg), "▄": (bg, fg), "█": (fg, fg)}[glyph]


def blank(columns, lines):
    return Canvas(columns, lines, Look(MONOCHROME))


@pytest.mark.parametrize("ink", ["lower", "upper", "lettering"])
def test_a_cell_shows_its_two_pixels_and_what_is_beneath_a_clear_one(ink):
    for pixels in product((RED, GREEN, CLEAR), repeat=2):
        wanted = tuple(BLUE if pixel == CLEAR else pixel for pixel in pixels)
        assert shown(pixel_cell(*pixels, BLUE, ink)) == wanted


def test_a_cell_remembers_its_pixels_and_equals_a_plain_one():
    assert pixels_of(pixel_cell(RED, GREEN, ink="upper")) == (RED, GREEN)
    assert pixel_cell(RED, GREEN, split=3) == ("▂", Style(GREEN, RED))


def test_a_sprite_is_drawn_at_half_a_line_over_pixels_and_text():
    canvas = blank(3, 2)
    Sprite.of("bb gg", COLOURS).draw(canvas, 0, 0)
    canvas.text(2, 0, "x", Style())
    Sprite.of("r.. .r.", COLOURS).draw(canvas, 0, 0.5)
    assert [shown(cell) for cell in canvas.rows[0][:2]] == [(BLUE, RED), (BLUE, GREEN)]
    assert canvas.lines() == ["▄▄x", " ▀"]


@pytest.mark.parametrize(("x", "y", "lines"), [(-1, -1, ["▀", ""]), (1, 1.5, ["", " ▄"])])
def test_a_sprite_is_clipped_at_the_edges(x, y, lines):
    canvas = blank(2, 2)
    Sprite.of("rr rr rr", COLOURS).draw(canvas, x, y)
    assert canvas.lines() == lines


def test_a_letter_without_a_colour_is_refused():
    with pytest.raises(ValueError, match="'z'"):
        Sprite.of("rz", COLOURS)


def test_a_sprite_is_scaled_flipped_and_completed():
    sprite = Sprite.of("rg b", COLOURS)
    assert sprite.scaled(2).rows == ("rrgg", "rrgg", "bb..", "bb..")
    assert sprite.flipped().dots() == {(0, 0): "r", (-1, 0): "g", (0, 1): "b"}
    assert sprite.with_right_half().rows == ("rgr", "b.b")


def test_an_outline_grows_around_a_sprite_and_leaves_it_in_its_place():
    grid = PixelGrid(3, 2, COLOURS, "b")
    grid.stamp(1, 1, Sprite.of("r", COLOURS).standing().outlined("g"))
    assert grid.rows == [[BLUE, GREEN, BLUE], [GREEN, RED, GREEN]]


def test_a_dissolving_sprite_only_loses_pixels():
    sprite = Sprite.of("r", COLOURS).scaled(10)
    whole, most, few, none = ({*sprite.dissolved(share).dots()} for share in (0, 0.3, 0.7, 1))
    assert whole > most > few > none == set()


def test_a_box_is_clipped_and_a_copy_keeps_its_own_pixels():
    grid = PixelGrid(2, 2, COLOURS)
    twin = grid.copy()
    grid.box(-5, 1, 6, 9, "r")
    grid.box(-5, 0, 4, 1, "g")
    assert grid.rows == [[CLEAR, CLEAR], [RED, CLEAR]]
    assert twin.rows == [[CLEAR, CLEAR]] * 2
