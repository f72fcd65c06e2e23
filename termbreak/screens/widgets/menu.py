"""A list to choose from."""

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.display.text import clip, width

PAGE = 10  # items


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
            case Key("pageup"):
                self.index = max(self.index - PAGE, 0)
            case Key("pagedown"):
                self.index = min(self.index + PAGE, self.count - 1)
            case Key("home" | "end" as name):
                self.index = 0 if name == "home" else self.count - 1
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

    def draw_item(
        self, canvas: Canvas, area: Rect, item: int, label: str, note: str = "", quiet: bool = False
    ) -> None:
        """One row, with `note` at its right end. A `quiet` one is dimmer."""
        theme = canvas.theme
        chosen = item == self.index
        style = theme.chip(theme.accent) if chosen else Style(theme.muted if quiet else theme.text)
        note = clip(note, area.width - 6)
        label = clip(label, area.width - 4 - (width(note) + 1 if note else 0))
        padding = " " * (area.width - 2 - width(label))
        canvas.text(area.x, area.y, f"{'▸' if chosen else ' '} {label}{padding}", style)
        note_x = area.x + area.width - 2 - width(note)
        canvas.text(note_x, area.y, note, style if chosen else Style(theme.muted))
        canvas.hotspot(area, item)
