"""The start screen. Its boxes take their size from what is in them."""

from collections.abc import Callable
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.display.theme import Look, Theme
from termbreak.screens.menus.logo import LOGO_HEIGHT, LOGO_WIDTH, draw_logo
from termbreak.screens.screen import Move, Push, Screen
from termbreak.screens.widgets.hints import draw_hints, hints_width
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.notice import unsaved_setting_notice
from termbreak.screens.widgets.panel import draw_box
from termbreak.session.play.games import today
from termbreak.session.prefs import Prefs
from termbreak.storage.files import StorageError
from termbreak.storage.scores.tables import ScoreEntry

USUAL_WIDTH = 21  # of a box
_AROUND_LABEL = 6  # columns of a box
_BEFORE_SWITCHES = 5  # columns of the hints
_ABOVE_ITEMS = 3  # lines: the lone item, a gap and the boxes' tops
_BELOW_ITEMS = 6  # lines: the boxes' bottoms, the blurb with its gaps, and the hints


class MenuItem(NamedTuple):
    """One thing to choose on the start screen."""

    label: str
    blurb: str
    choose: Callable[[], Move]
    key: str = ""  # a character, or the action whose binding it shares


class Box(NamedTuple):
    """A group of menu items under a heading."""

    heading: str
    items: list[MenuItem]


class DailyNews(NamedTuple):
    """How the player is doing in the daily game."""

    bests: list[ScoreEntry]  # today's on each difficulty, the one played last first
    streak: int


class Switch(NamedTuple):
    """A setting that one key of the start screen turns on and off."""

    setting: str
    on: str
    off: str
    on_hint: str  # what the key does while it is off
    off_hint: str


SOUND = Switch("sound", "on", "off", "sound", "mute")
ROUND_BALL = Switch("graphics", "pixels", "cells", "round ball", "square ball")


class BoxMenu(Screen):
    """Boxes of items side by side. A subclass lays them out."""

    def __init__(
        self,
        prefs: Prefs,
        boxes: list[Box],
        lone_item: Callable[[], MenuItem | None],
        usual: str,
        read_news: Callable[[str], DailyNews],
    ) -> None:
        """The lone item comes and goes, above the boxes. The cursor starts there, or on `usual`."""
        self._prefs = prefs
        self._boxes = boxes
        self._lone_item = lone_item
        self._usual = usual
        self._news_on = lru_cache(maxsize=1)(read_news)  # by day, and not before it is drawn
        self._lone: MenuItem | None = None
        self._items: list[MenuItem] = []
        self._menu = Menu(0)
        self.resume()

    def resume(self) -> Move:
        """A game may have been saved, dropped or finished meanwhile."""
        self._news_on.cache_clear()
        wanted = self._items[self._menu.index].label if self._items else self._usual
        before, self._lone = self._lone, self._lone_item()
        self._items = [item for box in self._boxes for item in box.items]
        if self._lone:
            self._items.insert(0, self._lone)
            if not before or before.blurb != self._lone.blurb:
                wanted = self._lone.label
        labels = [item.label for item in self._items]
        self._menu = Menu(len(labels), labels.index(wanted if wanted in labels else self._usual))
        return None

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key):
            if event.name in ("left", "right", "tab"):
                self._cross(-1 if event.name == "left" else 1)
            for item in self._items:
                if self._key_of(item) == event.name and not event.repeat:
                    return item.choose()
            if (switch := self._switches().get(event.name)) and not event.repeat:
                return self._flip(switch)
        chosen = self._menu.handle(event)
        return None if chosen is None else self._items[chosen].choose()

    @property
    def _chosen(self) -> MenuItem:
        return self._items[self._menu.index]

    @property
    def _news(self) -> DailyNews | None:
        """A newcomer is spared it."""
        news = self._news_on(today())
        return news if news.bests or news.streak else None

    def _logo_scale(self, canvas: Canvas, least_lines: int) -> int:
        return 2 if canvas.width > 2 * LOGO_WIDTH + 4 and canvas.height >= least_lines else 1

    def _draw_logo(self, canvas: Canvas, top: int, scale: int) -> None:
        """It covers the whole canvas, so it comes first."""
        canvas.paste(_logo(canvas.width, canvas.height, canvas.look, top, scale))

    def _draw_boxes(self, canvas: Canvas, top: int, rows: int) -> Rect:
        """Returns what they cover."""
        widths = self._widths(canvas.width)
        span = sum(widths) + len(widths) - 1
        left = x = (canvas.width - span) // 2
        for box, columns in zip(self._boxes, widths, strict=True):
            self._draw_box(canvas, Rect(x, top, columns, rows + 2), box)
            x += columns + 1
        return Rect(left, top, span, rows + 2)

    def _draw_keys(self, canvas: Canvas, y: int) -> None:
        actions = "left", "right", "serve", "pause"
        hints = [(self._prefs.key(it), it) for it in actions]
        switches = [
            (key, switch.off_hint if self._is_on(switch) else switch.on_hint)
            for key, switch in self._switches().items()
        ]
        keys_width = hints_width(hints) + _BEFORE_SWITCHES if switches else hints_width(hints)
        x = (canvas.width - keys_width - max(hints_width(switches), 0)) // 2
        draw_hints(canvas, x, y, hints, clickable=False)
        draw_hints(canvas, x + keys_width, y, switches)

    def _switches(self) -> dict[str, Switch]:
        """Those that would work here, by their keys. A key that an item has is the item's."""
        prefs = self._prefs
        offers = (
            ("s", SOUND, prefs.local),
            ("g", ROUND_BALL, prefs.terminal.graphics and prefs.look.painted),
        )
        taken = {self._key_of(item) for item in self._items}
        return {key: switch for key, switch, works in offers if works and key not in taken}

    def _is_on(self, switch: Switch) -> bool:
        return self._prefs.value(switch.setting) == switch.on

    def _flip(self, switch: Switch) -> Move:
        try:
            self._prefs.change(switch.setting, switch.off if self._is_on(switch) else switch.on)
        except StorageError as error:
            return Push(unsaved_setting_notice(error))
        return None

    def _widths(self, room: int) -> list[int]:
        """Alike if there is room, and otherwise each with an equal share of what is spare."""
        needed = [
            _AROUND_LABEL + max(width(item.label) + 2 * bool(item.key) for item in box.items)
            for box in self._boxes
        ]
        roomy = [max(columns, USUAL_WIDTH) for columns in needed]
        if sum(roomy) + len(roomy) - 1 <= room:
            return roomy
        share = max(room - sum(needed) - len(needed) - 1, 0) // len(needed)
        return [columns + share for columns in needed]

    def _draw_box(self, canvas: Canvas, area: Rect, box: Box) -> None:
        """A list too long for the window scrolls."""
        faint, rows = Style(canvas.theme.faint), area.height - 2
        draw_box(canvas, area, box.heading, faint)
        chosen = self._chosen
        first = max(box.items.index(chosen) - rows + 1, 0) if chosen in box.items else 0
        for y, item in enumerate(box.items[first : first + rows], area.y + 1):
            self._draw_item(canvas, Rect(area.x + 1, y, area.width - 2, 1), item)
        if first + rows < len(box.items):
            canvas.centre(area.y + area.height - 1, " ↓ ", Style(canvas.theme.muted), area)

    def _draw_item(self, canvas: Canvas, area: Rect, item: MenuItem) -> None:
        key = self._key_of(item)[:1].upper()
        self._menu.draw_item(canvas, area, self._items.index(item), item.label, key)

    def _key_of(self, item: MenuItem) -> str:
        return self._prefs.key(item.key) if len(item.key) > 1 else item.key

    def _cross(self, step: int) -> None:
        """To the same row of the next box. The lone item stands over the middle one."""
        chosen = self._chosen
        column, row = len(self._boxes) // 2, 0
        for index, box in enumerate(self._boxes):
            if chosen in box.items:
                column, row = index, box.items.index(chosen)
        items = self._boxes[(column + step) % len(self._boxes)].items
        self._menu.index = self._items.index(items[min(row, len(items) - 1)])


