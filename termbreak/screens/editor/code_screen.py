"""A level's code, to be copied."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK, draw_hints

_ADVICE = (
    "Select it with the mouse and copy it; line breaks do no harm.",
    "It is also printed in the shell when termbreak ends.",
    "A friend plays it with: termbreak --level CODE",
)
_TOO_LONG = "It is too long for this window, so copy it from the shell."


class CodeScreen(Screen):
    """Shows a level's code. It has no border, which would be selected along with the code."""

    def __init__(self, name: str, code: str) -> None:
        self._name = name
        self._code = code

    def handle(self, event: Event) -> Move:
        leaves = isinstance(event, Key) and event.name in ("escape", "enter", "q", "ctrl-q")
        return Pop() if leaves else None

    def draw(self, canvas: Canvas) -> None:
        canvas.look = canvas.look._replace(mouse=False)  # so that dragging selects
        theme, columns = canvas.theme, canvas.width
        lines = [self._code[at : at + columns] for at in range(0, len(self._code), columns)]
        around = len(_ADVICE) + 5
        if len(lines) + around > canvas.height:
            lines = [_TOO_LONG]
        top = (canvas.height - len(lines) - around) // 2
        title = clip(f"The code of {self._name}", columns)
        canvas.text(0, top, title, Style(theme.bright, bold=True))
        for y, line in enumerate(lines, top + 2):
            canvas.text(0, y, line, Style(theme.gold))
        for y, line in enumerate(_ADVICE, top + len(lines) + 3):
            canvas.text(0, y, line, Style(theme.muted))
        draw_hints(canvas, 0, top + len(lines) + around - 1, [BACK])
