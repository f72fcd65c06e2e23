"""Draws a ball so that it touches bricks and the paddle, but takes nothing from them.

It is placed in halves of a cell, across and down. A cell has only two colours, so the ball gives
way a little wherever it would be a third.
"""

from functools import lru_cache
from math import ceil, floor

from termbreak.breakout.measures import BALL_ON_PADDLE, PADDLE_TOP, WALL_DEPTH
from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.pixels import (
    LOWER_HALF,
    UPPER_HALF,
    QuadrantCell,
    SplitCell,
    pixel_cell,
    quadrant_cell,
)
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout

# For each cell that a ball covers: columns across, lines down, and its quadrants.
BallShape = list[tuple[int, int, int]]


class BallArt:
    """Draws the balls of one colour, in one layout."""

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

    def add(self, canvas: Canvas, balls: Layer, x: float, y: float, paddle: Layer) -> None:
        """Add a ball to `balls`, which is the top layer of the canvas."""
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
                # Most cells are plain tuples, which `type` tells much sooner than `isinstance`.
                if type(under) is not tuple and isinstance(under, (SplitCell, QuadrantCell)):
                    cell = self._over_parts(canvas, column, line, under, quadrants)
                elif self._low_bricks and under[1].reverse and y < self._shared_depth:
                    cell = self._over_label(under[1], quadrants)
                else:
                    cell = quadrant_cell(quadrants, self._colour, under[1].bg)
                balls[line, column] = cell

    def _over_parts(
        self, canvas: Canvas, column: int, line: int, under: SplitCell | QuadrantCell, ball: int
    ) -> Cell:
        """The ball's quadrants, in a cell that holds part of a brick, a ball or the scenery."""
        colour, rest = self._colour, under[1].bg
        if isinstance(under, QuadrantCell):
            if under.colour == colour:
                ball |= under.quadrants
            elif under is canvas.still[line][column]:  # the notched end of a brick
                rest = under.colour
        elif under.lower == colour and under.split == 2:
            ball |= LOWER_HALF
        elif under is not canvas.ground[line][column]:
            if under.upper == self._ground and ball & UPPER_HALF:
                return pixel_cell(colour, under.lower, split=under.split)
            if under.lower == self._ground and ball & LOWER_HALF:
                return pixel_cell(under.upper, colour, split=under.split)
            rest = under.lower if ball & UPPER_HALF else under.upper  # it is in open stone
        return quadrant_cell(ball, colour, rest)

    def _over_label(self, label: Style, ball: int) -> Cell:
        """The ball's quadrants, over a label in reverse video. Its brick is in the other half."""
        if label.fg is None:  # in monochrome, only shape can show the brick
            ball |= LOWER_HALF if ball & UPPER_HALF else UPPER_HALF
        return quadrant_cell(ball, self._colour, label.fg)

    def _meets_part_brick(self, canvas: Canvas, left: int, top: int) -> bool:
        """Whether it shares a cell with a brick. It must then fill whole columns."""
        for across, down, _ in self._shapes[left % 2][top % 2]:
            column, line = left // 2 + across, top // 2 + down
            # Where bricks are low, every cell of one is shared, even a label's.
            shared = self._low_bricks or isinstance(canvas.still[line][column], SplitCell)
            if shared and column in self._columns and not canvas.is_blank(column, line):
                return True
        return False

    def _add_letter(self, balls: Layer, x: float, y: float, paddle: Layer) -> None:
        column, line = self._layout.cell(x, y)
        if line == self._paddle_y:
            column = _clear_of(paddle, column, 1)
        if self._layout.holds(column, line):
            balls[line, column] = self._letter


def _size(layout: Layout) -> tuple[int, int]:
    """The ball's size in halves: whole columns wide, and as square as its true height allows.

    Within one of its true size, a centred ball meets an edge without gap or overlap.
    """
    columns, true_height = round(layout.across), 2 * layout.down
    square_height, greatest_height = columns, columns * 3 // 2
    height = ceil(true_height) if square_height > true_height else floor(true_height)
    return 2 * columns, min(height, greatest_height)


def _clear_of(paddle: Layer, column: int, width: int) -> int:
    """The nearest first column for a ball that shares no column with the paddle."""
    (_, first), (_, last) = min(paddle), max(paddle)
    if 2 * column + width <= first + last:
        return min(column, first - width)
    return max(column, last + 1)


@lru_cache(maxsize=4)
def _shapes(width: int, height: int) -> list[list[BallShape]]:
    """The shapes of a ball whose corner is on an even or an odd half, across and then down."""

    def shape(left: int, top: int) -> BallShape:
        cells: dict[tuple[int, int], int] = {}
        for y in range(top, top + height):
            for x in range(left, left + width):
                place = x // 2, y // 2
                cells[place] = cells.get(place, 0) | 1 << (x % 2 + 2 * (y % 2))
        return [(*place, quadrants) for place, quadrants in cells.items()]

    return [[shape(left, top) for top in (0, 1)] for left in (0, 1)]
