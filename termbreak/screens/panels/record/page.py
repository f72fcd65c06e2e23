"""The record page."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.session.feats.record import PlayerRecord


class RecordPage(Screen):
    """A player's feats."""

    overlay = True

    def __init__(self, record: PlayerRecord) -> None:
        self._record = record
        self._menu = Menu(len(record.feats))

    def handle(self, event: Event) -> Move:
        self._menu.handle(event)
        return Pop() if isinstance(event, Key) and event.name in ("escape", "q") else None

    def draw(self, canvas: Canvas) -> None:
        inside = draw_panel(canvas, "Record", MOST_COLUMNS, lines_inside(canvas), [BACK])
        for y, index in enumerate(self._menu.visible(inside.height), inside.y):
            feat = self._record.feats[index]
            label, note = f"{feat.name}: {feat.meaning}", "done" if feat.done else feat.progress
            self._menu.draw_item(canvas, inside._replace(y=y, height=1), index, label, note)
