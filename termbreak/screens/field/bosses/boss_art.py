"""Draws a boss: its picture on those of its bricks that are left."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Boss, Scene
from termbreak.breakout.levels.boss_levels import boss_level
from termbreak.breakout.measures import BRICK_WIDTH, COLUMNS
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell
from termbreak.display.pixels import pixel_cell, pixels_of
from termbreak.display.sprite import BLANK, Sprite
from termbreak.display.style import Colour, Style, blend, rgb, shade
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import (
    CellRun,
    is_large,
    mark_glyph,
    runs_of,
    weak_spot_cells,
)
from termbreak.screens.field.layout import Layout
from termbreak.screens.pictures.bosses import PICTURES

_MIRRORED = str.maketrans("/\\()<>`'", "\\/)(><'`")
_WHITE, _BLACK = rgb(0xFFFFFF), rgb(0x000000)
_CRACK = ((2,), (1, 3))  # the pixels in each row of a damaged brick that are dark


class Pose(NamedTuple):
    """All that the look of a boss's bricks depends on, besides the bricks."""

    monster: str
    enraged: bool
    look: Look
    brick_columns: int
    quarters: int  # a brick's height, in quarters of a line


class Part(NamedTuple):
    """One brick of a boss, as it now is."""

    row: int
    column: int
    brick: str
    mark: str = EMPTY
    lit: bool = False
    faded: bool = False  # stone that lets the ball through


BossRow = tuple[Part, ...]


def draw_boss(
    canvas: Canvas, layout: Layout, scene: Scene, boss: Boss, lit: tuple[int | None, ...], x: int
) -> None:
    """Draw it with its left edge in column `x`."""
    enraged = boss.enraged and not canvas.look.lean  # new colours would take seconds to send
    pose = Pose(boss.monster, enraged, canvas.look, layout.brick_columns, layout.quarters)
    rows = _rows(boss.monster, scene.wall, lit, scene.stone_open)
    _draw_rows(canvas, x, layout.field.y, pose, rows)
    if boss.health:
        row, column = divmod(boss.weak_spot, COLUMNS)
        top, bottom = ceil(row * layout.quarters / 4), (row + 1) * layout.quarters // 4
        for line in range(top, bottom):
            sign = "" if line != (top + bottom - 1) // 2 else "▸◆◂" if scene.lit_brick else "◆"
            cells = weak_spot_cells(canvas.look, layout.brick_columns, sign, boss.flinching)
            canvas.blit(x + column * layout.brick_columns, layout.field.y + line, cells)


