"""The fireball of an explosion: a ring that spreads, cools and thins out."""

from collections.abc import Iterator
from typing import NamedTuple

from termbreak.breakout.field import ticks
from termbreak.display.canvas import Cell
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout

LIFE = ticks(0.45)
REACHES = ((9.0, 4.6), (14.0, 4.6), (14.0, 6.6))  # units; a little past the bricks that it destroys


class Blast(NamedTuple):
    x: float
    y: float
    born: int
    size: int = 0  # as in the figures


def flames(blast: Blast, tick: int, layout: Layout, look: Look) -> Iterator[tuple[int, int, Cell]]:
    """The column, line and look of each cell that it burns in."""
    theme, age = look.theme, (tick - blast.born) / LIFE
    glyphs = "█▓▒░" if look.unicode else "%%*:"
    colours = theme.bright, theme.gold, theme.warn, theme.bad  # from the hottest
    radius = min(0.35 + 2 * age, 1.0)
    reach_x, reach_y = REACHES[blast.size]
    left, top = layout.cell(blast.x - reach_x, blast.y - reach_y)
    right, bottom = layout.cell(blast.x + reach_x, blast.y + reach_y)
    for line in range(top, bottom + 1):
        down = ((line + 0.5 - layout.field.y) / layout.down - blast.y) / reach_y
        for column in range(left, right + 1):
            across = (layout.field_x(column) - blast.x) / reach_x
            distance = (across * across + down * down) ** 0.5
            # It is coolest at its rim, and burns out from the middle.
            coolness = int(2.2 * distance / radius + 3.5 * age)
            if 1.6 * age - 0.7 < distance <= radius:
                shade = min(coolness, len(glyphs) - 1)
                yield column, line, (glyphs[shade], Style(colours[shade], theme.background))
