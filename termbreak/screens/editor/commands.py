"""The editor's commands, and the panel that lists them all."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK, key_label
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel

SHIFT = "shift-"
_TYPING = (
    "Type a cell as a file spells it: 3, W, *, r1 or 2+. Space draws it",
    "again, Enter starts the next row, and Delete rubs out.",
)


class EditorCommand(NamedTuple):
    """One command of the editor, with its key and its label."""

    key: str  # empty for one that is only on the list
    label: str
    run: Callable[[], Move]


def command_for(key: Key, commands: list[EditorCommand]) -> EditorCommand | None:
    names = (SHIFT + key.name, key.name) if key.shift else (key.name,)
    return next((it for it in commands if it.key in names), None)


class CommandPanel(Screen):
    """Lists every command, since a terminal may keep a key combination to itself."""

    overlay = True

    def __init__(self, commands: list[EditorCommand]) -> None:
        self._commands = commands
        self._menu = Menu(len(commands))
        self._lines = ceil(len(commands) / 2)

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key):
            if event.name == "escape":
                return None if event.repeat else Pop()
            if command := command_for(event, self._commands):
                return Pop(command.run)
            if event.name in ("left", "right"):
                across = (self._menu.index + self._lines) % (2 * self._lines)
                self._menu.index = min(across, self._menu.count - 1)
        chosen = self._menu.handle(event)
        return None if chosen is None else Pop(self._commands[chosen].run)

    def draw(self, canvas: Canvas) -> None:
        lines, half = self._lines + 1 + len(_TYPING), MOST_COLUMNS // 2
        inside = draw_panel(canvas, "Commands", MOST_COLUMNS, lines, [("enter", "choose"), BACK])
        for index, command in enumerate(self._commands):
            side, line = divmod(index, self._lines)
            area = Rect(inside.x + side * half, inside.y + line, half, 1)
            arrow = command.key.removeprefix(SHIFT)
            keys = key_label(arrow) if arrow == command.key else f"Shift-{arrow.title()}"
            self._menu.draw_item(canvas, area, index, command.label, keys)
        for y, text in enumerate(_TYPING, inside.y + self._lines + 1):
            canvas.text(inside.x, y, text, Style(canvas.theme.muted))
