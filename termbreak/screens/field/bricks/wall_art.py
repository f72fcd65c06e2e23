"""Draws the wall."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from termbreak.breakout.content.bricks import UNBREAKABLE
from termbreak.breakout.frame import Scene
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import (
    NO_BRICK,
    Brick,
    CellRun,
    alike,
    brick_at,
    brick_cells,
    is_large,
    runs_of,
)
from termbreak.screens.field.bricks.half_bricks import half_line
from termbreak.screens.field.bricks.large_bricks import own_line, shared_line
from termbreak.screens.field.layout import Layout

WallRow = tuple[Brick, ...]


def draw_wall(
    canvas: Canvas,
    layout: Layout,
    scene: Scene,
    lit: tuple[int | None, ...],
    offsets: Sequence[int] = (),
) -> None:
    """`offsets` are the columns by which each row has slid, if any has."""
    wall, field = scene.wall, layout.field
    # An empty row lies below the last, and may share its line.
    rows = [
        _bricks(_one_row(wall, row), scene.stone_open, _lit_in(row, lit))
        for row in range(wall.rows + 1)
    ]
    offsets = [*offsets, 0] if offsets else [0] * len(rows)
    for line in range(ceil(wall.rows * layout.quarters / 4)):
        row, above = divmod(4 * line, layout.quarters)
        lead = offsets[row + 1] - offsets[row]
        for start, cells in _runs(rows[row], rows[row + 1], lead, above, canvas.look, layout):
            canvas.blit(field.x + offsets[row] + start, field.y + line, cells)


def draw_floor(canvas: Canvas, field: Rect) -> None:
    glyph = "▁" if canvas.look.unicode else "_"
    canvas.text(field.x, field.y + field.height - 1, glyph * field.width, Style(canvas.theme.good))


def _one_row(wall: Wall, row: int) -> Wall:
    part = slice(row * COLUMNS, (row + 1) * COLUMNS)
    return Wall(wall.bricks[part], wall.marks[part], wall.tints[part])


def _lit_in(row: int, lit: tuple[int | None, ...]) -> tuple[int, ...]:
    return tuple([cell % COLUMNS for cell in lit if cell is not None and cell // COLUMNS == row])


@lru_cache(maxsize=64)
def _bricks(row: Wall, stone_open: bool, lit: tuple[int, ...]) -> WallRow:
    bricks = (brick_at(row, column, revealed=column in lit) for column in range(COLUMNS))
    return tuple(
        brick._replace(lit=column in lit, faded=stone_open and brick.kind in UNBREAKABLE)
        for column, brick in enumerate(bricks)
    )


@lru_cache(maxsize=64)
def _runs(
    row: WallRow, next_row: WallRow, lead: int, above: int, look: Look, layout: Layout
) -> list[CellRun]:
    """The next row stands `lead` columns to the right of this one."""
    theme, remaining = look.theme, layout.quarters - above
    if layout.low_bricks:
        line = half_line(row, next_row, look, layout.brick_columns, remaining, lead)
        return runs_of(line, theme, min(lead, 0))
    if remaining < 4:
        line = shared_line(row, next_row, theme, layout.brick_columns, lead)
        return runs_of(line, theme, min(lead, 0))
    below = (NO_BRICK,) * COLUMNS if lead else next_row
    return runs_of(_whole_line(row, below, above, look, layout), theme)


def _whole_line(
    row: WallRow, next_row: WallRow, above: int, look: Look, layout: Layout
) -> list[Cell]:
    """The line that starts `above` quarters of a line below the top of `row`, and lies in it."""
    theme, columns = look.theme, layout.brick_columns
    # The label goes on the line that holds the row's middle, or that ends there.
    labelled = above < layout.quarters / 2 <= above + 4
    at_foot, large = above + 4 == layout.quarters, is_large(look, columns)
    cells: list[Cell] = []
    for brick, right, below in zip(row, (*row[1:], NO_BRICK), next_row, strict=True):
        groove = at_foot and alike(brick, below, theme)
        if large:
            cells += own_line(brick, theme, columns, labelled, groove)
        else:
            cells += brick_cells(brick, look, columns, labelled, alike(brick, right, theme), groove)
    return cells
