"""The label of a brick that is lower than a line: its sign, if it needs one, and its mark.

A label is a whole line tall, so it stands out of its brick like a tab, in the brick's colour.
"""

from functools import lru_cache

from termbreak.breakout.content.bricks import BRICKS, EMPTY
from termbreak.breakout.content.pellets import BONUSES
from termbreak.display.canvas import Cell
from termbreak.display.style import RED, Colour, Style, rgb
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import (
    Brick,
    bonus_colour,
    brick_colour,
    face_style,
    mark_cells,
    mark_glyph,
)

ALARM = rgb(0xD70000)
_WHITE = rgb(0xFFFFFF)


def is_deadly(brick: Brick) -> bool:
    return brick.mark != EMPTY and BONUSES[brick.mark].nature == "deadly"


@lru_cache(maxsize=256)
def half_label(brick: Brick, look: Look, room: int) -> list[Cell]:
    """At most `room` cells. The mark is the last to be left out."""
    if brick.kind == EMPTY:
        return []
    colour = brick_colour(brick, look.theme)
    style = face_style(colour, look.theme) if look.unicode else _on_ground(colour, look)
    label = [(char, style) for char in _sign(brick, look)]
    if brick.mark != EMPTY:
        mark = _mark(brick, look)
        label += [mark, mark] if is_deadly(brick) and not label else [mark]
    if brick.lit and not look.painted:
        label = _glowing(label, style, look, room)
    if look.lean and look.painted:  # going in and out of bold takes many bytes
        label = [(char, ink._replace(bold=False)) for char, ink in label]
    return label[-room:]


def _sign(brick: Brick, look: Look) -> str:
    kind = BRICKS[brick.kind]
    if not kind.breakable:
        return "" if look.painted else "::" if brick.faded else "##"  # paint gives it a texture
    if not kind.strength:
        return kind.face[0] if kind.face and look.painted else kind.symbol
    colour_tells = look.painted and not (look.theme.digits or brick.numbered or is_deadly(brick))
    return "" if kind.strength == 1 or colour_tells else kind.symbol


def _mark(brick: Brick, look: Look) -> Cell:
    """As on a full brick, good is written on a solid ground and bad is sunk in a hollow."""
    theme, mark = look.theme, brick.mark
    if is_deadly(brick):
        if theme.rich:
            return mark, Style(_WHITE, ALARM, bold=True)
        if theme.mono:  # it is the opposite of the bricks around it
            return mark, Style(bold=True, reverse=not look.unicode)
        return mark, theme.chip(RED)._replace(bold=True)
    if look.painted:
        return mark_cells(mark, brick_colour(brick, theme), room=1)[0]
    if BONUSES[mark].nature == "bad":
        return mark, _on_ground(bonus_colour(mark, theme), look)
    return mark_glyph(mark) if look.unicode else mark, theme.chip(bonus_colour(mark, theme))


def _glowing(label: list[Cell], style: Style, look: Look, room: int) -> list[Cell]:
    """Without a lighter colour to show it, a lit brick's label is widened and turned inside out."""
    padding = [("░" if look.unicode else " ", style)] * (room - len(label))
    return [(char, ink._replace(reverse=not ink.reverse)) for char, ink in padding + label]


def _on_ground(colour: Colour, look: Look) -> Style:
    return Style(colour, look.theme.background, bold=True)
