"""How bricks and pellets look. The field, the legend and the previews all draw them from here."""

from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Cell
from termbreak.display.style import Colour, Style, blend, rgb, shade
from termbreak.display.theme import Look, Theme

# The one-hit colours of an imported picture: red, orange, green, blue, yellow, pink, white and
# slate, as grey means stone. They are muted, so that the pure colours of tougher bricks stand out.
TINTS = tuple(
    map(rgb, (0xD75F5F, 0xD7875F, 0x87AF5F, 0x8787D7, 0xD7D787, 0xD787D7, 0xC6C6C6, 0x5F5F87))
)
_BLACK, _WHITE = rgb(0x000000), rgb(0xFFFFFF)
_MARK_INKS = {"good": rgb(0x008700), "bad": rgb(0xAF5F00), "deadly": rgb(0xD70000)}


class Brick(NamedTuple):
    kind: str
    mark: str = EMPTY
    tint: str = EMPTY
    lit: bool = False  # just hit, or the beacon
    faded: bool = False  # stone that lets the ball through
    darker: bool = False  # to part it from its like above or below, where there is no mortar


NO_BRICK = Brick(EMPTY)


def brick_at(wall: Wall, cell: int) -> Brick:
    if not 0 <= cell < len(wall.bricks):
        return NO_BRICK
    return Brick(wall.bricks[cell], wall.marks[cell], wall.tints[cell] if wall.tints else EMPTY)


@lru_cache(maxsize=256)
def brick_colour(brick: Brick, theme: Theme) -> Colour:
    if brick.kind == EMPTY:
        return theme.background
    kind = BRICKS[brick.kind]
    own = rgb(kind.colour) if kind.colour is not None and theme.rich else None
    if not kind.breakable:
        return blend(own or theme.stone, theme.background, 0.7 * brick.faded)
    if not kind.strength:
        colour = own or theme.bad
    elif kind.strength == 1 and brick.tint != EMPTY and theme.rich:
        colour = TINTS[int(brick.tint)]
    else:
        colour = theme.strengths[kind.strength - 1]
    return blend(colour, _WHITE, 0.6 * brick.lit)


def bonus_colour(mark: str, theme: Theme) -> Colour:
    return {"good": theme.good, "bad": theme.warn, "deadly": theme.bad}[BONUSES[mark].nature]


def pellet_cells(mark: str, look: Look, columns: int = 3) -> list[Cell]:
    theme = look.theme
    colour = bonus_colour(mark, theme)
    chip = theme.chip(colour)._replace(bold=True)
    if not look.unicode or theme.mono:
        return [(char, chip) for char in f"({mark.center(columns - 2)})"]
    return [(char, chip) for char in _glyph(mark).center(columns)]


def _glyph(mark: str) -> str:
    return BONUSES[mark].glyph or mark


def _lettered(look: Look, quarters: int) -> bool:
    return quarters >= 4 and not (look.unicode and look.theme.rich)


def rows_on(line: int, look: Look, quarters: int) -> tuple[int, int]:
    """The rows of bricks at the top and at the bottom of a text row."""
    if _lettered(look, quarters):
        return ((line * 4 + 2) // quarters,) * 2
    return line * 4 // quarters, (line * 4 + 3) // quarters


@lru_cache(maxsize=256)
def brick_cells(
    upper: Brick, lower: Brick, look: Look, columns: int, quarters: int = 4, line: int = 0
) -> list[Cell]:
    """One text row of one column of bricks."""
    theme = look.theme
    rows = rows_on(line, look, quarters)
    # A brick's label goes on the text row that holds its middle.
    labelled = [
        brick
        for brick, row in zip((upper, lower), rows, strict=True)
        if quarters >= 4 and (2 * row + 1) * quarters // 8 == line
    ]
    if _lettered(look, quarters):
        return _lettered_cells(upper, theme, columns, bool(labelled))
    tops, bottoms = _shades(upper, theme, columns), _shades(lower, theme, columns)
    if upper.kind == lower.kind == EMPTY:
        return [(" ", Style(bg=theme.background))] * columns
    if rows[0] != rows[1]:
        glyph = " ▆▄▂"[rows[1] * quarters - line * 4]
        cells = [(glyph, Style(bottom, top)) for top, bottom in zip(tops, bottoms, strict=True)]
    elif quarters % 4 == 0:
        colour = brick_colour(upper, theme)
        bevelled = (line + 1) * 4 % quarters == 0 and not (theme.digits and labelled)
        face = "▁" if bevelled else " "
        cells = [(face, Style(shade(colour, 1.3), colour))] * (columns - 1)
        cells.append(("▉", Style(colour, theme.background)))
    else:
        cells = [(" ", Style(bg=top)) for top in tops]
    if labelled:
        _label(cells, labelled[0], theme)
    return cells


def _shades(brick: Brick, theme: Theme, columns: int) -> list[Colour]:
    """Where bricks share cells there is no room for mortar, so shading parts them."""
    colour = brick_colour(brick, theme)
    if brick.kind == EMPTY:
        return [colour] * columns
    face = shade(colour, 0.6 * brick.darker)
    return [face] * (columns - 1) + [shade(face, 1)]


def _label(cells: list[Cell], brick: Brick, theme: Theme) -> None:
    if brick.kind not in BREAKABLE:
        return
    middle, margin = len(cells) // 2, int(len(cells) >= 9)
    if theme.digits or not BRICKS[brick.kind].strength:
        cells[middle] = (brick.kind, Style(_BLACK, brick_colour(brick, theme), bold=True))
        middle += 1 + margin
    if brick.mark != EMPTY:
        ink = Style(_MARK_INKS[BONUSES[brick.mark].nature], _WHITE, bold=True)
        badge = [(char, ink) for char in f" {_glyph(brick.mark)} "]
        cells[middle - margin : middle + margin + 1] = badge[1 - margin : 2 + margin]


def _lettered_cells(brick: Brick, theme: Theme, columns: int, labelled: bool) -> list[Cell]:
    if brick.kind not in BREAKABLE:
        fill = " " if brick.kind == EMPTY else ":" if brick.faded else "#"
        return [(fill, Style(None if fill == " " else theme.stone, theme.background))] * columns
    label = brick.kind + (brick.mark if brick.mark != EMPTY else " ") if labelled else "  "
    text = f"[{' ' * ((columns - 3) // 2)}{label}".ljust(columns - 1) + "]"
    colour = brick_colour(brick, theme)
    if brick.lit and not theme.rich:
        style = Style(colour, theme.background, bold=True)
    else:
        style = Style(_BLACK, colour) if theme.rich else theme.chip(colour)
    return [(char, style) for char in text]
