"""Turns pixels into cells. A pixel is a column wide and half a line tall, so it is about square.

A cell that is made here remembers its parts, so nothing need work them out from its glyph.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Colour, Style

CLEAR = -1  # in place of a pixel's colour: what is beneath shows through
UPPER_HALF, LOWER_HALF = 0b0011, 0b1100  # as quadrants
TOP_LEFT, BOTTOM_LEFT = 0b0001, 0b0100
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by a bit for each: top left is 1, bottom right 8
_LOWER_BLOCKS = {1: "▆", 2: "▄", 3: "▂"}  # by the quarters of the line that they leave above

# Which of two pixels the glyph draws. The other is the cell's background, and so is the colour
# behind whatever is written there later. "lettering" keeps to the glyph wherever it can: that
# takes fewer bytes for a shape in one colour, and works in the terminal's own colour.
Ink = Literal["lower", "upper", "lettering"]


class SplitCell(tuple[str, Style]):
    """A cell with one colour above another."""

    upper: Colour
    lower: Colour
    split: int  # the quarters of the line that the upper colour takes


class QuadrantCell(tuple[str, Style]):
    """A cell with a shape in some of its quadrants."""

    quadrants: int  # a bit for each
    colour: Colour


@lru_cache(maxsize=1024)
def pixel_cell(
    upper: Colour, lower: Colour, beneath: Colour = None, ink: Ink = "lower", split: int = 2
) -> Cell:
    """The cell that shows two pixels, with `beneath` in place of one that is clear.

    With `split`, the upper one takes so many quarters of the line and not half of it.
    """
    if upper == lower:
        if upper != CLEAR and ink == "lettering":
            return _QUADRANTS[UPPER_HALF | LOWER_HALF], Style(upper, beneath)
        return " ", Style(bg=beneath if upper == CLEAR else upper)
    inks_upper = split == 2 and (lower == CLEAR or (ink == "upper" and upper != CLEAR))
    upper, lower = (beneath if pixel == CLEAR else pixel for pixel in (upper, lower))
    if inks_upper:
        cell = SplitCell((_QUADRANTS[UPPER_HALF], Style(upper, lower)))
    else:
        cell = SplitCell((_LOWER_BLOCKS[split], Style(lower, upper)))
    cell.upper, cell.lower, cell.split = upper, lower, split
    return cell


@lru_cache(maxsize=256)
def quadrant_cell(quadrants: int, colour: Colour, background: Colour) -> Cell:
    cell = QuadrantCell((_QUADRANTS[quadrants], Style(colour, background)))
    cell.quadrants, cell.colour = quadrants, colour
    return cell


def pixels_of(cell: Cell) -> tuple[Colour, Colour]:
    """The upper and the lower one. A cell that is not split has its background in both."""
    if isinstance(cell, SplitCell):
        return cell.upper, cell.lower
    return cell[1].bg, cell[1].bg


def draw_pixels(
    canvas: Canvas, x: int, y: int, rows: Sequence[Sequence[Colour]], ink: Ink = "lower"
) -> None:
    """Draw rows of pixels, two to a line, from column `x` of line `y`.

    What the canvas has shows through the clear ones, and what lies outside it is clipped.
    """
    for index in range(0, len(rows), 2):
        line, above = y + index // 2, rows[index]
        below = rows[index + 1] if index + 1 < len(rows) else [CLEAR] * len(above)
        pairs = zip(above, below, strict=True)
        if CLEAR not in above and CLEAR not in below and ink != "lettering":
            canvas.blit(x, line, [pixel_cell(upper, lower, None, ink) for upper, lower in pairs])
        elif 0 <= line < canvas.height:
            for column, (upper, lower) in enumerate(pairs, x):
                if not upper == lower == CLEAR and 0 <= column < canvas.width:
                    under_upper, under_lower = pixels_of(canvas.cell(column, line))
                    beneath = under_lower if lower == CLEAR else under_upper
                    canvas.blit(column, line, [pixel_cell(upper, lower, beneath, ink)])
