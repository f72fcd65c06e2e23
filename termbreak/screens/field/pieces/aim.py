"""The dotted line that shows where a waiting ball will go."""

from math import sqrt

from termbreak.breakout.frame import AIM_STEPS, Frame
from termbreak.breakout.measures import RADIUS, WIDTH
from termbreak.display.canvas import Canvas, Layer
from termbreak.display.style import Style
from termbreak.screens.field.layout import Layout

RISE = 8  # units above the ball that the dots reach, with one on each line


def aim_dots(canvas: Canvas, layout: Layout, frame: Frame) -> Layer:
    theme = canvas.theme
    style = Style(theme.accent, theme.background, bold=True)
    dots: Layer = {}
    for ball, aim in frame.scene.aims:
        start_x, start_y = frame.balls[ball]
        dx = aim / AIM_STEPS
        slope = dx / sqrt(1 - dx * dx) if abs(dx) < 1 else 0  # across, for each unit up
        (_, top), (_, bottom) = layout.cell(0, start_y - RISE), layout.cell(0, start_y)
        for line in range(top, bottom):
            rise = start_y - (line + 0.5 - layout.field.y) / layout.down
            column, _ = layout.cell(_folded(start_x + slope * rise), 0)
            if layout.holds(column, line) and canvas.is_blank(column, line):
                dot = "•" if canvas.look.unicode else ".", style
                dots[line, column] = canvas.on_ground(column, line, dot)
    return dots


def _folded(x: float) -> float:
    """Where a ball is that has bounced off a side on its way to `x`."""
    if x < RADIUS:
        return 2 * RADIUS - x
    return min(x, 2 * (WIDTH - RADIUS) - x)
