"""A short list to choose from."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets import BACK, Hint, Menu, draw_panel

MOST_ROWS = 12


class Choice(NamedTuple):
    label: str
    note: str
    choose: Callable[[], Move]
    discard: Callable[[], Move] | None = None


class ChoicePanel(Screen):
    overlay = True

    def __init__(
        self, title: str, choices: list[Choice], first: int = 0, columns: int = 36
    ) -> None:
        self._title = title
        self._choices = choices
        self._columns = columns
        self._menu = Menu(len(choices), first)
        self._doomed: int | None = None  # Delete has been pressed once on this row

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            if event.name in ("escape", "q"):
                return Pop()
            doomed, self._doomed = self._doomed, None
            if event.name == "delete" and (discard := self._choices[self._menu.index].discard):
                if doomed == self._menu.index:
                    return discard()
                self._doomed = self._menu.index
        chosen = self._menu.handle(event)
        return None if chosen is None else self._choices[chosen].choose()

    def draw(self, canvas: Canvas) -> None:
        hints: list[Hint] = [("enter", "choose"), BACK]
        if self._choices[0].discard:
            hints.insert(1, ("delete", "discard"))
        shown = self._menu.visible(MOST_ROWS)
        inside = draw_panel(canvas, self._title, self._columns, len(shown), hints)
        for y, index in enumerate(shown, inside.y):
            label, note, *_ = self._choices[index]
            note = "Delete again to discard" if index == self._doomed else note
            self._menu.draw_item(canvas, inside._replace(y=y, height=1), index, label, note)
