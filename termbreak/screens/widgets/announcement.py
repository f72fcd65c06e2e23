"""The bar in which an announcement is shown."""

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.text import clip


def draw_announcement(canvas: Canvas, text: str) -> None:
    """Across the bottom line, over whatever screen is open."""
    style = canvas.theme.chip(canvas.theme.accent)._replace(bold=True)
    y = canvas.height - 1
    canvas.fill(Rect(0, y, canvas.width, 1), style)
    canvas.centre(y, clip(text, canvas.width - 2), style)
