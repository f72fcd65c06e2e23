"""Draws a ball so that it touches bricks and the paddle, but takes nothing from them.

It is placed in halves of a cell, across and down. A cell has only two colours, so the ball gives
way a little wherever it would be a third.
"""

from functools import lru_cache
from math import ceil, floor

from termbreak.breakout.measures import BALL_ON_PADDLE, PADDLE_TOP, WALL_DEPTH
from termbreak.display.canvas import Canvas, Cell, Sprites
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by a bit for each quarter: top left is 1, bottom right 8
_UPPER, _LOWER = 0b0011, 0b1100
_NOTCHES = "▘▖"  # in a brick that takes half of a line
_PART_BRICKS = "▂▄▆" + _NOTCHES

BallShape = list[
    tuple[int, int, int]
]  # for each cell: columns across, lines down, and its quadrants


class BallArt:
    def __init__(self, layout: Layout, look: Look, flames: bool) -> None:
        self._layout, self._unicode = layout, look.unicode
        self._colour = look.theme.warn if flames else look.theme.bright
        self._ground = look.theme.background
        self._letter = "@" if flames else "O", Style(self._colour, self._ground, bold=True)
        x, y, width, height = layout.field
        self._columns, self._paddle_y = range(x, x + width), layout.paddle_y
        # How far down the field a ball may meet a brick that takes only part of a line.
        self._shared_depth = WALL_DEPTH + 1 if layout.quarters % 4 else 0
        self._low_bricks = layout.low_bricks
        # From here on, all is in halves of a cell.
        self._across, self._down = 2 * layout.across, 2 * layout.down
        self._width, self._height = _size(layout)
        self._shapes = _shapes(self._width, self._height)
        # These lead from the ball's centre to its corner in the window, and round that.
        self._to_left = 2 * x - self._width / 2 + 0.5
        self._to_top = 2 * y - self._height / 2 + 0.5
        self._lowest_top = 2 * (y + height) - self._height
        # The paddle starts on a whole line, which may be half a line below its true place.
        # The ball makes that up little by little, on its way down from the wall.
        shortfall = 2 * (layout.paddle_y - y) - PADDLE_TOP * self._down
        self._sag = shortfall / (BALL_ON_PADDLE - WALL_DEPTH)

    def add(self, canvas: Canvas, balls: Sprites, x: float, y: float, paddle: Sprites) -> None:
        """`balls` is the top layer of the canvas."""
        if not self._unicode:
            self._add_letter(balls, x, y, paddle)
            return
        left = int(x * self._across + self._to_left)
        sag = (y - WALL_DEPTH) * self._sag if y > WALL_DEPTH else 0
        top = int(y * self._down + sag + self._to_top)
        if y > BALL_ON_PADDLE:
            top = min(top, self._lowest_top)
            left = 2 * _clear_of(paddle, left // 2, self._width // 2)
        elif y < self._shared_depth and left % 2 and self._meets_part_brick(canvas, left, top):
            left -= 1
        for across, down, quadrants in self._shapes[left % 2][top % 2]:
            column, line = left // 2 + across, top // 2 + down
            if column in self._columns:
                under = canvas.cell(column, line)
                if self._low_bricks and under[1].reverse and y < self._shared_depth:
                    under = _beneath_label(under, quadrants)
                balls[line, column] = _ball_cell(quadrants, self._colour, under, self._ground)

    def _meets_part_brick(self, canvas: Canvas, left: int, top: int) -> bool:
        """If so the ball must fill whole columns, or a cell would need three colours."""
        for across, down, _ in self._shapes[left % 2][top % 2]:
            column, line = left // 2 + across, top // 2 + down
            if canvas.still[line][column][0] in _PART_BRICKS:
                return True
            if self._low_bricks and column in self._columns and not canvas.is_blank(column, line):
                return True  # a label, or a brick in monochrome
        return False

    def _add_letter(self, balls: Sprites, x: float, y: float, paddle: Sprites) -> None:
        column, line = self._layout.cell(x, y)
        if line == self._paddle_y:
            column = _clear_of(paddle, column, 1)
        if self._layout.holds(column, line):
            balls[line, column] = self._letter


def _size(layout: Layout) -> tuple[int, int]:
    """In halves: whole columns wide, and as near square as its true height allows.

    Within one of its true size, a centred ball meets an edge without gap or overlap.
    """
    columns, true_height = round(layout.across), 2 * layout.down
    square_height, greatest_height = columns, columns * 3 // 2
    height = ceil(true_height) if square_height > true_height else floor(true_height)
    return 2 * columns, min(height, greatest_height)


def _clear_of(paddle: Sprites, column: int, width: int) -> int:
    """The nearest first column for a ball that shares no column with the paddle."""
    (_, first), (_, last) = min(paddle), max(paddle)
    if 2 * column + width <= first + last:
        return min(column, first - width)
    return max(column, last + 1)


def _beneath_label(label: Cell, ball: int) -> Cell:
    """The brick under a label in reverse video. It is in the half of the cell that is left."""
    _, style = label
    if style.fg is None:  # in monochrome, only shape can show it
        return _QUADRANTS[_LOWER if ball & _UPPER else _UPPER], Style()
    return " ", Style(bg=style.fg)


@lru_cache(maxsize=4)
def _shapes(width: int, height: int) -> list[list[BallShape]]:
    """For a ball whose corner is on an even or an odd half, across and then down."""

    def shape(left: int, top: int) -> BallShape:
        cells: dict[tuple[int, int], int] = {}
        for y in range(top, top + height):
            for x in range(left, left + width):
                place = x // 2, y // 2
                cells[place] = cells.get(place, 0) | 1 << (x % 2 + 2 * (y % 2))
        return [(*place, quadrants) for place, quadrants in cells.items()]

    return [[shape(left, top) for top in (0, 1)] for left in (0, 1)]


@lru_cache(maxsize=256)
def _ball_cell(quadrants: int, colour: Colour, under: Cell, ground: Colour) -> Cell:
    """The rest of the cell may hold part of another ball, or of a brick."""
    glyph, style = under
    rest = style.bg
    if glyph in _QUADRANTS and style.fg == colour and not style.reverse:
        quadrants |= _QUADRANTS.index(glyph)
    elif glyph in _NOTCHES:
        rest = style.fg
    elif glyph in _PART_BRICKS:
        upper, lower = style.bg, style.fg
        if upper == ground and quadrants & _UPPER:
            return glyph, Style(lower, colour)
        if lower == ground and quadrants & _LOWER:
            return glyph, Style(colour, upper)
        rest = lower if quadrants & _UPPER else upper  # it is passing through open stone
    return _QUADRANTS[quadrants], Style(colour, rest)
