"""Where the field lies in a window."""

from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.field import BRICK_WIDTH, COLUMNS, HEIGHT
from termbreak.display.canvas import Rect
from termbreak.display.theme import Look

CHROME = 3  # rows: the score, the ceiling and the status
ROWS = HEIGHT // 2


class Layout(NamedTuple):
    field: Rect
    brick_columns: int
    quarters: int  # a brick's height, in quarters of a row
    status_y: int
    across: float  # columns a unit
    down: float  # rows a unit

    def cell(self, x: float, y: float) -> tuple[int, int]:
        return self.field.x + int(x * self.across // 1), self.field.y + int(y * self.down // 1)

    def holds(self, column: int, line: int) -> bool:
        x, y, width, height = self.field
        return x <= column < x + width and y <= line < y + height

    def field_x(self, column: int) -> float:
        return (column + 0.5 - self.field.x) / self.across


def _least_scale(look: Look, brick_height: int) -> int:
    """In quarters. Half-height bricks can only be told apart with colour and half blocks."""
    return 8 if brick_height == 1 and (look.theme.mono or not look.unicode) else 4


@lru_cache(maxsize=8)
def least_window(look: Look, brick_height: int) -> tuple[int, int]:
    return COLUMNS * BRICK_WIDTH + 2, ROWS * _least_scale(look, brick_height) // 4 + CHROME


@lru_cache(maxsize=8)
def layout_for(columns: int, lines: int, look: Look, brick_height: int) -> Layout:
    """The largest field that keeps its shape, with every brick edge on a quarter row."""
    widest = (columns - 2) // COLUMNS
    scale = _least_scale(look, brick_height)
    stride = 2 // brick_height

    def brick_columns(quarters: int) -> int:
        return (BRICK_WIDTH * quarters + 1) // 4

    while (
        brick_columns(scale + stride) <= widest and ROWS * (scale + stride) // 4 + CHROME <= lines
    ):
        scale += stride
    brick = min(brick_columns(scale), widest)
    width, height = COLUMNS * brick, ROWS * scale // 4
    gap = int(height + CHROME < lines)
    top = (lines - height - CHROME - gap) // 2 + 2
    field = Rect((columns - width) // 2, top, width, height)
    return Layout(field, brick, scale // stride, top + height + gap, brick / BRICK_WIDTH, scale / 8)
