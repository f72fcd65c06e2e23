"""Painted bricks in a field that is larger than the least, where two rows may share a line.

A cell has two colours, so all that must cross a shared line is a whole column: the joint at a
brick's right end, and the plate that its label stands on. A letter needs a line to itself, but
the plate is as tall as the brick, and so is level in every row.
"""

from collections.abc import Sequence
from functools import lru_cache

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.content.pellets import BONUSES
from termbreak.display.canvas import Cell
from termbreak.display.pixels import pixel_cell
from termbreak.display.style import Colour, Style, blend, rgb
from termbreak.display.theme import Theme
from termbreak.screens.field.bricks.brick_art import (
    NO_BRICK,
    Brick,
    alike,
    brick_colour,
    face_style,
    mark_cells,
    seam_colour,
    sign_of,
)
from termbreak.screens.field.bricks.half_labels import ALARM, is_deadly

_WHITE = rgb(0xFFFFFF)


@lru_cache(maxsize=256)
def own_line(brick: Brick, theme: Theme, columns: int, labelled: bool, groove: bool) -> list[Cell]:
    """A line that one brick fills. A `groove` runs along its foot, wherever no letter is."""
    colour = brick_colour(brick, theme)
    cells = _columns(brick, theme, columns)
    if not labelled:
        cells = [(" ", Style(bg=style.bg)) for _, style in cells]
    if not groove:
        return cells
    seam = seam_colour(colour)
    return [("▁", Style(seam, style.bg)) if char == " " else (char, style) for char, style in cells]


def shared_line(
    upper: Sequence[Brick], lower: Sequence[Brick], theme: Theme, columns: int, lead: int
) -> list[Cell]:
    """A line that two rows halve, the lower standing `lead` columns to the right of the upper.

    It begins where the leftmost row does.
    """
    upper_x, lower_x = max(-lead, 0), max(lead, 0)
    gap = [(NO_BRICK, theme.background)]
    tops = gap * upper_x + _row_columns(upper, theme, columns) + gap * lower_x
    bottoms = gap * lower_x + _row_columns(lower, theme, columns) + gap * upper_x
    return [_shared_cell(*top, *bottom, theme) for top, bottom in zip(tops, bottoms, strict=True)]


def _row_columns(row: Sequence[Brick], theme: Theme, columns: int) -> list[tuple[Brick, Colour]]:
    return [(brick, style.bg) for brick in row for _, style in _columns(brick, theme, columns)]


@lru_cache(maxsize=512)
def _shared_cell(upper: Brick, top: Colour, lower: Brick, bottom: Colour, theme: Theme) -> Cell:
    if top == bottom and alike(upper, lower, theme):
        return "━", Style(seam_colour(brick_colour(upper, theme)), top)
    return pixel_cell(top, bottom)


@lru_cache(maxsize=256)
def _columns(brick: Brick, theme: Theme, columns: int) -> list[Cell]:
    """The line with the label. Each cell's background is that of the brick's whole column."""
    colour = brick_colour(brick, theme)
    cells = [(" ", Style(bg=colour))] * columns
    if brick.kind != EMPTY:
        cells[-1] = " ", Style(bg=seam_colour(colour))
    if brick.kind in BREAKABLE:
        plates = _plates(brick, theme, room=columns - 1)
        start = (columns - 1 - len(plates)) // 2
        cells[start : start + len(plates)] = plates
    return cells


def _plates(brick: Brick, theme: Theme, room: int) -> list[Cell]:
    """The brick's sign and then its mark, each with a margin if there is room."""
    colour = brick_colour(brick, theme)
    # A white plate would look like a ball, and a sign's must leave the brick its colour.
    pale, faint = blend(colour, _WHITE, 0.55), blend(colour, _WHITE, 0.25)
    mark: list[Cell] = []
    if brick.mark != EMPTY:
        ((glyph, style),) = mark_cells(brick.mark, pale if _is_good(brick) else colour, room=1)
        margin = Style(bg=ALARM if is_deadly(brick) else style.bg)
        mark = [(" ", margin), (glyph, style), (" ", margin)]
    sign = sign_of(brick, theme)[: room - len(mark)]
    if sign and len(sign) + len(mark) + 2 <= room:
        sign = f" {sign} "
    return [(char, face_style(faint, theme)) for char in sign] + mark


def _is_good(brick: Brick) -> bool:
    return BONUSES[brick.mark].nature == "good"
