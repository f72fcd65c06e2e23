"""A level's wall in miniature."""

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import MAX_FULL_ROWS, Level, Wall
from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.bosses.boss_art import draw_portrait
from termbreak.screens.field.bricks.brick_art import Brick, brick_at, brick_cells, brick_colour
from termbreak.screens.field.bricks.half_bricks import half_line
from termbreak.screens.widgets.panel import draw_box

BRICK_CELLS = 3
WIDTH, HEIGHT = COLUMNS * BRICK_CELLS + 2, MAX_FULL_ROWS + 2


def draw_preview(canvas: Canvas, x: int, y: int, level: Level) -> None:
    draw_box(canvas, Rect(x, y, WIDTH, HEIGHT), "", Style(canvas.theme.faint))
    if level.boss:
        draw_portrait(canvas, x + 1, y + 1, WIDTH - 2, level.boss)
        return
    for line in range(MAX_FULL_ROWS):
        canvas.blit(x + 1, y + 1 + line, _line(level.wall, line, canvas.look))


def _line(wall: Wall, line: int, look: Look) -> list[Cell]:
    if wall.rows > MAX_FULL_ROWS:
        return half_line(_row(wall, 2 * line), _row(wall, 2 * line + 1), look, BRICK_CELLS)
    return [cell for brick in _row(wall, line) for cell in _miniature(brick, look)]


def _row(wall: Wall, row: int) -> list[Brick]:
    return [brick_at(wall, row * COLUMNS + column) for column in range(COLUMNS)]


def _miniature(brick: Brick, look: Look) -> list[Cell]:
    if look.painted:
        return brick_cells(brick, look, BRICK_CELLS, joint=True)
    return _lettered(brick, look)


def _lettered(brick: Brick, look: Look) -> list[Cell]:
    theme = look.theme
    if brick.kind not in BREAKABLE:
        fill = " " if brick.kind == EMPTY else "#"
        return [(fill, Style(theme.stone, theme.background))] * BRICK_CELLS
    label = brick.kind + brick.mark.replace(EMPTY, "")
    return [(char, theme.chip(brick_colour(brick, theme))) for char in f" {label:2}"]
