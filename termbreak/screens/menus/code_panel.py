"""Entering a level's code."""

from collections.abc import Callable
from textwrap import wrap

from termbreak.breakout.levels.code import LONGEST
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key, Paste
from termbreak.display.style import Style
from termbreak.display.text import to_ascii
from termbreak.screens.screen import Move, Pop, Replace, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.panel import draw_panel
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import Pack, coded_pack

_COLUMNS, _LINES = 60, 6
_MOST_KEPT = 5 * LONGEST  # characters; enough to be told that it is too long
_ADVICE = "Type or paste the rest of the code, and press Enter."


class CodePanel(Screen):
    """A field for a level's code, which is far longer than a `TextField` takes."""

    overlay = True

    def __init__(self, text: str, opened: Callable[[Pack], Screen]) -> None:
        self._text = text[:_MOST_KEPT]
        self._opened = opened
        self._problem = ""

    def level(self) -> Screen | None:
        """The screen of the code's level, if it is whole. If not, the panel says why."""
        try:
            return self._opened(coded_pack(self._text))
        except StorageError as error:
            why = str(error).removesuffix(", in quotes if it has spaces")  # that is for a shell
            self._problem = f"{why[0].upper()}{why[1:]}."
            return None

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape", repeat=False):
                return Pop()
            case Key("enter") | Paste():
                if isinstance(event, Paste):
                    self._add(event.text)
                level = self.level()
                return Replace(level) if level else None
            case Key("backspace"):
                self._text, self._problem = self._text[:-1], ""
            case Key(text=text) if text:  # with repeats, since a code has doubled letters
                self._add(text)
        return None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        inside = draw_panel(canvas, "A level code", _COLUMNS, _LINES + 3, [("enter", "open"), BACK])
        text = to_ascii("".join(self._text.split()))
        rows = [text[at : at + _COLUMNS] for at in range(0, len(text) + 1, _COLUMNS)][-_LINES:]
        for y, row in enumerate(rows, inside.y):
            x = canvas.text(inside.x, y, row, Style(theme.gold))
        canvas.text(x, y, "_", theme.chip(theme.bright))
        style = Style(theme.bad if self._problem else theme.muted)
        lines = wrap(self._problem or _ADVICE, _COLUMNS, max_lines=2)
        for y, line in enumerate(lines, inside.y + _LINES + 1):
            canvas.text(inside.x, y, line, style)

    def _add(self, text: str) -> None:
        self._text, self._problem = (self._text + text)[:_MOST_KEPT], ""
