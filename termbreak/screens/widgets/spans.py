"""Lines of text in several styles, and lists that flow over such lines."""

from collections.abc import Sequence

from termbreak.display.canvas import Canvas
from termbreak.display.style import Style
from termbreak.display.text import clip, width

Span = tuple[str, Style]
Line = list[Span]
GAP = " · "


def line_width(line: Line) -> int:
    return sum(width(text) for text, _ in line)


def draw_line(canvas: Canvas, x: int, y: int, line: Line, cells: int) -> None:
    """It is cut with an ellipsis at `cells`."""
    end = x + cells
    for text, style in line:
        if x < end:
            x = canvas.text(x, y, clip(text, end - x), style)


def flow(items: Sequence[Span], cells: int, quiet: Style, most_lines: int = 99) -> list[Line]:
    """No item is split. Those past `most_lines` are counted, in the `quiet` style of the gaps."""
    lines = _wrapped(items, cells, quiet)
    shown = len(items)
    while len(lines) > most_lines and shown > 1:
        shown -= 1
        lines = _wrapped([*items[:shown], (f"+{len(items) - shown} more", quiet)], cells, quiet)
    return lines[:most_lines]


def _wrapped(items: Sequence[Span], cells: int, quiet: Style) -> list[Line]:
    lines: list[Line] = []
    used = 0
    for item in items:
        used += len(GAP) + width(item[0])
        if lines and used <= cells:
            lines[-1] += [(GAP, quiet), item]
        else:
            lines.append([item])
            used = width(item[0])
    return lines
