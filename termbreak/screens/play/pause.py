"""The pause panel."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import key_label
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.prefs import Prefs


class PauseItem(NamedTuple):
    key: str  # a letter, or the action whose binding it shares
    label: str
    choose: Callable[[], Move]


class PausePanel(Screen):
    overlay = True

    def __init__(self, prefs: Prefs, items: list[PauseItem]) -> None:
        self._prefs = prefs
        self._items = items
        self._menu = Menu(len(items))

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            action = self._prefs.action(event.name)
            if action == "pause" or event.name == "escape":
                return Pop()
            # A binding comes first, so that a key pressed for play never leaves the game.
            wanted = action or ("quit" if event.name == "q" else event.name)
            for item in self._items:
                if item.key == wanted:
                    return item.choose()
        chosen = self._menu.handle(event)
        return None if chosen is None else self._items[chosen].choose()

    def draw(self, canvas: Canvas) -> None:
        labels = [f"{self._key_label(item)}  {item.label}" for item in self._items]
        inside = draw_panel(canvas, "Paused", max(map(len, labels)) + 4, len(labels))
        for index, label in enumerate(labels):
            self._menu.draw_item(
                canvas, inside._replace(y=inside.y + index, height=1), index, label
            )

    def _key_label(self, item: PauseItem) -> str:
        if len(item.key) > 1:
            return key_label(self._prefs.key(item.key))
        return " " if self._prefs.action(item.key) else key_label(item.key)
