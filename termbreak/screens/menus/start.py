"""The start screen: the logo, the menu, two lines about what to play, and the keys."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.content.modes import MODES
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.display.theme import Look
from termbreak.screens.menus.columns import USUAL_WIDTH, ColumnMenu
from termbreak.screens.menus.daily import draw_daily_lines
from termbreak.screens.menus.footer import Footer
from termbreak.screens.menus.items import Column, MenuItem
from termbreak.screens.menus.logo import LOGO_HEIGHT, LOGO_WIDTH, draw_logo
from termbreak.screens.screen import Move, Screen
from termbreak.screens.widgets.hints import key_label
from termbreak.screens.widgets.phrase import centre_phrase
from termbreak.session.daily_news import DailyNews, seconds_to_next_daily
from termbreak.session.play.games import today
from termbreak.session.prefs import Prefs
from termbreak.session.suggestions import Suggestion

_ABOVE_ITEMS = 3  # lines: the lone item, a gap and the headings
_BELOW_ITEMS = 6  # lines: the blurb, the suggestion and the keys, each after a gap


class Contents(NamedTuple):
    """What a start screen shows. The functions are asked again after a game, and on a new day."""

    columns: list[Column]
    lone_item: Callable[[], MenuItem | None]  # it comes and goes, above the columns
    last_played: Callable[[], str]  # an item's label
    daily_news: Callable[[str], DailyNews]  # given the day
    suggestion: Callable[[str], Suggestion | None]  # likewise


class StartMenu(Screen):
    """What every start screen does, and its parts. A subclass lays them out."""

    def __init__(self, prefs: Prefs, contents: Contents) -> None:
        self._prefs = prefs
        self._contents = contents
        # Nothing is read before it is needed, since a game may be opened above this screen.
        self._news_on = lru_cache(maxsize=1)(contents.daily_news)
        self._suggestion_on = lru_cache(maxsize=1)(contents.suggestion)
        self._built: ColumnMenu | None = None
        self._last_played = ""

    @property
    def moving(self) -> bool:
        news = self._daily_news()
        return news is not None and news.bot(news.difficulty).score is None

    def seconds_to_change(self) -> float:
        return seconds_to_next_daily()

    def tick(self) -> Move:
        if news := self._daily_news():
            news.bot(news.difficulty).work_a_little()
        return None

    def resume(self) -> Move:
        """A game may have been saved, dropped or finished meanwhile, or a key bound."""
        self._news_on.cache_clear()
        self._suggestion_on.cache_clear()
        self._build()
        return None

    def handle(self, event: Event) -> Move:
        if item := self._menu.handle(event):
            return item.choose()
        if isinstance(event, Key) and not event.repeat:
            return self._footer.press(event.name)
        return None

    @property
    def _menu(self) -> ColumnMenu:
        return self._built or self._build()

    @property
    def _footer(self) -> Footer:
        return Footer(self._prefs, self._menu.keys.values())

    def _build(self) -> ColumnMenu:
        """The cursor goes to a new lone item, or else to a game newly played, or else stays."""
        before, last_played = self._built, self._contents.last_played()
        menu = ColumnMenu(self._contents.columns, self._contents.lone_item(), self._prefs)
        menu.go_to(last_played)
        if before and last_played == self._last_played:
            menu.go_to(before.chosen.label)
        if menu.lone and not (before and before.lone and before.lone.blurb == menu.lone.blurb):
            menu.go_to(menu.lone.label)
        self._built, self._last_played = menu, last_played
        return menu

    def _daily_news(self) -> DailyNews | None:
        """While the daily run is highlighted."""
        mode = MODES.get(self._menu.chosen.game)
        return self._news_on(today()) if mode and mode.dated else None

    def _logo_scale(self, canvas: Canvas, least_lines: int) -> int:
        return 2 if canvas.width > 2 * LOGO_WIDTH + 4 and canvas.height >= least_lines else 1

    def _draw_logo(self, canvas: Canvas, top: int, scale: int) -> None:
        """It covers the whole canvas, so it comes first."""
        canvas.paste(_logo(canvas.width, canvas.height, canvas.look, top, scale))

    def _draw_lines(self, canvas: Canvas, y: int, gap: int) -> None:
        """What the highlighted item is, and after `gap` blank lines what to do next."""
        if news := self._daily_news():
            draw_daily_lines(canvas, y, gap, news)
            return
        centre_phrase(
            canvas, y, [(self._menu.chosen.blurb, Style(canvas.theme.text))], canvas.width
        )
        if suggestion := self._suggestion_on(today()):
            self._draw_suggestion(canvas, y + 1 + gap, suggestion)

    def _draw_suggestion(self, canvas: Canvas, y: int, suggestion: Suggestion) -> None:
        theme, key = canvas.theme, self._menu.keys.get(suggestion.label, "")
        words = clip(suggestion.words, canvas.width - len("Next:   K"))
        phrase = [("Next: ", Style(theme.muted)), (words, Style(theme.gold))]
        if key:
            phrase.append((f"  {key_label(key)}", Style(theme.accent, bold=True)))
        area = centre_phrase(canvas, y, phrase, canvas.width)
        if key:
            canvas.hotspot(area, Key(key))


class StartScreen(StartMenu):
    """The start screen of a game on one's own machine."""

    def draw(self, canvas: Canvas) -> None:
        menu, scale = self._menu, self._logo_scale(canvas, least_lines=32)
        logo_lines = (LOGO_HEIGHT + 1) * scale
        spare = canvas.height - logo_lines - _ABOVE_ITEMS - _BELOW_ITEMS
        rows = min(menu.longest, spare)
        logo_top = (spare - rows + 1) // 2
        self._draw_logo(canvas, logo_top, scale)
        top = logo_top + logo_lines
        if menu.lone:
            area = Rect((canvas.width - USUAL_WIDTH) // 2, top, USUAL_WIDTH, 1)
            menu.draw_item(canvas, area, menu.lone)
        menu.draw(canvas, top + 2, rows)
        below = top + _ABOVE_ITEMS + rows
        self._draw_lines(canvas, below + 1, gap=1)
        self._footer.draw(canvas, below + _BELOW_ITEMS - 1)


@lru_cache(maxsize=1)
def _logo(columns: int, lines: int, look: Look, top: int, scale: int) -> Canvas:
    canvas = Canvas(columns, lines, look)
    draw_logo(canvas, top, scale)
    return canvas
