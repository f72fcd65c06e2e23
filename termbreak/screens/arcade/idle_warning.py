"""The warning that a visit is about to end for want of input."""

from termbreak.display.canvas import Canvas, Rect


def draw_idle_warning(canvas: Canvas, seconds_left: int) -> None:
    """A bar across the top line, over whatever screen is open."""
    style = canvas.theme.chip(canvas.theme.gold)._replace(bold=True)
    canvas.fill(Rect(0, 0, canvas.width, 1), style)
    canvas.centre(0, f"Still there? Press a key, or this session ends in {seconds_left} s", style)
