"""A line of text in several styles."""

from collections.abc import Sequence

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width

Phrase = Sequence[tuple[str, Style]]


def centre_phrase(canvas: Canvas, y: int, phrase: Phrase, cells: int) -> Rect:
    """It is cut short at `cells`. Returns what it covers."""
    span = min(sum(width(text) for text, _ in phrase), cells)
    left = x = (canvas.width - span) // 2
    for text, style in phrase:
        if x < left + span:
            x = canvas.text(x, y, clip(text, left + span - x), style)
    return Rect(left, y, span, 1)
