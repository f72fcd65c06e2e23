"""The record page: its tabs, and scrolling within one."""

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.panels.record.tabs import TABS
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.session.feats.record import PlayerRecord
from termbreak.session.feats.report import counts

WIDEST, TALLEST = 96, 26  # inside the panel
_NUMBERS = [str(number) for number in range(1, len(TABS) + 1)]


class RecordPage(Screen):
    """A player's feats, fusions, kits, totals and recent scores, a tab for each."""

    overlay = True

    def __init__(self, record: PlayerRecord, whose: str = "") -> None:
        self._title = f"Record of {whose}" if whose else "Record"
        self._record = record
        self._tab = 0
        self._top = 0  # the first line that is shown
        self._room = self._last_top = 0  # as they were last drawn

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "enter" | "q", repeat=False):
                return Pop()
            case Key("left" | "right" | "tab" as name, repeat=False):
                self._tab, self._top = (self._tab + (-1 if name == "left" else 1)) % len(TABS), 0
            case Key(name) if name in _NUMBERS:
                self._tab, self._top = _NUMBERS.index(name), 0
            case Key(name):
                page, all_of_it = self._room - 1, self._last_top
                down = {"down": 1, "pagedown": page, "space": page, "end": all_of_it}
                up = {"up": 1, "pageup": page, "home": all_of_it}
                top = self._top + down.get(name, 0) - up.get(name, 0)
                self._top = max(min(top, self._last_top), 0)
        return None

    def draw(self, canvas: Canvas) -> None:
        columns = max(min(canvas.width - 8, WIDEST), MOST_COLUMNS)
        height = min(lines_inside(canvas), TALLEST)
        lines = [*TABS.values()][self._tab](self._record, columns, canvas.look)
        self._room = height - 1
        self._last_top = max(len(lines) - self._room, 0)
        self._top = min(self._top, self._last_top)
        hints = [("right", "next tab"), *[("down", "scroll")] * bool(self._last_top), BACK]
        inside = draw_panel(canvas, self._title, columns, height, hints)
        self._draw_tabs(canvas, inside.x, inside.y - 1, columns)
        body = Rect(inside.x, inside.y + 1, columns, self._room)
        for y, line in enumerate(lines[self._top : self._top + self._room], body.y):
            for x, text, style in line:
                canvas.text(body.x + x, y, text, style)
        if self._last_top:
            self._draw_scroll_bar(canvas, body, len(lines))

    def _draw_tabs(self, canvas: Canvas, x: int, y: int, columns: int) -> None:
        theme, count = canvas.theme, counts(self._record)
        canvas.text(x, y + 1, "─" * columns, Style(theme.faint))
        for tab, title in enumerate(TABS):
            label = f" {title} {count[title]} " if title in count else f" {title} "
            style = theme.chip(theme.accent) if tab == self._tab else Style(theme.muted)
            canvas.hotspot(Rect(x, y, len(label), 1), Key(_NUMBERS[tab]))
            x = canvas.text(x, y, label, style) + 2

    def _draw_scroll_bar(self, canvas: Canvas, body: Rect, lines: int) -> None:
        length = max(body.height * body.height // lines, 1)
        start = round((body.height - length) * self._top / self._last_top)
        thumb = "┃" if canvas.look.unicode else "#"
        for y in range(body.y + start, body.y + start + length):
            canvas.text(body.x + body.width + 1, y, thumb, Style(canvas.theme.faint))
