"""The panel of news: runs that wait to be raced, and who has passed the player."""

from collections.abc import Callable

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, ordinal, width
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import Hint
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.arcade.login_news import News, Passed
from termbreak.session.arcade.run_exchange import RunToRace
from termbreak.storage.scores.tables import Table

COLUMNS = 62
MOST_RUNS, MOST_PASSED = 5, 5  # that show at once
_TABLE_CELLS = 26


def table_title(table: Table) -> str:
    if table.day:
        return f"Daily {table.day} · {table.difficulty.capitalize()}"
    return table.caption


class NewsPanel(Screen):
    """The runs are a menu, and the tables in which the player has fallen are listed beneath."""

    overlay = True

    def __init__(
        self,
        title: str,
        news: News,
        race: Callable[[RunToRace], Move],
        discard: Callable[[RunToRace], None],
    ) -> None:
        self._title = title
        self._runs, self._passed = list(news.runs), news.passed
        self._race, self._discard = race, discard
        self._menu = Menu(len(self._runs))

    def handle(self, event: Event) -> Move:
        key = event.name if isinstance(event, Key) and not event.repeat else None
        if key in ("escape", "q") or (key == "enter" and not self._runs):
            return Pop()
        if not self._runs:
            return None
        if key == "delete":
            self._discard(self._runs.pop(self._menu.index))
            self._menu = Menu(len(self._runs))
            return None if self._runs or self._passed else Pop()
        chosen = self._menu.index if key == "r" else self._menu.handle(event)
        return None if chosen is None else self._race(self._runs[chosen])

    def draw(self, canvas: Canvas) -> None:
        hints: list[Hint] = [("enter", "OK")]
        if self._runs:
            hints = [("enter", "race it"), ("delete", "discard"), ("escape", "later")]
        parts = [min(len(self._runs), MOST_RUNS), min(len(self._passed), MOST_PASSED)]
        run_lines, passed_lines = (rows + 2 if rows else 0 for rows in parts)
        inside = draw_panel(canvas, self._title, COLUMNS, run_lines + passed_lines - 1, hints)
        if self._runs:
            self._draw_runs(canvas, inside._replace(height=1))
        if self._passed:
            self._draw_passed(canvas, inside.x, inside.y + run_lines)

    def _draw_runs(self, canvas: Canvas, heading: Rect) -> None:
        _draw_heading(
            canvas, heading.x, heading.y, "Sent for you to race", len(self._runs), MOST_RUNS
        )
        for y, index in enumerate(self._menu.visible(MOST_RUNS), heading.y + 1):
            summary = self._runs[index].summary
            label = f"{summary.name}: {summary.score:,} points"
            note = clip(table_title(summary.table), _TABLE_CELLS)
            self._menu.draw_item(canvas, heading._replace(y=y), index, label, note)

    def _draw_passed(self, canvas: Canvas, x: int, top: int) -> None:
        theme = canvas.theme
        _draw_heading(canvas, x, top, "Now ahead of you", len(self._passed), MOST_PASSED)
        for y, passed in enumerate(self._passed[:MOST_PASSED], top + 1):
            title = clip(table_title(passed.table), _TABLE_CELLS)
            note = f"{title}, you are {ordinal(passed.number)}"
            room = COLUMNS - 6 - width(note)
            canvas.text(x + 2, y, _who(passed, room), Style(theme.text))
            canvas.text(x + COLUMNS - 2 - width(note), y, note, Style(theme.muted))


def _draw_heading(canvas: Canvas, x: int, y: int, words: str, rows: int, most: int) -> None:
    x = canvas.text(x, y, words, Style(canvas.theme.gold, bold=True))
    if rows > most:
        canvas.text(x + 2, y, f"{most} of {rows}", Style(canvas.theme.muted))


def _who(passed: Passed, cells: int) -> str:
    """As many names as fit."""
    names = passed.names
    for shown in range(len(names), 0, -1):
        text = ", ".join(names[:shown]) + f" +{len(names) - shown}" * (shown < len(names))
        if width(text) <= cells or shown == 1:
            return clip(text, cells)
    return f"{passed.places_lost:,} more"