def draw_portrait(canvas: Canvas, x: int, y: int, columns: int, monster: str) -> None:
    """Draw a boss unhurt, with one line a row, in the middle of so many columns."""
    kind = MONSTERS[monster]
    wall = boss_level(kind).wall
    brick_columns = min(BRICK_WIDTH, columns // len(kind.cells[0]))
    x += (columns - brick_columns * len(kind.cells[0])) // 2
    rows = _rows(monster, wall._replace(marks=EMPTY * len(wall.marks)), (), False)
    _draw_rows(canvas, x, y, Pose(monster, False, canvas.look, brick_columns, 4), rows)
    row, column = divmod(kind.weak_spot, COLUMNS)
    canvas.blit(x + column * brick_columns, y + row, weak_spot_cells(canvas.look, brick_columns))


def _rows(monster: str, wall: Wall, lit: tuple[int | None, ...], stone_open: bool) -> list[BossRow]:
    """The rows of the body, and an empty one below, which may share a line with the last."""
    width = len(MONSTERS[monster].cells[0])
    bricks, marks = wall.bricks + EMPTY * COLUMNS, wall.marks + EMPTY * COLUMNS
    rows = []
    for row, first in enumerate(range(0, len(bricks), COLUMNS)):
        shown = slice(first, first + width)
        lit_here = tuple(cell - first for cell in lit if cell and first <= cell < first + width)
        rows.append(_row(row, bricks[shown], marks[shown], lit_here, stone_open))
    return rows


@lru_cache(maxsize=32)
def _row(row: int, bricks: str, marks: str, lit: tuple[int, ...], stone_open: bool) -> BossRow:
    return tuple(
        Part(row, column, brick, mark, column in lit, stone_open and brick not in BREAKABLE)
        for column, (brick, mark) in enumerate(zip(bricks, marks, strict=True))
    )


def _draw_rows(canvas: Canvas, x: int, y: int, pose: Pose, rows: list[BossRow]) -> None:
    for line in range(ceil((len(rows) - 1) * pose.quarters / 4)):
        upper, lower = rows[4 * line // pose.quarters], rows[(4 * line + 3) // pose.quarters]
        for start, cells in _line(pose, line, upper, lower):
            canvas.blit(x + start, y + line, cells)


@lru_cache(maxsize=64)
def _line(pose: Pose, line: int, upper: BossRow, lower: BossRow) -> list[CellRun]:
    """One line of cells. Its upper half lies in one row, and its lower in that or the next."""
    cells: list[Cell] = []
    for above, below in zip(upper, lower, strict=True):
        cells += _brick_cells(pose, line, above, below)
    return runs_of(cells, pose.look.theme)


@lru_cache(maxsize=512)
def _brick_cells(pose: Pose, line: int, upper: Part, lower: Part) -> list[Cell]:
    theme, columns = pose.look.theme, pose.brick_columns
    if upper.brick == lower.brick == EMPTY:
        return [(" ", Style(bg=theme.background))] * columns
    if pose.look.painted:
        top = _pixels(pose, upper, (8 * line + 2) // pose.quarters)
        bottom = _pixels(pose, lower, (8 * line + 6) // pose.quarters)
        units = list(map(pixel_cell, top, bottom))
    else:
        units = _letters(pose, upper)
    cells = [units[int((column + 0.5) * BRICK_WIDTH / columns)] for column in range(columns)]
    above, below = pixels_of(cells[-1])
    # A joint stops wherever a cell has two colours already, which in a large picture is often.
    jointed = pose.look.painted and not pose.look.lean and not is_large(pose.look, columns)
    if jointed and above == below:
        cells[-1] = "▕", Style(shade(above, 1.5), above)
    first_whole_line = upper == lower and (4 * line + 2) % pose.quarters < 4
    if upper.mark != EMPTY and first_whole_line:
        glyph = mark_glyph(upper.mark) if pose.look.painted else upper.mark
        cells[columns // 2] = glyph, theme.chip(theme.good)
    return cells


def _pixels(pose: Pose, part: Part, y: int) -> list[Colour]:
    theme = pose.look.theme
    if part.brick == EMPTY:
        return [theme.background] * BRICK_WIDTH
    colours = _sprite(pose.monster, pose.enraged, pose.look.lean).pixels[y][_units_of(part)]
    if part.faded:
        return [blend(colour, theme.background, 0.7) for colour in colours]
    if part.lit:
        return [blend(colour, _WHITE, 0.6) for colour in colours]
    if _is_damaged(pose, part) and not pose.look.lean:
        for x in _CRACK[y % 2]:
            colours[x] = blend(colours[x], _BLACK, 0.55)
    return colours


def _letters(pose: Pose, part: Part) -> list[Cell]:
    picture, theme = PICTURES[pose.monster], pose.look.theme
    letters = _letter_rows(pose.monster)[part.row][_units_of(part)]
    if _is_damaged(pose, part) and letters[2] == " ":
        letters = f"{letters[:2]}%{letters[3:]}"
    colour = theme.warn if pose.enraged else theme.strengths[picture.strength - 1]
    style = Style(_BLACK, colour) if theme.rich else theme.chip(colour)
    return [(it, Style(theme.stone, theme.background) if part.faded else style) for it in letters]


def _is_damaged(pose: Pose, part: Part) -> bool:
    return part.brick != _body(pose.monster).row(part.row)[part.column : part.column + 1]


@cache
def _body(monster: str) -> Wall:
    return boss_level(MONSTERS[monster]).wall


def _headroom(monster: str) -> int:
    """The empty rows of the wall above the body. Its picture starts below them."""
    bricks = _body(monster).bricks
    return (len(bricks) - len(bricks.lstrip(EMPTY))) // COLUMNS


@lru_cache(maxsize=4)
def _sprite(monster: str, enraged: bool, lean: bool) -> Sprite:
    """With its first row at the top of the wall."""
    picture = PICTURES[monster]
    sprite = picture.sprite.recoloured(picture.enraged if enraged else {})
    if lean:
        sprite = sprite.relettered(dict.fromkeys(picture.flat, "#"))
    return Sprite((BLANK * sprite.width,) * 2 * _headroom(monster) + sprite.rows, sprite.palette)


@cache
def _letter_rows(monster: str) -> list[str]:
    """Both halves, with the first row at the top of the wall."""
    rows = [line.strip().strip(":") for line in PICTURES[monster].letters.strip().splitlines()]
    return [""] * _headroom(monster) + [row + row[-2::-1].translate(_MIRRORED) for row in rows]


def _units_of(part: Part) -> slice:
    """The part of a picture's row that lies on one brick."""
    return slice(part.column * BRICK_WIDTH, (part.column + 1) * BRICK_WIDTH)
