"""Draws a boss: its picture on those of its bricks that are left."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.field import BRICK_WIDTH, COLUMNS
from termbreak.breakout.frame import Boss, Scene
from termbreak.breakout.levels.lairs import lair
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Colour, Style, blend, rgb, shade
from termbreak.display.theme import Look
from termbreak.screens.field.brick_art import Run, mark_glyph, runs_of, weak_spot_cells
from termbreak.screens.field.layout import Layout
from termbreak.screens.field.monster_pictures import PICTURES

_MIRRORED = str.maketrans("/\\()<>`'", "\\/)(><'`")
_WHITE, _BLACK = rgb(0xFFFFFF), rgb(0x000000)
_CRACK = ("..x..", ".x.x.")  # the pixels of a damaged brick that are dark


class Pose(NamedTuple):
    """All that the look of a boss's bricks depends on, besides the bricks."""

    monster: str
    enraged: bool
    look: Look
    brick_columns: int
    quarters: int  # a brick's height, in quarters of a line


class Row(NamedTuple):
    number: int
    bricks: str
    marks: str
    lit: tuple[int, ...]  # columns
    faded: bool  # its stone lets the ball through


def draw_boss(
    canvas: Canvas, layout: Layout, scene: Scene, boss: Boss, lit: tuple[int | None, ...], x: int
) -> None:
    """`x` is the column of its left edge."""
    enraged = boss.enraged and not canvas.look.lean  # new colours would take seconds to send
    pose = Pose(boss.monster, enraged, canvas.look, layout.brick_columns, layout.quarters)
    rows = [
        _row(scene.wall, number, lit, scene.stone_open) for number in range(scene.wall.rows + 1)
    ]
    _draw_rows(canvas, x, layout.field.y, pose, rows)
    if boss.health:
        row, column = divmod(boss.weak_spot, COLUMNS)
        top, bottom = ceil(row * layout.quarters / 4), (row + 1) * layout.quarters // 4
        for line in range(top, bottom):
            sign = "" if line != (top + bottom - 1) // 2 else "▸◆◂" if scene.beacon else "◆"
            cells = weak_spot_cells(canvas.look, layout.brick_columns, sign, boss.flinching)
            canvas.blit(x + column * layout.brick_columns, layout.field.y + line, cells)


