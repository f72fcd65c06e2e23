"""A menu in columns side by side, which take their size from what is in them."""

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.menus.items import Column, MenuItem, keys_of
from termbreak.screens.widgets.hints import key_label
from termbreak.screens.widgets.menu import Menu
from termbreak.session.prefs import Prefs

USUAL_WIDTH = 20  # of a column
_AROUND_LABEL = 6  # cells, with the key
_GAP = 2


class ColumnMenu:
    """The columns, a lone item that may stand above them, and one cursor over them all."""

    def __init__(self, columns: list[Column], lone: MenuItem | None, prefs: Prefs) -> None:
        self.lone = lone
        self.items = [*filter(None, [lone]), *(item for it in columns for item in it.items)]
        self.keys = keys_of(self.items, prefs)
        self.longest = max(len(column.items) for column in columns)
        self._columns = columns
        self._menu = Menu(len(self.items))

    @property
    def chosen(self) -> MenuItem:
        return self.items[self._menu.index]

    def go_to(self, label: str) -> None:
        """The cursor stays where it is if there is no such item."""
        labels = [item.label for item in self.items]
        if label in labels:
            self._menu.index = labels.index(label)

    def handle(self, event: Event) -> MenuItem | None:
        """The item that this event chooses, if it does."""
        if isinstance(event, Key):
            if event.name in ("left", "right", "tab"):
                self._cross(-1 if event.name == "left" else 1)
            for item in self.items:
                if self.keys.get(item.label) == event.name and not event.repeat:
                    if item.game:
                        self.go_to(item.label)
                    return item
        return None if self._menu.handle(event) is None else self.chosen

    def draw(self, canvas: Canvas, top: int, rows: int) -> Rect:
        """The headings are on line `top`. Returns what the columns cover."""
        widths = self._widths(canvas.width)
        span = sum(widths) + _GAP * (len(widths) - 1)
        left = x = (canvas.width - span) // 2
        for column, cells in zip(self._columns, widths, strict=True):
            self._draw_column(canvas, Rect(x, top, cells, rows + 1), column)
            x += cells + _GAP
        return Rect(left, top, span, rows + 1)

    def draw_item(self, canvas: Canvas, area: Rect, item: MenuItem, quiet: bool = False) -> None:
        key = key_label(self.keys.get(item.label, ""))
        self._menu.draw_item(canvas, area, self.items.index(item), item.label, key, quiet)

    def _widths(self, room: int) -> list[int]:
        """Alike if there is room, and otherwise each with an equal share of what is spare."""
        room -= _GAP * (len(self._columns) - 1)
        needed = [
            _AROUND_LABEL + max(width(item.label) for item in it.items) for it in self._columns
        ]
        roomy = [max(cells, USUAL_WIDTH) for cells in needed]
        if sum(roomy) <= room:
            return roomy
        share = max(room - 2 - sum(needed), 0) // len(needed)
        return [cells + share for cells in needed]

    def _draw_column(self, canvas: Canvas, area: Rect, column: Column) -> None:
        """One without a heading is dimmer, so that the games stand out. A long one scrolls."""
        theme, rows, items = canvas.theme, area.height - 1, column.items
        canvas.text(area.x + 2, area.y, "─" * (area.width - 4), Style(theme.faint))
        if column.heading:
            heading = clip(f"{column.heading} ", area.width - 4)
            canvas.text(area.x + 2, area.y, heading, Style(theme.bright, bold=True))
        first = max(items.index(self.chosen) - rows + 1, 0) if self.chosen in items else 0
        for y, item in enumerate(items[first : first + rows], area.y + 1):
            self.draw_item(canvas, area._replace(y=y, height=1), item, quiet=not column.heading)
        if first + rows < len(items):
            canvas.centre(area.y + area.height, "↓", Style(theme.muted), area)

    def _cross(self, step: int) -> None:
        """To the same row of the next column. The lone item stands over the middle one."""
        place, row = len(self._columns) // 2, 0
        for index, column in enumerate(self._columns):
            if self.chosen in column.items:
                place, row = index, column.items.index(self.chosen)
        items = self._columns[(place + step) % len(self._columns)].items
        self.go_to(items[min(row, len(items) - 1)].label)
