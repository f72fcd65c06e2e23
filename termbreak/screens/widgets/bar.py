"""A thin gauge."""

from termbreak.display.canvas import Canvas
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look


def bar_parts(cells: int, share: float, look: Look) -> tuple[str, str]:
    """The filled part, which is empty only at zero, and the rest."""
    full = min(cells, max(round(share * cells), share > 0))
    filled, empty = "━─" if look.unicode else "=-"
    return filled * full, empty * (cells - full)


def draw_bar(canvas: Canvas, x: int, y: int, cells: int, share: float, colour: Colour) -> int:
    """Returns the column after it."""
    filled, empty = bar_parts(cells, share, canvas.look)
    x = canvas.text(x, y, filled, Style(colour))
    return canvas.text(x, y, empty, Style(canvas.theme.faint))
