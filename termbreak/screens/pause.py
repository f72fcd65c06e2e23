"""The pause panel."""

from collections.abc import Callable

from termbreak.breakout.game import Game
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.screens.panels import Panels
from termbreak.screens.screen import Move, Pop, Push, Quit, Screen
from termbreak.screens.widgets import Menu, draw_panel, key_label

DROP = object()  # the answer when the player gives the game up


class PausePanel(Screen):
    overlay = True

    def __init__(self, panels: Panels, game: Game, drop_label: str) -> None:
        self._prefs = panels.prefs
        # Each item's key, or the name of the binding that holds it.
        self._items: list[tuple[str, str, Callable[[], Move]]] = [
            ("r", "Resume", Pop),
            ("legend", "Legend", lambda: Push(panels.legend(game))),
            ("scores", "High Scores", lambda: Push(panels.scores(game))),
            ("o", "Settings", lambda: Push(panels.settings())),
            ("n", drop_label, lambda: Pop(DROP)),
            ("quit", "Save and quit", Quit),
        ]
        self._menu = Menu(len(self._items))

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            action = self._prefs.action(event.name)
            if action == "pause" or event.name == "escape":
                return Pop()
            # A binding comes first, so that a key pressed for play never drops the game.
            wanted = action or ("quit" if event.name == "q" else event.name)
            for key, _, choose in self._items:
                if key == wanted:
                    return choose()
        chosen = self._menu.handle(event)
        return None if chosen is None else self._items[chosen][2]()

    def draw(self, canvas: Canvas) -> None:
        inside = draw_panel(canvas, "Paused", 30, len(self._items))
        for index, (key, label, _) in enumerate(self._items):
            shown = key_label(key if len(key) == 1 else self._prefs.key(key))
            row = inside._replace(y=inside.y + index, height=1)
            self._menu.draw_item(canvas, row, index, f"{shown}  {label}")
