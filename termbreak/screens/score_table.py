"""The high-score panel."""

from termbreak.breakout.modes import mode_title
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.field_view import points
from termbreak.screens.prefs import Prefs
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.viewer import Viewer
from termbreak.screens.widgets import BACK, Menu, Notice, draw_panel
from termbreak.storage.files import StorageError
from termbreak.storage.replays import ReplayShelf, read_replay
from termbreak.storage.scores import TOP, ScoreBook, ScoreEntry, Scores, Table, table_order


def table_title(table: Table) -> str:
    return f"{mode_title(table[0])} · {table[1].capitalize()}"


class ScorePanel(Screen):
    overlay = True

    def __init__(
        self, prefs: Prefs, book: ScoreBook, shelf: ReplayShelf, table: Table | None
    ) -> None:
        self._prefs = prefs
        self._shelf = shelf
        try:
            scores = book.read()
        except StorageError as error:
            scores = Scores([], [str(error)])
        self._problems = [
            problem.replace(str(book.path), book.path.name) for problem in scores.problems
        ]
        table = table or (scores.entries[-1].table if scores.entries else ("classic", "medium"))
        self._tops: dict[Table, list[ScoreEntry]] = {table: []} | scores.tables()
        self._tables = sorted(self._tops, key=table_order)
        self._show(self._tables.index(table))

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and not event.repeat:
            if event.name in ("escape", "q") or self._prefs.action(event.name) == "scores":
                return Pop()
            if event.name in ("left", "right", "tab"):
                self._show((self._page + (-1 if event.name == "left" else 1)) % len(self._tables))
            elif event.name == "enter" and not self._top:
                return Pop()
        chosen = self._menu.handle(event)
        return None if chosen is None else self._watch(self._top[chosen])

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints = [("enter", "watch replay")] * bool(self._top) + [BACK]
        inside = draw_panel(canvas, "High Scores", 60, TOP + 2 + bool(self._problems), hints)
        title = clip(table_title(self._tables[self._page]), 40)
        canvas.centre(inside.y, title, Style(theme.bright, bold=True))
        if len(self._tables) > 1:
            count = f"{self._page + 1}/{len(self._tables)} →"
            for x, label, key in (
                (inside.x, "←  ", "left"),
                (inside.x + 60 - len(count), count, "right"),
            ):
                canvas.text(x, inside.y, label, Style(theme.accent))
                canvas.hotspot(Rect(x, inside.y, len(label), 1), Key(key))
        for index, entry in enumerate(self._top):
            label = f"{index + 1:>2}  {points(entry.score, canvas.look):>9}  {entry.name}"
            row = inside._replace(y=inside.y + 2 + index, height=1)
            self._menu.draw_item(canvas, row, index, label, entry.date[:10])
        for place in range(len(self._top) + 1, TOP + 1):
            canvas.text(inside.x + 2, inside.y + 1 + place, f"{place:>2}", Style(theme.faint))
        if not self._top:
            canvas.centre(
                inside.y + 6, "No scores yet. Yours will be the first.", Style(theme.muted)
            )
        if self._problems:
            more = f" (+{len(self._problems) - 1} more)" * (len(self._problems) > 1)
            line = clip(self._problems[0], 60 - len(more)) + more
            canvas.text(inside.x, inside.y + TOP + 2, line, Style(theme.warn))

    def _show(self, page: int) -> None:
        self._page = page
        self._top: list[ScoreEntry] = self._tops[self._tables[page]]
        self._menu = Menu(len(self._top))

    def _watch(self, entry: ScoreEntry) -> Move:
        path = self._shelf.path_of(entry)
        if path not in self._shelf.paths():
            return Push(Notice("No replay", "There is no replay of this game."))
        try:
            return Push(Viewer(read_replay(path)))
        except StorageError as error:
            return Push(Notice("No replay", str(error)))
