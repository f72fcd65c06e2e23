"""The pause panel."""

from collections.abc import Callable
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
        holdings = character_of(self._build, canvas.theme) + gains_of(self._build, canvas.theme)
        explained = len(holdings) <= lines_inside(canvas) - len(labels)
        perk_lines = [[holding] for holding in holdings] if explained else _packed(holdings)
        lines = len(labels) + (len(perk_lines) + 1 if perk_lines else 0)
        inside = draw_panel(canvas, "Paused", MOST_COLUMNS if perk_lines else columns, lines)
        if (trip := self._prefs.terminal.round_trip) is not None:
            _draw_round_trip(canvas, inside, trip)
        x = inside.x + (inside.width - columns) // 2
        for index, label in enumerate(labels):
            self._menu.draw_item(canvas, Rect(x, inside.y + index, columns, 1), index, label)
        if perk_lines:
            heading = " Build ".center(inside.width, "─")
            canvas.text(inside.x, inside.y + len(labels), heading, Style(canvas.theme.muted))
        meaning_x = inside.x + max((len(holding.label) + GAP for holding in holdings), default=0)
        for y, line in enumerate(perk_lines, inside.y + len(labels) + 1):
            x = inside.x
            for holding in line:
                x = canvas.text(x, y, holding.label, Style(holding.colour, bold=True)) + GAP
            if explained:
                meaning = clip(line[0].meaning, inside.x + inside.width - meaning_x)
                canvas.text(meaning_x, y, meaning, Style(canvas.theme.text))

    def _key_label(self, item: PauseItem) -> str:
        if len(item.key) > 1:
            return key_label(self._prefs.key(item.key))
        return " " if self._prefs.action(item.key) else key_label(item.key)


def _packed(holdings: list[Holding]) -> list[list[Holding]]:
    """As many to a line as there is room for."""
    lines: list[list[Holding]] = []
    used = MOST_COLUMNS
    for holding in holdings:
        needed = len(holding.label) + GAP
        if used + needed > MOST_COLUMNS:
            lines.append([])
            used = 0
        lines[-1].append(holding)
        used += needed
    return lines


def _draw_round_trip(canvas: Canvas, inside: Rect, seconds: float) -> None:
    """On the panel's lower border."""
    text = f" round trip {seconds * 1000:.0f} ms "
    x, y = inside.x + inside.width - len(text) + 1, inside.y + inside.height + 1
    canvas.text(x, y, text, Style(canvas.theme.muted))
