"""A short list to choose from."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.text import width
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel

MOST_ROWS = 12
LEAST_COLUMNS = 36
_CONFIRM = "Delete again to discard"


class Choice(NamedTuple):
    """One item of a `ChoicePanel`."""

    label: str
    note: str
    choose: Callable[[], Move]
    discard: Callable[[], Move] | None = None


def _columns_for(choice: Choice) -> int:
    note = max(width(choice.note), len(_CONFIRM) if choice.discard else 0)
    return width(choice.label) + note + 8


class ChoicePanel(Screen):
    """A panel with a short list to choose from."""

    overlay = True

    def __init__(
        self, title: str, choices: list[Choice], first: int = 0, back: Move = None
    ) -> None:
        self._title = title
        self._choices = choices
        self._back = back or Pop()
        widest = max(map(_columns_for, choices))
        self._columns = min(max(widest, LEAST_COLUMNS), MOST_COLUMNS)
        self._menu = Menu(len(choices), first)
        self._doomed: int | None = None  # Delete has been pressed once on this row

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            if event.name in ("escape", "q"):
                return self._back
            doomed, self._doomed = self._doomed, None
            if event.name == "delete" and (discard := self._choices[self._menu.index].discard):
                if doomed == self._menu.index:
                    return discard()
                self._doomed = self._menu.index
        chosen = self._menu.handle(event)
        return None if chosen is None else self._choices[chosen].choose()

    def draw(self, canvas: Canvas) -> None:
        hints: list[Hint] = [("enter", "choose"), BACK]
        if self._choices[self._menu.index].discard:
            hints.insert(1, ("delete", "discard"))
        shown = self._menu.visible(MOST_ROWS)
        inside = draw_panel(canvas, self._title, self._columns, len(shown), hints)
        for y, index in enumerate(shown, inside.y):
            label, note, *_ = self._choices[index]
            note = _CONFIRM if index == self._doomed else note
            self._menu.draw_item(canvas, inside._replace(y=y, height=1), index, label, note)
