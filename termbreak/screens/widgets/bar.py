"""A thin gauge."""

from termbreak.display.canvas import Canvas
from termbreak.display.style import Colour, Style


def draw_bar(canvas: Canvas, x: int, y: int, cells: int, share: float, colour: Colour) -> int:
    """It is empty only at zero. Returns the column after it."""
    full = min(cells, max(round(share * cells), share > 0))
    filled, empty = "━─" if canvas.look.unicode else "=-"
    x = canvas.text(x, y, filled * full, Style(colour))
    return canvas.text(x, y, empty * (cells - full), Style(canvas.theme.faint))
