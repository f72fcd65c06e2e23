"""The pause panel."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.field.hud.build_labels import Holding, character_of, gains_of
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import key_label
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.session.prefs import Prefs

GAP = 2  # columns after a name
_OUTSIDE_COLUMNS = 6  # the panel's borders and margins


class PauseItem(NamedTuple):
    """One line of the pause panel."""

    key: str  # a letter, or the action whose binding it shares
    label: str
    choose: Callable[[], Move]


class PausePanel(Screen):
    """The pause menu, with the run's build beneath it."""

    overlay = True

    def __init__(self, prefs: Prefs, items: list[PauseItem], build: Build) -> None:
        self._prefs = prefs
        self._items = items
        self._build = build
        self._menu = Menu(len(items))
        self._turns = 0  # of the build's page

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            action = self._prefs.action(event.name)
            if action == "pause" or event.name == "escape":
                return Pop()
            if event.name == "tab":
                self._turns += 1
            # A binding comes first, so that a key pressed for play never leaves the game.
            wanted = action or ("quit" if event.name == "q" else event.name)
            for item in self._items:
                if item.key == wanted:
                    return item.choose()
        chosen = self._menu.handle(event)
        return None if chosen is None else self._items[chosen].choose()

    def draw(self, canvas: Canvas) -> None:
        labels = [f"{self._key_label(item)}  {item.label}" for item in self._items]
        menu_columns = max(map(len, labels)) + 4
        holdings = character_of(self._build, canvas.theme) + gains_of(self._build, canvas.theme)
        name_columns = max((len(holding.label) + GAP for holding in holdings), default=0)
        build_lines = min(len(holdings), lines_inside(canvas) - len(labels))
        columns, lines = menu_columns, len(labels)
        if holdings:
            wanted = name_columns + max(len(holding.meaning) for holding in holdings)
            columns = max(min(wanted, canvas.width - _OUTSIDE_COLUMNS), MOST_COLUMNS)
            lines += 1 + build_lines
        inside = draw_panel(canvas, "Paused", columns, lines)
        if (trip := self._prefs.terminal.round_trip) is not None:
            _draw_round_trip(canvas, inside, trip)
        x = inside.x + (inside.width - menu_columns) // 2
        for index, label in enumerate(labels):
            self._menu.draw_item(canvas, Rect(x, inside.y + index, menu_columns, 1), index, label)
        if holdings:
            area = inside._replace(y=inside.y + len(labels) + 1, height=build_lines)
            self._draw_build(canvas, area, holdings, name_columns)

    def _draw_build(
        self, canvas: Canvas, area: Rect, holdings: list[Holding], name_columns: int
    ) -> None:
        """Its heading goes on the line above `area`."""
        pages = ceil(len(holdings) / area.height)
        page = self._turns % pages
        heading = f" Build {page + 1}/{pages} · Tab for more " if pages > 1 else " Build "
        canvas.text(area.x, area.y - 1, heading.center(area.width, "─"), Style(canvas.theme.muted))
        for y, holding in enumerate(holdings[page * area.height :][: area.height], area.y):
            canvas.text(area.x, y, holding.label, Style(holding.colour, bold=True))
            meaning = clip(holding.meaning, area.width - name_columns)
            canvas.text(area.x + name_columns, y, meaning, Style(canvas.theme.text))

    def _key_label(self, item: PauseItem) -> str:
        if len(item.key) > 1:
            return key_label(self._prefs.key(item.key))
        return " " if self._prefs.action(item.key) else key_label(item.key)


def _draw_round_trip(canvas: Canvas, inside: Rect, seconds: float) -> None:
    """On the panel's lower border."""
    text = f" round trip {seconds * 1000:.0f} ms "
    x, y = inside.x + inside.width - len(text) + 1, inside.y + inside.height + 1
    canvas.text(x, y, text, Style(canvas.theme.muted))
