"""Rows of keys and what they do."""

from collections.abc import Sequence
from typing import Protocol

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Key
from termbreak.display.style import Style
from termbreak.display.text import width

Hint = tuple[str, str]  # a key's name, and what it does
BACK: Hint = ("escape", "back")
_KEY_LABELS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_LABELS |= {"pageup": "PgUp", "pagedown": "PgDn"}


class ExtraKeys(Protocol):
    """Keys that a screen shows and passes on, and that do nothing to the screen itself."""

    def hints(self) -> list[Hint]: ...

    def press(self, name: str) -> None: ...


def key_label(name: str) -> str:
    return _KEY_LABELS.get(name, name.title())


def hints_width(hints: Sequence[Hint]) -> int:
    return sum(width(f"{key_label(key)} {action}  ") for key, action in hints) - 2


def draw_hints(
    canvas: Canvas, x: int, y: int, hints: Sequence[Hint], clickable: bool = True
) -> None:
    """A row of keys and what they do. A click on one presses it."""
    if hints:
        canvas.hints += (Rect(x, y, hints_width(hints), 1),)
    for key, action in hints:
        end = canvas.text(x, y, key_label(key), Style(canvas.theme.accent, bold=True))
        end = canvas.text(end, y, f" {action}", Style(canvas.theme.muted))
        if clickable:
            canvas.hotspot(Rect(x, y, end - x, 1), Key(key))
        x = end + 2


def wipe_hints(canvas: Canvas) -> None:
    """Take away those drawn so far, since only the top screen's keys work."""
    for area in canvas.hints:
        canvas.text(area.x, area.y, " " * area.width, Style())
    canvas.hints = ()


def centre_hints(canvas: Canvas, y: int, hints: Sequence[Hint], clickable: bool = True) -> None:
    draw_hints(canvas, (canvas.width - hints_width(hints)) // 2, y, hints, clickable)
