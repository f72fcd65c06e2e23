"""A level's wall in miniature."""

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.field import COLUMNS
from termbreak.breakout.wall import MAX_FULL_ROWS, Level, Wall
from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.boss_art import draw_portrait
from termbreak.screens.field.brick_art import (
    Brick,
    brick_at,
    brick_cells,
    brick_colour,
    shared_cells,
)
from termbreak.screens.widgets.panel import draw_box

BRICK_CELLS = 3
WIDTH, HEIGHT = COLUMNS * BRICK_CELLS + 2, MAX_FULL_ROWS + 2


def draw_preview(canvas: Canvas, x: int, y: int, level: Level) -> None:
    draw_box(canvas, Rect(x, y, WIDTH, HEIGHT), "", Style(canvas.theme.faint))
    if level.boss:
        draw_portrait(canvas, x + 1, y + 1, WIDTH - 2, level.boss)
        return
    for line in range(MAX_FULL_ROWS):
        for column in range(COLUMNS):
            cells = _miniature(level.wall, line, column, canvas.look)
            canvas.blit(x + 1 + column * BRICK_CELLS, y + 1 + line, cells)


def _miniature(wall: Wall, line: int, column: int, look: Look) -> list[Cell]:
    if wall.rows <= MAX_FULL_ROWS:
        brick = brick_at(wall, line * COLUMNS + column)
        if look.painted:
            return brick_cells(brick, look, BRICK_CELLS, joint=True)
        return _lettered(brick, look)
    upper, lower = (brick_at(wall, row * COLUMNS + column) for row in (2 * line, 2 * line + 1))
    if look.painted:
        return shared_cells(upper, lower, look.theme, BRICK_CELLS, split=2, joint=False)
    return [_halves(upper, lower, look)] * BRICK_CELLS


def _lettered(brick: Brick, look: Look) -> list[Cell]:
    theme = look.theme
    if brick.kind not in BREAKABLE:
        fill = " " if brick.kind == EMPTY else "#"
        return [(fill, Style(theme.stone, theme.background))] * BRICK_CELLS
    label = brick.kind + brick.mark.replace(EMPTY, "")
    return [(char, theme.chip(brick_colour(brick, theme))) for char in f" {label:2}"]


def _halves(upper: Brick, lower: Brick, look: Look) -> Cell:
    """Two rows in one line, without true half blocks' two colours: the outline is what shows."""
    shapes = " ▀▄█" if look.unicode else ' "_#'
    shape = shapes[(upper.kind != EMPTY) + 2 * (lower.kind != EMPTY)]
    colour = brick_colour(lower if upper.kind == EMPTY else upper, look.theme)
    return shape, Style(colour, look.theme.background)
