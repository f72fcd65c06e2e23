"""A message that waits to be read."""

from textwrap import wrap

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel


class Notice(Screen):
    """A panel with a message, which stays until it is dismissed."""

    overlay = True

    def __init__(self, title: str, message: str, then: Move = None) -> None:
        self._then = then or Pop()
        self._title = title
        self._lines = [line for part in message.split("\n") for line in wrap(part, 60)][:16]

    def handle(self, event: Event) -> Move:
        read = isinstance(event, Key) and event.name in ("enter", "escape") and not event.repeat
        return self._then if read else None

    def draw(self, canvas: Canvas) -> None:
        columns = min(max(map(width, [self._title, *self._lines])), MOST_COLUMNS)
        inside = draw_panel(canvas, self._title, columns, len(self._lines), [("enter", "OK")])
        for y, line in enumerate(self._lines, inside.y):
            canvas.text(inside.x, y, clip(line, columns), Style(canvas.theme.text))


def problem_notice(problems: list[str]) -> Notice:
    """For what is wrong with a player's own files."""
    return Notice("Some things were passed over", "\n".join(problems[:4]))


def unsaved_setting_notice(error: Exception) -> Notice:
    return Notice("Not saved", f"The change holds for this run only: {error}")
