"""The pause panel."""

from collections import Counter
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from termbreak.breakout.content.perks import PERKS
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.field.brick_art import perk_colour
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import key_label
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.session.prefs import Prefs

NAMES_A_LINE, MEANING_X = 3, 20


class PauseItem(NamedTuple):
    key: str  # a letter, or the action whose binding it shares
    label: str
    choose: Callable[[], Move]


class PausePanel(Screen):
    overlay = True

    def __init__(self, prefs: Prefs, items: list[PauseItem], perks: tuple[str, ...] = ()) -> None:
        self._prefs = prefs
        self._items = items
        self._perks = Counter(perks)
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
        columns = max(map(len, labels)) + 4
        perk_lines = self._perk_lines(lines_inside(canvas) - len(labels))
        lines = len(labels) + (perk_lines + 1 if perk_lines else 0)
        inside = draw_panel(canvas, "Paused", MOST_COLUMNS if self._perks else columns, lines)
        x = inside.x + (inside.width - columns) // 2
        for index, label in enumerate(labels):
            self._menu.draw_item(canvas, Rect(x, inside.y + index, columns, 1), index, label)
        self._draw_perks(canvas, inside.x, inside.y + len(labels) + 1, perk_lines)

    def _perk_lines(self, room: int) -> int:
        """One each, with its meaning, if there is room for that."""
        count = len(self._perks)
        return count if count <= room else ceil(count / NAMES_A_LINE)

    def _draw_perks(self, canvas: Canvas, x: int, y: int, lines: int) -> None:
        for number, (name, held) in enumerate(self._perks.items()):
            column, line = divmod(number, lines)
            label = f"{name} ×{held}" if held > 1 else name
            style = Style(perk_colour(name, canvas.theme), bold=True)
            canvas.text(x + column * MOST_COLUMNS // NAMES_A_LINE, y + line, label, style)
            if lines == len(self._perks):
                canvas.text(x + MEANING_X, y + line, PERKS[name].meaning, Style(canvas.theme.text))

    def _key_label(self, item: PauseItem) -> str:
        if len(item.key) > 1:
            return key_label(self._prefs.key(item.key))
        return " " if self._prefs.action(item.key) else key_label(item.key)
