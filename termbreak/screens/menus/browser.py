"""A list that typing narrows, with room beside it for what the cursor is on."""

from collections.abc import Sequence
from textwrap import wrap

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, to_ascii
from termbreak.screens.field import preview
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel
from termbreak.screens.widgets.text_field import TextField

COLUMNS, LINES = 66, 17
LIST_COLUMNS = COLUMNS - preview.WIDTH - 1
_ROWS = LINES - 1  # a blank line parts the list from the filter
_PROMPT = "Find "


class Browser(Screen):
    """A list that typing narrows. An `index` counts all the labels, shown or not."""

    overlay = True
    _action = ""  # what Enter does

    def __init__(self, title: str) -> None:
        self._title = title
        self._list([], 0)

    @property
    def index(self) -> int | None:
        """Of the label under the cursor; None if none matches."""
        return self._shown[self._menu.index] if self._shown else None

    def handle(self, event: Event) -> Move:
        key, typed = event.name if isinstance(event, Key) else "", self._filter.text
        if key == "escape":
            if not typed:
                return self._back()
            self._list(self._labels, self.index or 0)
            return None
        if key == "ctrl-e" and self.index is not None:
            return self._edit_copy(self.index)
        # These act on the list, as in every menu, unless a name is being typed.
        for_filter = typed and key in ("space", "home", "end")
        if not for_filter and self._menu.handle(event) is not None:
            return self._open(self._shown[self._menu.index])
        self._filter.handle(event)
        if self._filter.text != typed:
            self._narrow()
        return None

    def draw(self, canvas: Canvas) -> None:
        menu, muted = self._menu, Style(canvas.theme.muted)
        title = clip(self._title, 40)
        if self._labels:
            title += f" · {min(menu.index + 1, menu.count)}/{menu.count}"
        inside = draw_panel(canvas, title, COLUMNS, LINES + 1, self._hints())
        for y, place in enumerate(menu.visible(_ROWS), inside.y):
            row = Rect(inside.x - 1, y, LIST_COLUMNS + 1, 1)
            self._draw_row(canvas, row, place, self._shown[place])
        if self.index is None:
            self._draw_empty(canvas, inside)
        else:
            self._draw_detail(canvas, inside.x + LIST_COLUMNS + 1, inside.y, self.index)
        x, y = inside.x + 1, inside.y + LINES
        if self._filter.text:
            self._filter.draw(canvas, canvas.text(x, y, _PROMPT, muted), y)
        else:
            canvas.text(x, y, clip(self._tip(), COLUMNS - 1), muted)

    def _list(self, labels: Sequence[str], index: int) -> None:
        """Show all of these, with the cursor on one."""
        self._labels = labels
        self._shown: Sequence[int] = range(len(labels))
        self._menu = Menu(len(labels), index)
        self._filter = TextField("", LIST_COLUMNS - len(_PROMPT) - 2, long=True)

    def _narrow(self) -> None:
        """The cursor goes to the first label that starts with the text, if one does."""
        wanted = self._filter.text.casefold()
        if not wanted:
            self._list(self._labels, self.index or 0)
            return
        self._shown = [index for index, it in enumerate(self._labels) if _has(it, wanted)]
        starts = [self._labels[it].casefold().lstrip().startswith(wanted) for it in self._shown]
        self._menu = Menu(len(self._shown), starts.index(True) if any(starts) else 0)

    def _hints(self) -> list[Hint]:
        pages = [("pageup", "prev"), ("pagedown", "next")] if self._menu.count > _ROWS else []
        leave = ("escape", "clear") if self._filter.text else BACK
        return [("enter", self._action), ("ctrl-e", "edit a copy")] * bool(self._shown) + [
            *pages,
            leave,
        ]

    def _tip(self) -> str:
        return "Type to find"

    def _draw_empty(self, canvas: Canvas, area: Rect) -> None:
        canvas.text(area.x + 1, area.y, "Nothing matches", Style(canvas.theme.muted))

    def _back(self) -> Move:
        return Pop()

    def _open(self, index: int) -> Move:
        raise NotImplementedError

    def _edit_copy(self, index: int) -> Move:
        raise NotImplementedError

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, index: int) -> None:
        """`place` is its number in the menu."""
        raise NotImplementedError

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        raise NotImplementedError


def draw_caption(canvas: Canvas, x: int, y: int, name: str, author: str, facts: str) -> None:
    """Under the preview whose corner is at `x`, `y`."""
    theme = canvas.theme
    lines = [(name, Style(theme.bright, bold=True)), (facts, Style(theme.muted))]
    if author:
        lines.insert(1, (f"by {author}", Style(theme.text)))
    for line_y, (text, style) in enumerate(lines, y + preview.HEIGHT):
        canvas.text(x + 1, line_y, clip(text, preview.WIDTH - 2), style)


def draw_problem(canvas: Canvas, x: int, y: int, problem: str) -> None:
    """Its first line, in the place of a preview."""
    lines = wrap(problem.partition("\n")[0], preview.WIDTH - 2, max_lines=LINES - 1)
    for line_y, line in enumerate(lines, y + 1):
        canvas.text(x + 1, line_y, clip(line, preview.WIDTH - 2), Style(canvas.theme.bad))


def _has(label: str, wanted: str) -> bool:
    """Accents need not be typed."""
    label = label.casefold()
    return wanted in label or (not label.isascii() and wanted in to_ascii(label))
