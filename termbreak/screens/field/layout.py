"""Where the field lies in a window."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from termbreak.breakout.measures import BRICK_WIDTH, COLUMNS, HEIGHT, PADDLE_TOP
from termbreak.display.canvas import Rect
from termbreak.display.theme import Look

CHROME = 3  # lines: the score, the ceiling and the status
SIDES = 2  # columns
LEAST_WINDOW = COLUMNS * BRICK_WIDTH + SIDES, HEIGHT // 2 + CHROME  # a unit is a column wide
# Bricks come in few heights, so the field fills a window by being this much wider or narrower
# than its true shape.
LEAST_STRETCH, MOST_STRETCH = 0.8, 1.15


class Layout(NamedTuple):
    """Where the field lies in the window, and how its units map to cells."""

    field: Rect
    brick_columns: int
    quarters: int  # a brick's height, in quarters of a line
    status_y: int
    across: float  # columns a unit
    down: float  # lines a unit

    @property
    def paddle_y(self) -> int:
        return self.field.y + ceil(PADDLE_TOP * self.down)

    @property
    def low_bricks(self) -> bool:
        """Whether bricks are lower than a line, so that two rows share each."""
        return self.quarters < 4

    def cell(self, x: float, y: float) -> tuple[int, int]:
        return self.field.x + int(x * self.across // 1), self.field.y + int(y * self.down // 1)

    def holds(self, column: int, line: int) -> bool:
        x, y, width, height = self.field
        return x <= column < x + width and y <= line < y + height

    def field_x(self, column: int) -> float:
        return (column + 0.5 - self.field.x) / self.across


@lru_cache(maxsize=8)
def layout_for(columns: int, lines: int, look: Look, brick_height: int) -> Layout:
    """The largest field that fits, roughly keeps its shape, and has bricks that draw cleanly."""
    widest_brick = (columns - SIDES) // COLUMNS
    quarters = _tallest_brick(widest_brick, lines - CHROME, look, brick_height)
    stretched = int(MOST_STRETCH * _true_columns(quarters, brick_height))
    brick_columns = min(widest_brick, stretched)
    width, height = COLUMNS * brick_columns, _field_lines(quarters, brick_height)
    gap = 1 if height + CHROME < lines else 0  # above the status
    score_y = (lines - height - CHROME - gap) // 2
    field = Rect((columns - width) // 2, score_y + 2, width, height)
    return Layout(
        field,
        brick_columns,
        quarters,
        status_y=field.y + height + gap,
        across=brick_columns / BRICK_WIDTH,
        down=height / HEIGHT,
    )


def _tallest_brick(brick_columns: int, lines: int, look: Look, brick_height: int) -> int:
    """In quarters of a line."""
    tallest = quarters = 2 * brick_height  # half a line a unit
    while (
        _field_lines(quarters, brick_height) <= lines
        and brick_columns / _true_columns(quarters, brick_height) >= LEAST_STRETCH
    ):
        if _draws_cleanly(quarters, look):
            tallest = quarters
        quarters += 1
    return tallest


def _draws_cleanly(quarters: int, look: Look) -> bool:
    """A brick of a line or more shows its mark on a line that it has to itself."""
    if quarters == 3:  # only two colours of block can part a line unevenly
        return look.unicode and not look.theme.mono
    return quarters % (2 if look.painted else 4) == 0


def _field_lines(quarters: int, brick_height: int) -> int:
    return HEIGHT // brick_height * quarters // 4


def _true_columns(quarters: int, brick_height: int) -> float:
    """How wide a brick so tall is in its true shape, given cells twice as tall as wide."""
    return BRICK_WIDTH / brick_height * quarters / 2
