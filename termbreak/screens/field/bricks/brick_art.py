"""How bricks and pellets look. The field, the legend and the previews all draw them from here."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.measures import BRICK_WIDTH
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Cell
from termbreak.display.style import BLACK, Colour, Style, blend, channels, rgb, shade
from termbreak.display.theme import LIGHT, Look, Theme

# Every strength has a pure colour, so a pale brick with no sign breaks at one hit.
_TINTS_ON_DARK = 0xFFAFAF, 0xFFD7AF, 0xAFFFAF, 0xAFD7FF, 0xFFFFAF, 0xFFD7FF, 0xDADADA, 0xAFAFD7
_TINTS_ON_LIGHT = 0xFFAFAF, 0xD7AF87, 0xAFD7AF, 0xAFD7FF, 0xD7D787, 0xFFAFFF, 0xC6C6C6, 0xAFAFD7
_BLACK, _WHITE = rgb(0x000000), rgb(0xFFFFFF)
_AMBER, _SCARLET, _GOLD = rgb(0xFFD75F), rgb(0xFF5F5F), rgb(0xFFD700)
_UNSEEN = [symbol for symbol, kind in BRICKS.items() if kind.unseen]
_TOUGH = [symbol for symbol, kind in BRICKS.items() if kind.strength > 1]


class Brick(NamedTuple):
    """All that one brick's look depends on."""

    kind: str
    mark: str = EMPTY
    tint: str = EMPTY
    lit: bool = False  # just hit, or lit to draw the ball
    faded: bool = False  # stone that lets the ball through
    numbered: bool = False  # it shows its strength, since tints around it use colour too


NO_BRICK = Brick(EMPTY)
CellRun = tuple[int, list[Cell]]  # cells, after the column at which they start


def brick_at(wall: Wall, cell: int, revealed: bool = False) -> Brick:
    if not 0 <= cell < len(wall.bricks) or (wall.bricks[cell] in _UNSEEN and not revealed):
        return NO_BRICK
    kind, mark = wall.bricks[cell], wall.marks[cell]
    if not wall.tints:
        return Brick(kind, mark)
    return Brick(kind, mark, wall.tints[cell], numbered=kind in _TOUGH)


def is_large(look: Look, columns: int) -> bool:
    """Whether a brick so wide is painted with a whole column for its joint."""
    return look.painted and columns > BRICK_WIDTH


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
        colour = rgb((_TINTS_ON_LIGHT if theme is LIGHT else _TINTS_ON_DARK)[int(brick.tint)])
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
    return [(char, chip) for char in mark_glyph(mark).center(columns)]


def mark_glyph(mark: str) -> str:
    return BONUSES[mark].glyph or mark


@lru_cache(maxsize=256)
def brick_cells(
    brick: Brick,
    look: Look,
    columns: int,
    labelled: bool = True,
    joint: bool = False,
    groove: bool = False,
) -> list[Cell]:
    """A line that one brick fills.

    Thin lines part it from its like: a `joint` down its right end, a `groove` along its foot.
    """
    theme = look.theme
    if not look.painted:
        return _lettered_cells(brick, theme, columns, labelled)
    if brick.kind == EMPTY:
        return [(" ", Style(bg=theme.background))] * columns
    label = _label(brick, theme, room=columns - 1) if labelled else []
    if label and (theme.digits or brick.numbered):  # their digits part them already
        groove = False
    cells = face_cells(brick_colour(brick, theme), "▁" if groove else " ", columns, joint)
    start = (columns - len(label)) // 2
    cells[start : start + len(label)] = label
    return cells


def face_style(colour: Colour, theme: Theme) -> Style:
    """For what is written on a brick."""
    return Style(_BLACK, colour, bold=True) if theme.rich else theme.chip(colour)


def weak_spot_cells(look: Look, columns: int, sign: str = "◆", hurt: bool = False) -> list[Cell]:
    """Every boss's is the same gold, so that it is known at a glance."""
    theme = look.theme
    if not look.painted:  # the body around it is in reverse
        text = (":" if hurt else "@") * (columns - 2)
        return [(char, Style(theme.gold, theme.background, bold=True)) for char in f"<{text}>"]
    style = Style(_BLACK, _WHITE if hurt else _GOLD, bold=True)
    rim = Style(_BLACK, style.bg)
    return [("▎", rim), *((char, style) for char in sign.center(columns - 2)), ("▕", rim)]