class StartScreen(BoxMenu):
    """The start screen of a game on one's own machine."""

    def draw(self, canvas: Canvas) -> None:
        longest = max(len(box.items) for box in self._boxes)
        scale = self._logo_scale(canvas, least_lines=32)
        logo_lines = (LOGO_HEIGHT + 1) * scale
        news = self._news
        has_news = news is not None
        lines_below = _BELOW_ITEMS + has_news
        spare = canvas.height - logo_lines - _ABOVE_ITEMS - lines_below
        rows = min(longest, spare)
        logo_top = (spare - rows + 1) // 2
        self._draw_logo(canvas, logo_top, scale)
        top = logo_top + logo_lines
        if self._lone:
            area = Rect((canvas.width - USUAL_WIDTH) // 2 + 1, top, USUAL_WIDTH - 2, 1)
            self._draw_item(canvas, area, self._lone)
        self._draw_boxes(canvas, top + 2, rows)
        below = top + _ABOVE_ITEMS + rows
        blurb = wrap(self._chosen.blurb, canvas.width - 2, max_lines=2)
        for y, line in enumerate(blurb, below + 2):
            canvas.centre(y, line, Style(canvas.theme.text))
        if news:
            draw_news(canvas, below + 4, news)
        self._draw_keys(canvas, below + lines_below - 1)


def _news_parts(news: DailyNews, label: str, theme: Theme, cells: int) -> list[tuple[str, Style]]:
    """One line, with as many of the difficulties as fit in `cells`."""
    muted, gold = Style(theme.muted), Style(theme.gold)
    streak = []
    if news.streak:
        days = "1 day" if news.streak == 1 else f"{news.streak} days"
        streak = [(" · streak ", muted), (days, gold)]
    parts = [(f"{label}: {'best today ' if news.bests else 'no score yet today'}", muted)]
    for number, best in enumerate(news.bests):
        more = [
            (", " * bool(number), muted),
            (f"{best.score:,}", gold),
            (f" on {clip(best.difficulty.capitalize(), 10)}", muted),
        ]
        if not number or sum(width(text) for text, _ in parts + more + streak) <= cells:
            parts += more
    return parts + streak


def draw_news(canvas: Canvas, y: int, news: DailyNews, label: str = "Daily") -> None:
    parts = _news_parts(news, label, canvas.theme, canvas.width - 2)
    x = (canvas.width - sum(width(text) for text, _ in parts)) // 2
    for text, style in parts:
        x = canvas.text(x, y, text, style)


@lru_cache(maxsize=1)
def _logo(columns: int, lines: int, look: Look, top: int, scale: int) -> Canvas:
    canvas = Canvas(columns, lines, look)
    draw_logo(canvas, top, scale)
    return canvas
