"""Every brush, made from the declarations of bricks, tints and bonuses."""

from typing import NamedTuple

from termbreak.breakout.content.bricks import BRICKS, EMPTY, TINTS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.levels.document import Tile
from termbreak.breakout.levels.drawing import ANY_BRICK
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style, rgb
from termbreak.display.theme import Theme
from termbreak.screens.field.bricks.brick_art import Brick, bonus_colour, brick_colour

_LABEL_CELLS = 8
_GROUPS = {
    "Bricks": [*map(Tile, BRICKS), Tile(EMPTY)],
    "Tints": [Tile("1", tint=str(number)) for number in range(len(TINTS))],
    "Marks": [Tile(ANY_BRICK, mark) for mark in BONUSES],
}
BRUSHES = [brush for group in _GROUPS.values() for brush in group]
LINES = len(_GROUPS)
_TINTED = {TINTS[int(brush.tint)][0]: brush for brush in _GROUPS["Tints"]}


class Typed(NamedTuple):
    """The cell that is being typed, which the next character may add to."""

    brush: Tile
    char: str
    undo_group: object  # the characters of one cell, such as r1F, are one change


def typed(char: str, before: Typed | None) -> Typed | None:
    """`before` is what has just been typed in the same cell: `w` is a wall, but `w1` is white."""
    symbol = char.upper()
    if before and symbol == "1" and (tinted := _tint_of(before.char)):
        return Typed(tinted, char, before.undo_group)
    if symbol in BONUSES:
        if before and before.brush.brick != ANY_BRICK and before.brush.breakable:
            return Typed(before.brush._replace(mark=symbol), char, before.undo_group)
        return Typed(Tile(ANY_BRICK, symbol), char, object())
    brush = Tile(symbol) if symbol in BRICKS or symbol == EMPTY else _tint_of(char)
    return Typed(brush, char, object()) if brush else None


def _tint_of(char: str) -> Tile | None:
    """A capital that is a brick or a mark is never a tint."""
    return None if char in BRICKS or char in BONUSES else _TINTED.get(char.lower())


def next_brush(brush: Tile) -> Tile:
    plain = brush if brush in BRUSHES else brush._replace(mark=EMPTY)
    return BRUSHES[(BRUSHES.index(plain) + 1) % len(BRUSHES)]


def meaning(brush: Tile) -> str:
    if brush.brick == ANY_BRICK:
        return f"{BONUSES[brush.mark].name}: {BONUSES[brush.mark].meaning}"
    if brush.brick == EMPTY:
        return "empty: rubs out"
    kind = BRICKS[brush.brick]
    words = kind.meaning or "a healer that has been hit"
    if brush.tint != EMPTY:
        words += f", {TINTS[int(brush.tint)]}"
    return words if brush.mark == EMPTY else f"{BONUSES[brush.mark].name} on {words}"


def draw_brush(canvas: Canvas, x: int, y: int, brush: Tile) -> int:
    """Returns the column after it."""
    spelling = brush.mark if brush.brick == ANY_BRICK else brush.spelling
    return canvas.text(x, y, spelling.center(3), _style(brush, canvas.theme))


def draw_palette(canvas: Canvas, area: Rect, chosen: Tile) -> None:
    """A click on a brush gives its place in BRUSHES."""
    theme = canvas.theme
    parts = chosen, chosen._replace(mark=EMPTY), Tile(ANY_BRICK, chosen.mark)
    pitch = min((area.width - _LABEL_CELLS) // max(map(len, _GROUPS.values())), 5)
    for y, (label, group) in enumerate(_GROUPS.items(), area.y):
        canvas.text(area.x, y, label, Style(theme.muted))
        for number, brush in enumerate(group):
            x = area.x + _LABEL_CELLS + number * pitch
            end = draw_brush(canvas, x, y, brush)
            canvas.hotspot(Rect(x, y, pitch, 1), BRUSHES.index(brush))
            if brush in parts:
                canvas.text(x - 1, y, "▸", Style(theme.bright, bold=True))
                canvas.text(end, y, "◂", Style(theme.bright, bold=True))


def _style(brush: Tile, theme: Theme) -> Style:
    if brush.brick == ANY_BRICK:
        return Style(bonus_colour(brush.mark, theme), theme.panel, bold=True)
    return Style(theme.text, theme.panel) if brush.brick == EMPTY else brick_style(brush, theme)


def brick_style(tile: Tile, theme: Theme) -> Style:
    """Black on the brick's colour, as on the field."""
    colour = brick_colour(Brick(*tile), theme)
    return Style(rgb(0x000000), colour) if theme.rich else theme.chip(colour)
