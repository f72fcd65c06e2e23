"""The high-score panel."""

from collections.abc import Callable

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.field.hud.captions import points
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.prefs import Prefs
from termbreak.storage.scores.report import right_aligned, time_of
from termbreak.storage.scores.tables import TOP, ScoreEntry, Scores, Table
from termbreak.storage.scores.titles import DIFFICULTY_CELLS, titles

COLUMNS = 66


class ScorePanel(Screen):
    """The tables, one to a page. A row can be watched or raced."""

    overlay = True

    def __init__(
        self,
        prefs: Prefs,
        scores: Scores,
        first: Table,
        watch: Callable[[ScoreEntry], Move],
        race: Callable[[ScoreEntry], Move],
    ) -> None:
        self._prefs = prefs
        self._scores = scores
        self._problems = scores.problems
        self._watch, self._race = watch, race
        first = scores.table_for(first)
        self._tables = sorted({first, *scores.tables}, key=Table.order)
        pages = len(self._tables)
        between_arrows = COLUMNS - 2 * len(f" {pages}/{pages} →")
        self._titles = titles(self._tables, between_arrows - len(" · ") - DIFFICULTY_CELLS)
        self._show(self._tables.index(first))

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            if event.name in ("escape", "q") or self._prefs.action(event.name) == "scores":
                return Pop()
            if event.name in ("left", "right", "tab"):
                self._show((self._page + (-1 if event.name == "left" else 1)) % len(self._tables))
            elif event.name == "enter" and not self._top:
                return Pop()
            elif event.name == "r" and self._top:
                return self._race(self._top[self._menu.index])
        chosen = self._menu.handle(event)
        return None if chosen is None else self._watch(self._top[chosen])

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints = [("enter", "watch replay"), ("r", "race it")] * bool(self._top) + [BACK]
        inside = draw_panel(canvas, "High Scores", COLUMNS, TOP + 2 + bool(self._problems), hints)
        table = self._tables[self._page]
        title = f"{self._titles[table]} · {clip(table.difficulty.capitalize(), DIFFICULTY_CELLS)}"
        canvas.centre(inside.y, title, Style(theme.bright, bold=True))
        if len(self._tables) > 1:
            count = f"{self._page + 1}/{len(self._tables)} →"
            for x, label, key in (
                (inside.x, "←  ", "left"),
                (inside.x + COLUMNS - len(count), count, "right"),
            ):
                canvas.text(x, inside.y, label, Style(theme.accent))
                canvas.hotspot(Rect(x, inside.y, len(label), 1), Key(key))
        scores = right_aligned([points(entry.score, canvas.look) for entry in self._top], 9)
        times = right_aligned([time_of(entry) for entry in self._top], 6)
        for index, entry in enumerate(self._top):
            label = f"{index + 1:>2}  {scores[index]}  {entry.name}"
            row = inside._replace(y=inside.y + 2 + index, height=1)
            note = f"{'assisted' * entry.assisted} {times[index]}  {entry.date[:10]}"
            self._menu.draw_item(canvas, row, index, label, note.lstrip())
        for place in range(len(self._top) + 1, TOP + 1):
            canvas.text(inside.x + 2, inside.y + 1 + place, f"{place:>2}", Style(theme.faint))
        if not self._top:
            canvas.centre(
                inside.y + 6, "No scores yet. Yours will be the first.", Style(theme.muted)
            )
        if self._problems:
            others = len(self._problems) + self._scores.more_problems - 1
            more = f" (+{others} more)" if others else ""
            line = clip(self._problems[0], COLUMNS - len(more)) + more
            canvas.text(inside.x, inside.y + TOP + 2, line, Style(theme.warn))

    def _show(self, page: int) -> None:
        self._page = page
        self._top: list[ScoreEntry] = self._scores.top(self._tables[page])
        self._menu = Menu(len(self._top))
