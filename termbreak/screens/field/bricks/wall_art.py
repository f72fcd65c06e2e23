"""Draws the wall."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil
from operator import or_

from termbreak.breakout.content.bricks import UNBREAKABLE
from termbreak.breakout.frame import Scene
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.style import Style
from termbreak.display.theme import Look, Theme
from termbreak.screens.field.bricks.brick_art import (
    NO_BRICK,
    Brick,
    CellRun,
    alike,
    brick_at,
    brick_cells,
    runs_of,
    shared_cells,
)
from termbreak.screens.field.bricks.half_bricks import half_line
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
    if not lead:
        return runs_of(_wall_line(row, next_row, above, look, layout), theme)
    if remaining >= 4:
        return runs_of(_wall_line(row, (NO_BRICK,) * COLUMNS, above, look, layout), theme)
    columns, cells = layout.brick_columns, []
    first = min(lead, 0)
    for x in range(first, COLUMNS * columns + max(lead, 0)):
        upper, lower = _brick_over(row, x, columns), _brick_over(next_row, x - lead, columns)
        cells += shared_cells(upper, lower, theme, 1, remaining, joint=False)
    return runs_of(cells, theme, first)


def _brick_over(row: WallRow, x: int, columns: int) -> Brick:
    return row[x // columns] if 0 <= x < COLUMNS * columns else NO_BRICK


def _wall_line(
    row: WallRow, next_row: WallRow, above: int, look: Look, layout: Layout
) -> list[Cell]:
    """The line that starts `above` quarters of a line below the top of `row`."""
    theme, columns = look.theme, layout.brick_columns
    remaining = layout.quarters - above
    # The label goes on the line that holds the row's middle, or that ends there.
    labelled = above < layout.quarters / 2 <= above + 4
    joints = _joints(row, theme)
    cells: list[Cell] = []
    if remaining >= 4:
        for brick, below, joint in zip(row, next_row, joints, strict=True):
            groove = remaining == 4 and alike(brick, below, theme)
            cells += brick_cells(brick, look, columns, labelled, joint, groove)
        return cells
    joints = list(map(or_, joints, _joints(next_row, theme)))
    for brick, below, joint in zip(row, next_row, joints, strict=True):
        cells += shared_cells(brick, below, theme, columns, remaining, joint)
    return cells


@lru_cache(maxsize=64)
def _joints(row: WallRow, theme: Theme) -> list[bool]:
    """Whether each brick has its like on its right."""
    return [alike(brick, right, theme) for brick, right in pairwise(row)] + [False]
