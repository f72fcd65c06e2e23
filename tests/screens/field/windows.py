"""The looks and windows that the field is tested in, and the dots that its cells show."""

from functools import cache
from itertools import product

import pytest

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.frame import GRAIN, Frame
from termbreak.breakout.measures import COLUMNS, WIDTH
from termbreak.display.canvas import Canvas
from termbreak.display.theme import BASIC_DARK, THEMES, Look
from termbreak.screens.field.bricks.brick_art import brick_colour, seam_colour
from termbreak.screens.field.bricks.wall_art import draw_wall
from termbreak.screens.field.layout import LEAST_WINDOW, layout_for
from termbreak.screens.field.pieces.piece_art import PieceArt
from tests.breakout.scenes import flying, frame_of, scene

LOOKS = {name: Look(theme) for name, theme in THEMES.items()}
LOOKS |= {"eight colours": Look(BASIC_DARK), "ascii": Look(unicode=False)}
PAINTED = [name for name, look in LOOKS.items() if look.painted]
every_look = pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
both_heights = pytest.mark.parametrize("brick_height", [1, 2])

# A dot is half a column wide and a quarter of a line tall, and so is square.
# These are the dots that each block character inks, in reading order.
BLOCKS = {
    **{"▆": "..######", "▂": "......##"},
    **{
        glyph: "".join("#" if quadrants >> bit & 1 else "." for bit in (0, 1, 0, 1, 2, 3, 2, 3))
        for quadrants, glyph in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
    },
}


@cache
def layouts_by_size(look, brick_height):
    least_columns, least_lines = LEAST_WINDOW
    sizes = product(range(least_columns, 241), range(least_lines, 71))
    return {size: layout_for(*size, look, brick_height) for size in sizes}


@cache
def windows(look, brick_height):
    """The smallest window for each size of field. Larger ones only move the picture."""
    smallest = {}
    for size, layout in layouts_by_size(look, brick_height).items():
        smallest.setdefault((layout.field.width, layout.field.height), (size, layout))
    return list(smallest.values())


class DrawnWall:
    """A wall in a window, to which a ball and the paddle can be added."""

    def __init__(self, rows, window, look, brick_height):
        size, self.layout = window
        rows = rows + ["."] * (24 // brick_height - len(rows))
        self.scene = frame_of(scene("\n".join(rows), flying(9, 30))).scene
        self.canvas = Canvas(*size, look)
        draw_wall(self.canvas, self.layout, self.scene, ())
        self._sprites = PieceArt(self.scene, self.layout, look)

    def with_ball(self, x, y, paddle_x=WIDTH / 2):
        canvas = Canvas(self.canvas.width, self.canvas.height, self.canvas.look)
        canvas.paste(self.canvas)
        motion = [round(GRAIN * place) for place in (paddle_x, x, y)]
        self._sprites.draw(canvas, Frame(0, self.scene, motion))
        return canvas

    def dots_of(self, cell):
        """Those in which this cell of the wall collides."""
        layout, (row, column) = self.layout, divmod(cell, COLUMNS)
        width, height = round(2 * 5 * layout.across), layout.quarters
        assert height == 4 * layout.down * self.scene.wall.brick_height
        left, top = 2 * layout.field.x + column * width, 4 * layout.field.y + row * height
        return set(product(range(left, left + width), range(top, top + height)))


def colours_of(brick, theme):
    """Its face, and the joint that a large one has at its right end."""
    colour = brick_colour(brick, theme)
    return {colour} if brick.kind == EMPTY else {colour, seam_colour(colour)}


def dots_in(column, line):
    return set(product(range(2 * column, 2 * column + 2), range(4 * line, 4 * line + 4)))


def colour_at(canvas, x, y):
    """Letters and thin lines count as their ground."""
    glyph, style = canvas.cell(x // 2, y // 4)
    inked = glyph in BLOCKS and BLOCKS[glyph][y % 4 * 2 + x % 2] == "#"
    return style.fg if inked else style.bg


def ball_dots(canvas):
    dots = [dot for line, column in canvas.layers[-1] for dot in dots_in(column, line)]
    if not canvas.look.unicode:
        return set(dots)
    return {dot for dot in dots if colour_at(canvas, *dot) == canvas.theme.bright}


def coloured_ball(look):
    """In monochrome, only colour could tell a ball's dots from its ground."""
    return look._replace(theme=THEMES["dark"]) if look.theme.mono else look


def extent(dots):
    """Left, top, right and bottom; the last two are just outside."""
    xs, ys = zip(*dots, strict=True)
    return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def assert_near_square(dots):
    left, top, right, bottom = extent(dots)
    assert 2 / 3 <= (right - left) / (bottom - top) <= 3 / 2


def steps(first, last):
    return [step / GRAIN for step in range(round(first * GRAIN), round(last * GRAIN) + 1)]
