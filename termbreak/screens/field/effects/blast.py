"""The fireball of an explosion: a ring that spreads, cools and thins out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Cell
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout

Spot = tuple[int, int, Cell]  # a column and a line, and what burns there

LIFE, STEP = ticks(0.45), 3
MOST_CELLS = 240  # in a frame, for each column that a unit takes
REACHES = ((9.0, 4.6), (14.0, 4.6), (14.0, 6.6))  # units; a little past the bricks that it destroys


class Blast(NamedTuple):
    """One explosion."""

    x: float
    y: float
    born: int
    size: int = 0  # as in `Stats`


def flames(blasts: Sequence[Blast], tick: int, layout: Layout, look: Look) -> list[Spot]:
    """The newest first, and no more of them than a frame can afford."""
    spots: list[Spot] = []
    for blast in reversed(blasts):
        shape = _shape(blast.size, (tick - blast.born) // STEP * STEP, layout, look)
        if spots and len(spots) + len(shape) > MOST_CELLS * layout.across:
            break
        x, y = layout.cell(blast.x, blast.y)
        spots += [(x + across, y + down, cell) for across, down, cell in shape]
    return spots


@lru_cache(maxsize=32)
def _shape(size: int, ticks_old: int, layout: Layout, look: Look) -> list[Spot]:
    """Measured from its middle."""
    theme, age = look.theme, ticks_old / LIFE
    glyphs = "▓▓▒░" if look.unicode else "%%*:"
    colours = theme.gold, theme.warn, theme.warn, theme.bad  # from the hottest; white is the ball's
    cells = [
        (it, Style(colour, theme.background)) for it, colour in zip(glyphs, colours, strict=True)
    ]
    radius = min(0.35 + 2 * age, 1.0)
    columns, lines = REACHES[size][0] * layout.across, REACHES[size][1] * layout.down
    spots = []
    for down in range(-int(lines), int(lines) + 1):
        for across in range(-int(columns), int(columns) + 1):
            distance = ((across / columns) ** 2 + (down / lines) ** 2) ** 0.5
            # It is coolest at its rim, and burns out from the middle.
            coolness = int(2.2 * distance / radius + 3.5 * age)
            if 1.6 * age - 0.7 < distance <= radius:
                spots.append((across, down, cells[min(coolness, len(cells) - 1)]))
    return spots
