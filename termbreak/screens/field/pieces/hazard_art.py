"""Draws a hazard over whatever is behind it, at a size that suits the field."""

from functools import lru_cache

from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.pixels import CLEAR, pixel_cell, pixels_of
from termbreak.display.sprite import Sprite
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout
from termbreak.screens.pictures.hazards import LARGE_SKULL, SKULL, SKULL_LETTERS, HazardPicture

_LARGE_FROM = 1.3  # columns a unit
_LARGE_SKULL_UNITS = 4.5  # its width

# Columns across and lines down from a sprite's foot, and the cell's two pixels.
PixelPair = tuple[int, int, Colour, Colour]


def missile_cells(
    canvas: Canvas, layout: Layout, picture: HazardPicture, pose: int, x: float, y: float
) -> Layer:
    """With its foot at that place."""
    theme = canvas.theme
    if _in_pixels(canvas.look):
        sprite = picture.sprites[pose % len(picture.sprites)]
        return _pixel_cells(canvas, layout, sprite, round(layout.across - 0.05), x, y)
    lines = picture.letters[pose % len(picture.letters)]
    return _letter_cells(layout, lines, Style(theme.bad, theme.background, bold=True), x, y)


def skull_cells(canvas: Canvas, layout: Layout, x: float, y: float) -> Layer:
    """With its foot at that place. No other pellet is two lines tall."""
    if not _in_pixels(canvas.look):
        return _letter_cells(layout, SKULL_LETTERS, _skull_style(canvas.look), x, y)
    if layout.across < _LARGE_FROM:
        return _pixel_cells(canvas, layout, SKULL.sprites[0], 1, x, y)
    sprite = LARGE_SKULL.sprites[0]
    scale = round(_LARGE_SKULL_UNITS * layout.across / sprite.width)
    return _pixel_cells(canvas, layout, sprite, scale, x, y)


def skull_lines(look: Look) -> list[list[Cell]]:
    """The smallest, for the legend."""
    if not _in_pixels(look):
        return [[(char, _skull_style(look)) for char in line] for line in SKULL_LETTERS]
    rows, panel = SKULL.sprites[0].pixels, look.theme.panel
    return [
        [pixel_cell(*pair, panel) for pair in zip(upper, lower, strict=True)]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def _in_pixels(look: Look) -> bool:
    return look.painted and not look.lean


def _skull_style(look: Look) -> Style:
    return look.theme.chip(look.theme.bad)._replace(bold=True)


def _letter_cells(
    layout: Layout, lines: tuple[str, ...], style: Style, x: float, y: float
) -> Layer:
    middle, foot = layout.cell(x, y - 0.5)
    return {
        (line, column): (char, style)
        for line, text in enumerate(lines, foot - len(lines) + 1)
        for column, char in enumerate(text, middle - len(text) // 2)
        if layout.holds(column, line)
    }


def _pixel_cells(
    canvas: Canvas, layout: Layout, sprite: Sprite, scale: int, x: float, y: float
) -> Layer:
    middle, _ = layout.cell(x, y)
    foot, half = divmod(2 * layout.field.y + int(2 * y * layout.down) - 1, 2)
    cells: Layer = {}
    for across, down, upper, lower in _pairs(sprite, scale, half):
        column, line = middle + across, foot + down
        if layout.holds(column, line):
            under_upper, under_lower = pixels_of(canvas.still[line][column])
            beneath = under_lower if lower == CLEAR else under_upper
            cells[line, column] = pixel_cell(upper, lower, beneath)
    return cells


@lru_cache(maxsize=16)
def _pairs(sprite: Sprite, scale: int, half: int) -> list[PixelPair]:
    """Its lowest row of pixels is in the upper half of a line, or with `half` in the lower."""
    scaled = sprite.scaled(scale)
    clear: list[Colour] = [CLEAR] * scaled.width
    rows = scaled.pixels + [clear] * (1 - half)
    rows = [clear] * (len(rows) % 2) + rows
    lines = enumerate(zip(rows[::2], rows[1::2], strict=True), 1 - len(rows) // 2)
    return [
        (across, down, upper, lower)
        for down, pair in lines
        for across, (upper, lower) in enumerate(zip(*pair, strict=True), -(scaled.width // 2))
        if not upper == lower == CLEAR
    ]
