"""Draws the wall and the enclosure around it."""

from functools import lru_cache
from itertools import pairwise
from math import ceil
from operator import or_

from termbreak.breakout.content.bricks import UNBREAKABLE
from termbreak.breakout.field import COLUMNS
from termbreak.breakout.frame import Scene
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Style, blend
from termbreak.display.theme import Look, Theme
from termbreak.screens.field.brick_art import (
    Brick,
    alike,
    brick_at,
    brick_cells,
    half_height_cells,
    shared_cells,
)
from termbreak.screens.field.layout import Layout

Row = tuple[Brick, ...]


@lru_cache(maxsize=2)
def enclosure(columns: int, lines: int, look: Look, layout: Layout) -> Canvas:
    canvas = Canvas(columns, lines, look)
    theme = look.theme
    x, y, width, _ = layout.field
    solid = look.painted
    style = Style(blend(theme.faint, theme.background, 0.4 * solid))
    canvas.text(x - 1, y - 1, "▄" * (width + 2) if solid else f"╭{'─' * width}╮", style)
    side = (" ", Style(bg=style.fg)) if solid else ("│", style)
    for line in range(y, layout.status_y):
        for column in (x - 1, x + width):
            canvas.text(column, line, *side)
    return canvas


def draw_wall(canvas: Canvas, layout: Layout, scene: Scene, lit: tuple[int | None, ...]) -> None:
    wall, field = scene.wall, layout.field
    # An empty row lies below the last, and may share its line.
    rows = [
        _bricks(_one_row(wall, row), scene.stone_open, _lit_in(row, lit))
        for row in range(wall.rows + 1)
    ]
    for line in range(ceil(wall.rows * layout.quarters / 4)):
        row, above = divmod(4 * line, layout.quarters)
        cells = _wall_line(rows[row], rows[row + 1], above, canvas.look, layout)
        canvas.blit(field.x, field.y + line, cells)
    if scene.floor:
        glyph = "▁" if canvas.look.unicode else "_"
        canvas.text(
            field.x, field.y + field.height - 1, glyph * field.width, Style(canvas.theme.good)
        )


def _one_row(wall: Wall, row: int) -> Wall:
    part = slice(row * COLUMNS, (row + 1) * COLUMNS)
    return Wall(wall.bricks[part], wall.marks[part], wall.tints[part])


def _lit_in(row: int, lit: tuple[int | None, ...]) -> tuple[int, ...]:
    return tuple([cell % COLUMNS for cell in lit if cell is not None and cell // COLUMNS == row])


@lru_cache(maxsize=64)
def _bricks(row: Wall, stone_open: bool, lit: tuple[int, ...]) -> Row:
    bricks = (brick_at(row, column) for column in range(COLUMNS))
    return tuple(
        brick._replace(lit=column in lit, faded=stone_open and brick.kind in UNBREAKABLE)
        for column, brick in enumerate(bricks)
    )


@lru_cache(maxsize=64)
def _wall_line(row: Row, next_row: Row, above: int, look: Look, layout: Layout) -> list[Cell]:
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
        if layout.quarters == 2:
            cells += half_height_cells(brick, below, theme, columns, joint)
        else:
            cells += shared_cells(brick, below, theme, columns, remaining, joint)
    return cells


@lru_cache(maxsize=64)
def _joints(row: Row, theme: Theme) -> list[bool]:
    """Whether each brick has its like on its right."""
    return [alike(brick, right, theme) for brick, right in pairwise(row)] + [False]
