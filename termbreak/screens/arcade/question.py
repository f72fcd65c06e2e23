"""Asks for a name."""

from collections.abc import Callable
from textwrap import wrap

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.screen import Move, Screen
from termbreak.screens.widgets.hints import Hint
from termbreak.screens.widgets.panel import draw_panel
from termbreak.screens.widgets.text_field import TextField
from termbreak.storage.arcade.accounts import NAME_LENGTH

COLUMNS = 52


class NameQuestion(Screen):
    """A panel with one text field, for a player's name or a room's."""

    overlay = True

    def __init__(
        self,
        title: str,
        explanation: str,
        offer: str,
        answer: Callable[[str], Move | str],
        escape: tuple[str, Move],
    ) -> None:
        """`answer` returns the way on, or why that name will not do. `escape` has its hint."""
        self._title = title
        self._explanation = [
            line for part in explanation.split("\n") for line in wrap(part, COLUMNS) or [""]
        ]
        self._field = TextField(offer, NAME_LENGTH)
        self._answer = answer
        self._hints: list[Hint] = [("enter", "accept"), ("escape", escape[0])]
        self._escape = escape[1]
        self._refusal = ""

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape", repeat=False):
                return self._escape
            case Key("enter", repeat=False):
                if not isinstance(way_on := self._answer(self._field.text.strip()), str):
                    return way_on
                self._refusal = way_on
            case _:
                refused = self._field.text
                self._field.handle(event)
                if self._field.text != refused:
                    self._refusal = ""
        return None

    def draw(self, canvas: Canvas) -> None:
        theme, above = canvas.theme, len(self._explanation) + 1
        inside = draw_panel(canvas, self._title, COLUMNS, above + 2, self._hints)
        for y, line in enumerate(self._explanation, inside.y):
            canvas.text(inside.x, y, line, Style(theme.text))
        x = canvas.text(inside.x, inside.y + above, "Name  ", Style(theme.muted))
        self._field.draw(canvas, x, inside.y + above)
        canvas.text(inside.x, inside.y + above + 1, self._refusal, Style(theme.bad))