def draw_portrait(canvas: Canvas, x: int, y: int, columns: int, monster: str) -> None:
    """Unhurt, with one line a row, in the middle of so many columns."""
    kind = MONSTERS[monster]
    wall = lair(kind).wall
    brick_columns = min(BRICK_WIDTH, columns // len(kind.cells[0]))
    x += (columns - brick_columns * len(kind.cells[0])) // 2
    rows = [_row(wall, number, (), False)._replace(marks="") for number in range(wall.rows + 1)]
    _draw_rows(canvas, x, y, Pose(monster, False, canvas.look, brick_columns, 4), rows)
    row, column = divmod(kind.weak_spot, COLUMNS)
    canvas.blit(x + column * brick_columns, y + row, weak_spot_cells(canvas.look, brick_columns))


def _row(wall: Wall, number: int, lit: tuple[int | None, ...], stone_open: bool) -> Row:
    part = slice(number * COLUMNS, (number + 1) * COLUMNS)
    columns = tuple(cell % COLUMNS for cell in lit if cell and cell // COLUMNS == number)
    bricks = wall.bricks[part].ljust(COLUMNS, EMPTY)
    return Row(number, bricks, wall.marks[part], columns, stone_open)


def _draw_rows(canvas: Canvas, x: int, y: int, pose: Pose, rows: list[Row]) -> None:
    for line in range(ceil((len(rows) - 1) * pose.quarters / 4)):
        upper, lower = (rows[quarter // pose.quarters] for quarter in (4 * line, 4 * line + 3))
        for start, cells in _line(pose, line, upper, lower):
            canvas.blit(x + start, y + line, cells)


@lru_cache(maxsize=64)
def _line(pose: Pose, line: int, upper: Row, lower: Row) -> list[Run]:
    """Its upper half lies in one row, and its lower half in that or the next."""
    columns = range(len(MONSTERS[pose.monster].cells[0]) * pose.brick_columns)
    cell_at = _painted_cell if pose.look.painted else _lettered_cell
    cells = [cell_at(pose, column, line, upper, lower) for column in columns]
    if upper is lower and (4 * line + 2) % pose.quarters < 4:  # the first whole line of the row
        for brick, mark in enumerate(upper.marks[: len(cells) // pose.brick_columns]):
            middle = brick * pose.brick_columns + pose.brick_columns // 2
            if mark != EMPTY:
                glyph = mark_glyph(mark) if pose.look.painted else mark
                cells[middle] = glyph, pose.look.theme.chip(pose.look.theme.good)
    return runs_of(cells, pose.look.theme)


def _painted_cell(pose: Pose, column: int, line: int, upper: Row, lower: Row) -> Cell:
    x = int((column + 0.5) * BRICK_WIDTH / pose.brick_columns)
    top = _pixel(pose, upper, x, (8 * line + 2) // pose.quarters)
    bottom = _pixel(pose, lower, x, (8 * line + 6) // pose.quarters)
    if top != bottom:
        return "▄", Style(bottom, top)
    ends_a_brick = (column + 1) % pose.brick_columns == 0 and top != pose.look.theme.background
    if ends_a_brick and not pose.look.lean:
        return "▕", Style(shade(top, 1.5), top)
    return " ", Style(bg=top)


def _pixel(pose: Pose, row: Row, x: int, y: int) -> Colour:
    column, picture, theme = x // BRICK_WIDTH, PICTURES[pose.monster], pose.look.theme
    brick = row.bricks[column]
    if brick == EMPTY:
        return theme.background
    letter = _at(_whole(picture.pixels, rows_a_brick=2, monster=pose.monster), x, y)
    if pose.look.lean and letter in picture.flat:
        letter = "#"
    colours = picture.colours | picture.enraged if pose.enraged else picture.colours
    colour: Colour = rgb(colours[letter])
    if brick not in BREAKABLE:
        return blend(colour, theme.background, 0.7 * row.faded)
    if column in row.lit:
        return blend(colour, _WHITE, 0.6)
    cracked = _is_damaged(pose, row, column) and _CRACK[y % 2][x % BRICK_WIDTH] == "x"
    return blend(colour, _BLACK, 0.55) if cracked and not pose.look.lean else colour


def _lettered_cell(pose: Pose, column: int, line: int, upper: Row, lower: Row) -> Cell:
    picture, theme = PICTURES[pose.monster], pose.look.theme
    x = int((column + 0.5) * BRICK_WIDTH / pose.brick_columns)
    brick = upper.bricks[x // BRICK_WIDTH]
    if brick == EMPTY:
        return " ", Style(bg=theme.background)
    letter = _at(_whole(picture.letters, rows_a_brick=1, monster=pose.monster), x, upper.number)
    if brick not in BREAKABLE and upper.faded:
        return letter, Style(theme.stone, theme.background)
    if letter == " " and x % BRICK_WIDTH == 2 and _is_damaged(pose, upper, x // BRICK_WIDTH):
        letter = "%"
    colour = theme.warn if pose.enraged else theme.strengths[picture.strength - 1]
    return letter, Style(_BLACK, colour) if theme.rich else theme.chip(colour)


def _is_damaged(pose: Pose, row: Row, column: int) -> bool:
    body = _body(pose.monster)
    return row.bricks[column] != body.row(row.number)[column : column + 1]


@cache
def _body(monster: str) -> Wall:
    return lair(MONSTERS[monster]).wall


@cache
def _whole(half: str, rows_a_brick: int, monster: str) -> list[str]:
    """Both halves, below as many empty rows as the body has above its first brick."""
    rows = [line.strip().strip(":") for line in half.strip().splitlines()]
    bricks = _body(monster).bricks
    headroom = (len(bricks) - len(bricks.lstrip(EMPTY))) // COLUMNS * rows_a_brick
    return [""] * headroom + [row + row[-2::-1].translate(_MIRRORED) for row in rows]


def _at(rows: list[str], x: int, y: int) -> str:
    return rows[y][x] if y < len(rows) and x < len(rows[y]) else "."
