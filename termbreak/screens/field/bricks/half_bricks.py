"""A line that two rows of a tall level share, when their bricks are lower than a line.

The upper brick's label stands left of its middle, and the lower one's right of it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import EMPTY, UNBREAKABLE
from termbreak.display.canvas import Cell
from termbreak.display.pixels import (
    BOTTOM_LEFT,
    LOWER_HALF,
    TOP_LEFT,
    UPPER_HALF,
    pixel_cell,
    quadrant_cell,
)
from termbreak.display.style import RED, YELLOW, Colour, Style, blend, rgb
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import (
    NO_BRICK,
    Brick,
    alike,
    brick_colour,
    face_cells,
    is_large,
    seam_colour,
)
from termbreak.screens.field.bricks.half_labels import ALARM, half_label, is_deadly

_HAZARD_YELLOW = rgb(0xFFD700)


class Slice(NamedTuple):
    """One column of a brick."""

    there: bool
    colour: Colour
    joint: bool  # a brick that looks the same starts in the next column
    left: bool  # of the brick's middle
    patterned: bool  # the brick is painted, and has a label or is a wall


def half_line(
    upper: Sequence[Brick],
    lower: Sequence[Brick],
    look: Look,
    columns: int,
    split: int = 2,
    lead: int = 0,
) -> list[Cell]:
    """The upper row takes `split` quarters of the line, and the lower stands `lead` to its right.

    Each brick is `columns` wide, and the line begins where the leftmost row does.
    """
    upper_x, lower_x = max(-lead, 0), max(lead, 0)
    gap = _slices(NO_BRICK, look, 1, joint=False)
    tops = gap * upper_x + _row_slices(upper, look, columns) + gap * lower_x
    bottoms = gap * lower_x + _row_slices(lower, look, columns) + gap * upper_x
    cells = [_cell(top, bottom, look, split) for top, bottom in zip(tops, bottoms, strict=True)]
    taken: set[int] = set()
    middle = columns // 2
    # A row with only a quarter of this line gets its labels on the other line that it covers.
    if split >= 2:
        _add_labels(cells, taken, upper, upper_x, middle, look, columns)
    if split <= 2:
        _add_labels(cells, taken, lower, lower_x, middle + 2, look, columns)
    return cells


def _add_labels(
    cells: list[Cell],
    taken: set[int],
    row: Sequence[Brick],
    row_x: int,
    end: int,
    look: Look,
    columns: int,
) -> None:
    """End each label `end` columns into its brick, or as near as the other row's labels allow."""
    for index, brick in enumerate(row):
        label = half_label(brick, look, room=min(columns // 2, 2))
        if not label:
            continue
        left, length = row_x + index * columns, len(label)
        start = left + end - length
        if not taken.isdisjoint(range(start, start + length)):  # one of the rows has slid
            starts = range(left, left + columns - length + 1)
            free = [x for x in starts if taken.isdisjoint(range(x, x + length))]
            _, start = min((abs(x - start), x) for x in free)
        cells[start : start + length] = label
        taken.update(range(start, start + length))


def _row_slices(row: Sequence[Brick], look: Look, columns: int) -> list[Slice]:
    slices: list[Slice] = []
    for brick, right in zip(row, [*row[1:], NO_BRICK], strict=True):
        if look.unicode:
            joint = right.kind != EMPTY and alike(brick, right, look.theme)
        else:
            joint = EMPTY not in (brick.kind, right.kind)
        slices += _slices(brick, look, columns, joint)
    return slices


@lru_cache(maxsize=256)
def _slices(brick: Brick, look: Look, columns: int, joint: bool) -> list[Slice]:
    colours = _stripes(brick, look)
    patterned = look.painted and (brick.kind in UNBREAKABLE or bool(half_label(brick, look, 1)))
    if patterned and look.lean:  # a slow link is spared the joint's two colours
        joint = False
    there, last, middle = brick.kind != EMPTY, columns - 1, columns // 2
    slices = [
        Slice(there, colours[x % 2], joint and x == last, x < middle, patterned)
        for x in range(columns)
    ]
    if there and is_large(look, columns):
        slices[-1] = Slice(there, seam_colour(colours[0]), joint=False, left=False, patterned=True)
    return slices


def _stripes(brick: Brick, look: Look) -> tuple[Colour, Colour]:
    """The colours of a brick's even and odd columns. Unlike a label, they keep to its own row."""
    theme = look.theme
    colour = brick_colour(brick, theme)
    if is_deadly(brick) and not brick.lit and not theme.mono:
        return (_HAZARD_YELLOW, ALARM) if theme.rich else (YELLOW, RED)
    if brick.kind in UNBREAKABLE and look.painted and not look.lean:
        return colour, blend(colour, theme.background, 0.4)
    return colour, colour


@lru_cache(maxsize=512)
def _cell(top: Slice, bottom: Slice, look: Look, split: int) -> Cell:
    ground = look.theme.background
    if not top.there and not bottom.there:
        return " ", Style(bg=ground)
    joint, both = top.joint or bottom.joint, top.there and bottom.there
    colour = top.colour if top.there else bottom.colour
    if not look.unicode:
        if both:  # a letter has one colour, so each brick colours the side that it labels
            return "|" if joint else "=", Style(top.colour if top.left else bottom.colour, ground)
        fill, end = ('"', "'") if top.there else ("_", ",")
        return end if joint else fill, Style(colour, ground)
    if joint and not both and split == 2:  # a brick that has the line to itself ends in a notch
        return quadrant_cell(TOP_LEFT if top.there else BOTTOM_LEFT, colour, ground)
    if look.theme.mono:
        if both:
            return "▕" if joint else "─", Style(reverse=True)
        return quadrant_cell(UPPER_HALF if top.there else LOWER_HALF, None, None)
    if top.colour != bottom.colour:
        return pixel_cell(top.colour, bottom.colour, split=split)  # no third colour for a joint
    if top.patterned and bottom.patterned and not joint:
        return " ", Style(bg=colour)  # a line between them would only be clutter
    return face_cells(colour, "─", 1, joint)[0]