def runs_of(cells: list[Cell], theme: Theme, start: int = 0) -> list[CellRun]:
    """The parts of a line that are not empty. Scenery shows between them."""
    blank, runs = (" ", Style(bg=theme.background)), []
    for empty, group in groupby(cells, blank.__eq__):
        run = list(group)
        if not empty:
            runs.append((start, run))
        start += len(run)
    return runs


def alike(one: Brick, other: Brick, theme: Theme) -> bool:
    """Whether two bricks would run together with no line between them."""
    return one.kind != EMPTY and brick_colour(one, theme) == brick_colour(other, theme)


def face_cells(colour: Colour, glyph: str, columns: int, joint: bool) -> list[Cell]:
    cells = [(glyph, Style(seam_colour(colour), colour))] * columns
    if joint:  # it is thinner than a groove, so it must be darker to show
        cells[-1] = "▕", Style(_mortar(colour, 2.8), colour)
    return cells


def seam_colour(colour: Colour) -> Colour:
    return _mortar(colour, 1.4)


def _mortar(colour: Colour, steps: float) -> Colour:
    return shade(colour, steps) if channels(colour) else BLACK  # basic colours have no shades


def _hollow(colour: Colour) -> Colour:
    """The darkest of the 256 colours that is near this one's hue."""
    parts = channels(colour) or (0, 0, 0)
    red, green, blue = (0x5F if part > 0.6 * max(parts) else 0 for part in parts)
    return rgb(red << 16 | green << 8 | blue)


def sign_of(brick: Brick, theme: Theme) -> str:
    """What is written on a painted brick whose colour does not say enough."""
    if brick.kind not in BREAKABLE:
        return ""
    kind = BRICKS[brick.kind]
    return kind.face or brick.kind if theme.digits or brick.numbered or not kind.strength else ""


def _label(brick: Brick, theme: Theme, room: int) -> list[Cell]:
    """The brick's sign, and then its mark."""
    if brick.kind not in BREAKABLE:
        return []
    colour = brick_colour(brick, theme)
    sign = sign_of(brick, theme)[: room - (brick.mark != EMPTY)]
    label = [(char, Style(_BLACK, colour, bold=True)) for char in sign]
    if brick.mark != EMPTY:
        label += mark_cells(brick.mark, colour, room - len(label))
    return label


def mark_cells(mark: str, colour: Colour, room: int) -> list[Cell]:
    """Good is written on the face, bad is sunk into it, and deadly is a hazard sign.

    They differ in shape, since no three inks would show on every colour of brick.
    """
    glyph, nature = mark_glyph(mark), BONUSES[mark].nature
    if nature == "good":
        return [(glyph, Style(_BLACK, colour, bold=True))]
    if nature == "bad":
        hollow = _hollow(colour)
        middle = glyph, Style(_AMBER, hollow, bold=True)
        left, right = ((edge, Style(hollow, colour)) for edge in "▐▌")
    else:
        middle = glyph, Style(_SCARLET, _BLACK, bold=True)
        left, right = ((edge, Style(_BLACK, colour)) for edge in "▞▚")
    return [left, middle, right] if room >= 3 else [middle]


def _lettered_cells(brick: Brick, theme: Theme, columns: int, labelled: bool) -> list[Cell]:
    if brick.kind == EMPTY:
        return [(" ", Style(bg=theme.background))] * columns
    if brick.kind not in BREAKABLE:
        return [(":" if brick.faded else "#", Style(theme.stone, theme.background))] * columns
    label = brick.kind + brick.mark.replace(EMPTY, "") if labelled else ""
    indent = " " * ((columns - 3) // 2)
    text = f"[{indent}{label}".ljust(columns - 1) + "]"
    colour = brick_colour(brick, theme)
    if theme.rich:
        style = Style(_BLACK, colour)
    elif brick.lit:  # there is no lighter colour, so it is turned inside out
        style = Style(colour, theme.background, bold=True)
    else:
        style = theme.chip(colour)
    cells = [(char, style) for char in text]
    if labelled and brick.mark != EMPTY and BONUSES[brick.mark].nature == "deadly":
        cells[text.rindex(brick.mark)] = brick.mark, Style(theme.bad, theme.background, bold=True)
    return cells
