"""The frame around the field, and what lies behind the bricks."""

from functools import lru_cache

from termbreak.display.canvas import Canvas
from termbreak.display.style import Style, blend
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout


@lru_cache(maxsize=2)
def scenery(columns: int, lines: int, look: Look, layout: Layout, land: str) -> Canvas:
    canvas = Canvas(columns, lines, look)
    if land:
        from termbreak.screens.field.lands.land_art import draw_land  # late: its pictures

        draw_land(canvas, layout, land)
    else:
        _draw_plain_frame(canvas, layout)
    canvas.ground = canvas.still
    return canvas


def _draw_plain_frame(canvas: Canvas, layout: Layout) -> None:
    theme = canvas.theme
    x, y, width, _ = layout.field
    solid = canvas.look.painted
    style = Style(blend(theme.faint, theme.background, 0.4 * solid))
    canvas.text(x - 1, y - 1, "▄" * (width + 2) if solid else f"╭{'─' * width}╮", style)
    side = (" ", Style(bg=style.fg)) if solid else ("│", style)
    for line in range(y, layout.status_y):
        for column in (x - 1, x + width):
            canvas.text(column, line, *side)
