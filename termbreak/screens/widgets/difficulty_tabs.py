"""The difficulties in a row, with one chosen."""

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Key
from termbreak.display.style import Style

DIFFICULTY_KEYS = {str(number): name for number, name in enumerate(DIFFICULTIES, 1)}
TABS_WIDTH = sum(len(name) + 3 for name in DIFFICULTIES) - 1


def next_difficulty(difficulty: str, step: int = 1) -> str:
    names = [*DIFFICULTIES]
    return names[(names.index(difficulty) + step) % len(names)]


def draw_difficulty_tabs(canvas: Canvas, x: int, y: int, chosen: str) -> None:
    """A click on one presses its number."""
    for key, name in DIFFICULTY_KEYS.items():
        label, style = f" {name.capitalize()} ", Style(canvas.theme.muted)
        if name == chosen:
            label, style = f"[{name.capitalize()}]", Style(canvas.theme.accent, bold=True)
        canvas.hotspot(Rect(x, y, len(label), 1), Key(key))
        x = canvas.text(x, y, label, style) + 1
