"""The high-score panel."""

from collections.abc import Callable
from functools import lru_cache

from termbreak.breakout.build import Build
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.display.theme import Theme
from termbreak.screens.field.hud.captions import points
from termbreak.screens.panels.run_story import build_names
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel, lines_inside
from termbreak.screens.widgets.spans import Line, draw_line, flow
from termbreak.session.prefs import Prefs
from termbreak.storage.scores.report import level_of, right_aligned, time_of
from termbreak.storage.scores.tables import TOP, ScoreEntry, Table
from termbreak.storage.scores.titles import DIFFICULTY_CELLS, titles
from termbreak.storage.scores.top_tens import Scores

COLUMNS = 66
USUAL_BUILD_LINES = 3  # with the gap above them; the panel is placed to have room for these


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
        lines = TOP + 2 + bool(self._problems)
        room = lines_inside(canvas) - lines - 1
        builds = [_build_lines(build, theme, room) for build in self._builds]
        added = max((len(it) + 1 for it in builds if it), default=0)
        below = max(USUAL_BUILD_LINES - added, 0)
        inside = draw_panel(canvas, "High Scores", COLUMNS, lines + added, hints, below)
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
        self._draw_rows(canvas, inside._replace(y=inside.y + 2, height=1))
        for y, build in enumerate(builds[self._menu.index] if builds else (), inside.y + TOP + 3):
            draw_line(canvas, inside.x + 2, y, build, COLUMNS - 2)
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
            canvas.text(inside.x, inside.y + TOP + 2 + added, line, Style(theme.warn))

    def _draw_rows(self, canvas: Canvas, first: Rect) -> None:
        scores = right_aligned([points(entry.score, canvas.look) for entry in self._top], 9)
        times = right_aligned([time_of(entry) for entry in self._top], 6)
        levels = right_aligned([level_of(entry) for entry in self._top])
        for index, entry in enumerate(self._top):
            label = f"{index + 1:>2}  {scores[index]}  {entry.name}"
            level = f"  {levels[index]}" if levels[index] else ""
            note = f"{'assisted' * entry.assisted}{level} {times[index]}  {entry.date[:10]:10}"
            row = first._replace(y=first.y + index)
            self._menu.draw_item(canvas, row, index, label, note.lstrip())
        if any(levels):
            headings = f"level {'time':>{len(times[0])}}  {'date':10}  "
            x = first.x + first.width - len(headings)
            canvas.text(x, first.y - 1, headings, Style(canvas.theme.muted))

    def _show(self, page: int) -> None:
        self._page = page
        self._top: list[ScoreEntry] = self._scores.top(self._tables[page])
        self._builds = [entry.run.build for entry in self._top]
        self._menu = Menu(len(self._top))


@lru_cache(maxsize=TOP)
def _build_lines(build: Build, theme: Theme, most_lines: int) -> list[Line]:
    return flow(build_names(build, theme), COLUMNS - 2, Style(theme.muted), most_lines)
