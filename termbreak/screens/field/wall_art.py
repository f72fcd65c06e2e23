"""Draws the wall and the enclosure around it."""

from functools import lru_cache

from termbreak.breakout.content.bricks import EMPTY, UNBREAKABLE
from termbreak.breakout.field import COLUMNS
from termbreak.breakout.frame import Scene
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas
from termbreak.display.style import Style, blend
from termbreak.display.theme import Look
from termbreak.screens.field.brick_art import Brick, brick_at, brick_cells, rows_on
from termbreak.screens.field.layout import Layout


@lru_cache(maxsize=2)
def enclosure(columns: int, lines: int, look: Look, layout: Layout) -> Canvas:
    canvas = Canvas(columns, lines, look)
    theme = look.theme
    x, y, width, _ = layout.field
    solid = look.unicode and theme.rich
    style = Style(blend(theme.faint, theme.background, 0.4 * solid))
    canvas.text(x - 1, y - 1, "▄" * (width + 2) if solid else f"╭{'─' * width}╮", style)
    for line in range(y, layout.status_y):
        for column in (x - 1, x + width):
            canvas.text(column, line, *((" ", Style(bg=style.fg)) if solid else ("│", style)))
    return canvas


def draw_wall(canvas: Canvas, layout: Layout, scene: Scene, lit: tuple[int | None, ...]) -> None:
    wall, field = scene.wall, layout.field
    for line in range(-(-wall.rows * layout.quarters // 4)):
        upper, lower = (
            _brick_row(
                _one_row(wall, row), scene.stone_open, _lit_in(row, lit), _beside(wall, row, layout)
            )
            for row in rows_on(line, canvas.look, layout.quarters)
        )
        canvas.blit(field.x, field.y + line, _wall_line(upper, lower, canvas.look, layout, line))
    if scene.floor:
        glyph = "▁" if canvas.look.unicode else "_"
        canvas.text(
            field.x, field.y + field.height - 1, glyph * field.width, Style(canvas.theme.good)
        )


def _one_row(wall: Wall, row: int) -> Wall:
    part = slice(row * COLUMNS, (row + 1) * COLUMNS)
    return Wall(wall.bricks[part], wall.marks[part], wall.tints[part])


def _beside(wall: Wall, row: int, layout: Layout) -> tuple[Wall, ...]:
    """The rows that this one must be shaded apart from."""
    unparted = layout.quarters % 4 and row % 2
    return (_one_row(wall, row - 1), _one_row(wall, row + 1)) if unparted else ()


def _lit_in(row: int, lit: tuple[int | None, ...]) -> tuple[int, ...]:
    return tuple([cell % COLUMNS for cell in lit if cell is not None and cell // COLUMNS == row])


@lru_cache(maxsize=64)
def _brick_row(
    row: Wall, stone_open: bool, lit: tuple[int, ...], beside: tuple[Wall, ...]
) -> tuple[Brick, ...]:
    bricks = (brick_at(row, column) for column in range(COLUMNS))
    return tuple(
        brick._replace(
            lit=column in lit,
            faded=stone_open and brick.kind in UNBREAKABLE,
            darker=any(_alike(brick, brick_at(other, column)) for other in beside),
        )
        for column, brick in enumerate(bricks)
    )


def _alike(one: Brick, other: Brick) -> bool:
    return one.kind == other.kind != EMPTY and one.tint == other.tint


@lru_cache(maxsize=64)
def _wall_line(
    upper: tuple[Brick, ...], lower: tuple[Brick, ...], look: Look, layout: Layout, line: int
) -> list[tuple[str, Style]]:
    size = layout.brick_columns, layout.quarters
    pairs = zip(upper, lower, strict=True)
    return [cell for pair in pairs for cell in brick_cells(*pair, look, *size, line)]
