"""A bolt of lightning: a jagged line that fades."""

from collections.abc import Iterator
from typing import NamedTuple

from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Cell
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout

LIFE = ticks(0.2)


class Flash(NamedTuple):
    """One bolt."""

    start: tuple[float, float]
    end: tuple[float, float]
    born: int


def sparks(flash: Flash, tick: int, layout: Layout, look: Look) -> Iterator[tuple[int, int, Cell]]:
    """The column, line and look of each cell that it passes through."""
    theme = look.theme
    colour = theme.strengths[1] if tick - flash.born < LIFE // 2 else theme.accent
    style = Style(colour, theme.background, bold=True)
    (left, top), (right, bottom) = layout.cell(*flash.start), layout.cell(*flash.end)
    steps = max(abs(right - left), abs(bottom - top), 1)
    for step in range(steps + 1):
        column = left + round((right - left) * step / steps)
        line = top + round((bottom - top) * step / steps)
        yield column, line, ("/\\"[step % 2], style)
