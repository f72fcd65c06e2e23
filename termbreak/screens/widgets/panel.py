"""The boxed panel."""

from collections.abc import Sequence

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.widgets.hints import Hint, centre_hints, hints_width, wipe_hints

MOST_COLUMNS = 66  # inside a panel, in the smallest window
_MARGIN_X, _MARGIN_Y = 3, 2  # the border and the space within it


def lines_inside(canvas: Canvas) -> int:
    """The most lines of content that fit in a panel with hints."""
    return canvas.height - 2 * _MARGIN_Y - 1


def draw_box(canvas: Canvas, area: Rect, title: str, edge: Style) -> None:
    """A border just inside `area`, filled with the background of `edge` if it has one."""
    x, y, columns, lines = area
    if edge.bg is not None or canvas.theme.mono:
        canvas.fill(area, Style(bg=edge.bg))
    canvas.text(x, y, f"╭{'─' * (columns - 2)}╮", edge)
    canvas.text(x, y + lines - 1, f"╰{'─' * (columns - 2)}╯", edge)
    for row in range(y + 1, y + lines - 1):
        canvas.text(x, row, "│", edge)
        canvas.text(x + columns - 1, row, "│", edge)
    if title:
        label = f" {clip(title, columns - 6)} "
        canvas.text(x + 2, y, label, Style(canvas.theme.bright, bold=True))


def draw_panel(
    canvas: Canvas, title: str, columns: int, lines: int, hints: Sequence[Hint] = (), below: int = 0
) -> Rect:
    """Centred. Returns its inside, which is `columns` by `lines` unless the hints need more.

    It is placed as if it had `below` more lines, so that it can grow while its top stays put.
    """
    wipe_hints(canvas)
    canvas.images = ()  # they would float over it
    columns = max(columns, hints_width(hints))
    area = canvas.middle(columns + 2 * _MARGIN_X, lines + 2 * _MARGIN_Y + bool(hints) + below)
    area = area._replace(height=area.height - below)
    draw_box(canvas, area, title, Style(canvas.theme.accent, canvas.theme.panel))
    centre_hints(canvas, area.y + area.height - 2, hints)
    return Rect(area.x + _MARGIN_X, area.y + _MARGIN_Y, columns, lines)
