"""The high-score panel."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.last_result import LastResult
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.display.theme import Theme
from termbreak.screens.field.hud.captions import points
from termbreak.screens.panels.place_line import place_line
from termbreak.screens.panels.run_story import build_names
from termbreak.screens.panels.table_choice import LEAP, TableChoice
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.difficulty_tabs import DIFFICULTY_KEYS
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel, lines_inside
from termbreak.screens.widgets.spans import Line, draw_line, flow
from termbreak.session.play.games import today
from termbreak.session.prefs import Prefs
from termbreak.storage.scores.pages import Pages
from termbreak.storage.scores.report import level_of, right_aligned, time_of
from termbreak.storage.scores.tables import TOP, ScoreEntry, Table
from termbreak.storage.scores.titles import DIFFICULTY_CELLS, titles
from termbreak.storage.scores.top_tens import table_among

COLUMNS = 66
_ABOVE_ROWS = 4  # lines: the modes, a gap, the title and the headings
USUAL_BUILD_LINES = 3  # with the gap above them; the panel is placed to have room for these


class RowSending(NamedTuple):
    """In an arcade, the way to send a run of one's own for someone to race."""

    player: str  # the mark of one's own rows
    send: Callable[[ScoreEntry], Move]


class ScorePanel(Screen):
    """The tables by mode, each over one's own place. A row can be watched or raced."""

    overlay = True

    def __init__(
        self,
        prefs: Prefs,
        pages: Pages,
        first: Table,
        watch: Callable[[ScoreEntry], Move],
        race: Callable[[ScoreEntry], Move],
        sending: RowSending | None = None,
    ) -> None:
        self._prefs = prefs
        self._pages = pages
        self._watch, self._race = watch, race
        self._sending = sending
        self._today = today()
        self._choice = TableChoice(pages.tables, table_among(pages.tables, first), self._today)
        self._titles = LastResult(_titles)
        self._has_places = False  # once true it stays so, and the panel keeps its height
        self._show()

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            if event.name in ("escape", "q") or self._prefs.action(event.name) == "scores":
                return Pop()
            if event.name == "enter" and not self._top:
                return Pop()
            if event.name == "r" and self._top:
                return self._race(self._top[self._menu.index])
            if event.name == "s" and self._sending and self._can_send():
                return self._sending.send(self._top[self._menu.index])
        if isinstance(event, Key) and self._turn(event.name):
            self._show()
            return None
        chosen = self._menu.handle(event)
        return None if chosen is None else self._watch(self._top[chosen])

    def draw(self, canvas: Canvas) -> None:
        theme, problem = canvas.theme, self._pages.problem
        above_builds = _ABOVE_ROWS + TOP + self._has_places
        lines = above_builds + bool(problem)
        room = lines_inside(canvas) - lines - 1
        builds = [_build_lines(build, theme, room) for build in self._builds]
        added = max((len(it) + 1 for it in builds if it), default=0)
        below = max(min(USUAL_BUILD_LINES, room + 1) - added, 0)
        inside = draw_panel(canvas, "High Scores", COLUMNS, lines + added, self._hints(), below)
        self._draw_modes(canvas, inside)
        self._draw_title(canvas, inside._replace(y=inside.y + 2))
        y = inside.y + _ABOVE_ROWS
        self._draw_rows(canvas, inside._replace(y=y, height=1))
        for place in range(len(self._top) + 1, TOP + 1):
            canvas.text(inside.x + 2, y + place - 1, f"{place:>2}", Style(theme.faint))
        if not self._top:
            canvas.centre(y + 4, self._why_empty(), Style(theme.muted))
        self._draw_own_place(canvas, y + TOP)
        y = inside.y + above_builds
        for build_y, build in enumerate(builds[self._menu.index] if builds else (), y + 1):
            draw_line(canvas, inside.x + 2, build_y, build, COLUMNS - 2)
        if problem:
            more = f" (+{others} more)" if (others := self._pages.more_problems) else ""
            line = clip(problem, COLUMNS - len(more)) + more
            canvas.text(inside.x, y + added, line, Style(theme.warn))

    def _turn(self, key: str) -> bool:
        """Returns whether it is a key that chooses a table."""
        choice = self._choice
        if key in ("left", "right"):
            choice.step(-1 if key == "left" else 1)
        elif key in ("pageup", "pagedown"):
            choice.leap(-1 if key == "pageup" else 1)
        elif key == "tab":
            choice.next_group()
        elif key in choice.groups:  # a click on its tab
            choice.choose_group(key)
        elif key in DIFFICULTY_KEYS:
            choice.choose_difficulty(DIFFICULTY_KEYS[key])
        else:
            return False
        return True

    def _can_send(self) -> bool:
        player = self._top[self._menu.index].player if self._top else ""
        return bool(self._sending and player == self._sending.player)

    def _hints(self) -> list[Hint]:
        hints = [("tab", "mode")] * (len(self._choice.groups) > 1)
        if self._choice.table.day:
            hints.append((f"1-{len(DIFFICULTY_KEYS)}", "difficulty"))
        if self._can_send():
            hints.append(("s", "send"))
        elif len(self._choice.tables) > LEAP:
            hints.append(("pagedown", "skip"))
        return [*hints, *[("enter", "watch"), ("r", "race")] * bool(self._top), BACK]

    def _why_empty(self) -> str:
        past = self._choice.table.day not in ("", self._today)
        return "Nobody played it." if past else "No scores yet. Yours will be the first."

    def _draw_modes(self, canvas: Canvas, area: Rect) -> None:
        groups, theme = self._choice.groups, canvas.theme
        x = area.x + (area.width - sum(len(group) + 2 for group in groups)) // 2
        for group in groups:
            label, style = f" {group} ", Style(theme.muted)
            if group == self._choice.group:
                label, style = f"[{group}]", Style(theme.accent, bold=True)
            canvas.hotspot(Rect(x, area.y, len(label), 1), Key(group))
            x = canvas.text(x, area.y, label, style)

    def _draw_title(self, canvas: Canvas, area: Rect) -> None:
        table, tables = self._choice.table, self._choice.tables
        difficulty = clip(table.difficulty.capitalize(), DIFFICULTY_CELLS)
        title = f"{self._titles(tables)[table]} · {difficulty}"
        title += " · today" * (table.day == self._today)
        canvas.centre(area.y, title, Style(canvas.theme.bright, bold=True))
        if len(tables) > 1:
            count = f"{self._choice.index + 1}/{len(tables)} →"
            for x, label, key in (
                (area.x, "←  ", "left"),
                (area.x + COLUMNS - len(count), count, "right"),
            ):
                canvas.text(x, area.y, label, Style(canvas.theme.accent))
                canvas.hotspot(Rect(x, area.y, len(label), 1), Key(key))

    def _draw_own_place(self, canvas: Canvas, y: int) -> None:
        theme, (_, players, own) = canvas.theme, self._page
        if own:
            opening = f"Your {points(own.best.score, canvas.look)} is"
            line = place_line(opening, own, canvas.look, COLUMNS)
            canvas.centre(y, line, Style(theme.accent, bold=True))
        elif players:
            count = f"{players:,} {'player' if players == 1 else 'players'}"
            line = f"{count}. You have no score here yet"
            canvas.centre(y, line, Style(theme.muted))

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

    def _show(self) -> None:
        self._page = self._pages.page(self._choice.table)
        self._has_places |= self._page.players > 0
        self._top: list[ScoreEntry] = self._page.top
        self._builds = [entry.run.build for entry in self._top]
        self._menu = Menu(len(self._top))


def _titles(tables: list[Table]) -> dict[Table, str]:
    between_arrows = COLUMNS - 2 * len(f" {len(tables)}/{len(tables)} →")
    return titles(tables, between_arrows - len(" · ") - DIFFICULTY_CELLS)


@lru_cache(maxsize=TOP)
def _build_lines(build: Build, theme: Theme, most_lines: int) -> list[Line]:
    return flow(build_names(build, theme), COLUMNS - 2, Style(theme.muted), most_lines)
