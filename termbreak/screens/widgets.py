"""The parts that screens share: the boxed panel, key hints, bars and menus."""

from collections.abc import Sequence
from textwrap import wrap

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Colour, Style
from termbreak.display.text import clip, width
from termbreak.screens.screen import Move, Pop, Screen

Hint = tuple[str, str]  # a key's name, and what it does
BACK: Hint = ("escape", "back")
_KEY_LABELS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_LABELS |= {"pageup": "PgUp", "pagedown": "PgDn"}


def key_label(name: str) -> str:
    return _KEY_LABELS.get(name, name.capitalize())


def hints_width(hints: Sequence[Hint]) -> int:
    return sum(width(f"{key_label(key)} {action}  ") for key, action in hints) - 2


def draw_hints(
    canvas: Canvas, x: int, y: int, hints: Sequence[Hint], clickable: bool = True
) -> None:
    """A row of keys and what they do. A click on one presses it."""
    for key, action in hints:
        end = canvas.text(x, y, key_label(key), Style(canvas.theme.accent, bold=True))
        end = canvas.text(end, y, f" {action}", Style(canvas.theme.muted))
        if clickable:
            canvas.hotspot(Rect(x, y, end - x, 1), Key(key))
        x = end + 2


def centre_hints(canvas: Canvas, y: int, hints: Sequence[Hint], clickable: bool = True) -> None:
    draw_hints(canvas, (canvas.width - hints_width(hints)) // 2, y, hints, clickable)


def draw_box(canvas: Canvas, area: Rect, title: str, edge: Style) -> None:
    """A border just inside `area`, filled with the background of `edge` if it has one."""
    x, y, columns, lines = area
    if edge.bg is not None or canvas.theme.mono:
        canvas.fill(area, Style(bg=edge.bg))
    canvas.text(x, y, f"╭{'─' * (columns - 2)}╮", edge)
    canvas.text(x, y + lines - 1, f"╰{'─' * (columns - 2)}╯", edge)
    for row in range(y + 1, y + lines - 1):
        canvas.text(x, row, "│", edge)
        canvas.text(x + columns - 1, row, "│", edge)
    if title:
        label = f" {clip(title, columns - 6)} "
        canvas.text(x + 2, y, label, Style(canvas.theme.bright, bold=True))


def draw_panel(
    canvas: Canvas, title: str, columns: int, lines: int, hints: Sequence[Hint] = ()
) -> Rect:
    """The one boxed panel, centred. Returns its inside: `columns` (66 at most) by `lines` (18)."""
    columns = max(columns, hints_width(hints))
    area = canvas.middle(columns + 6, lines + (5 if hints else 4))
    draw_box(canvas, area, title, Style(canvas.theme.accent, canvas.theme.panel))
    centre_hints(canvas, area.y + area.height - 2, hints)
    return Rect(area.x + 3, area.y + 2, columns, lines)


def draw_bar(canvas: Canvas, x: int, y: int, cells: int, share: float, colour: Colour) -> int:
    """A thin gauge, empty only at zero. Returns the column after it."""
    full = min(cells, max(round(share * cells), share > 0))
    filled, empty = "━─" if canvas.look.unicode else "=-"
    x = canvas.text(x, y, filled * full, Style(colour))
    return canvas.text(x, y, empty * (cells - full), Style(canvas.theme.faint))


class Menu:
    """A cursor over `count` items, moved by the arrows and the mouse."""

    def __init__(self, count: int, index: int = 0) -> None:
        self.count = count
        self.index = index
        self._top = 0

    def handle(self, event: Event) -> int | None:
        """The index of the item that this event chooses, if it does."""
        if not self.count:
            return None
        match event:
            case Key("up" | "down" as name):
                self.index = (self.index + (1 if name == "down" else -1)) % self.count
            case Key("pageup" | "home" as name):
                self.index = max(self.index - 10, 0) if name == "pageup" else 0
            case Key("pagedown" | "end" as name):
                self.index = min(self.index + (10 if name != "end" else self.count), self.count - 1)
            case Key("enter" | "space", repeat=False):
                return self.index
            case Mouse(item=int(item)) if item < self.count:
                self.index = item
                return item if event.click else None
        return None

    def visible(self, lines: int) -> range:
        """The items to draw in `lines` rows, scrolled to keep the cursor among them."""
        self._top = min(max(self._top, self.index - lines + 1), self.index)
        return range(self._top, min(self._top + lines, self.count))

    def draw_item(self, canvas: Canvas, area: Rect, item: int, label: str, note: str = "") -> None:
        """One row, with `note` at its right end."""
        theme = canvas.theme
        chosen = item == self.index
        style = theme.chip(theme.accent) if chosen else Style(theme.text)
        label = clip(label, area.width - 4 - (width(note) + 1 if note else 0))
        padding = " " * (area.width - 2 - width(label))
        canvas.text(area.x, area.y, f"{'▸' if chosen else ' '} {label}{padding}", style)
        note_x = area.x + area.width - 2 - width(note)
        canvas.text(note_x, area.y, note, style if chosen else Style(theme.muted))
        canvas.hotspot(area, item)


class Notice(Screen):
    """A message that waits to be read."""

    overlay = True

    def __init__(self, title: str, message: str) -> None:
        self._title = title
        self._lines = [line for part in message.split("\n") for line in wrap(part, 60)][:16]

    def handle(self, event: Event) -> Move:
        return Pop() if isinstance(event, Key) and event.name in ("enter", "escape") else None

    def draw(self, canvas: Canvas) -> None:
        columns = min(max(map(width, [self._title, *self._lines])), 66)
        inside = draw_panel(canvas, self._title, columns, len(self._lines), [("enter", "OK")])
        for y, line in enumerate(self._lines, inside.y):
            canvas.text(inside.x, y, clip(line, columns), Style(canvas.theme.text))
