"""A line of text that is typed or pasted."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key, Paste
from termbreak.display.style import Style
from termbreak.display.text import clip, printable, width

_CHARACTERS_A_CELL = 4  # accents take no cell, but they are not endless


class TextField:
    """It starts with a text on offer, which the first letter replaces."""

    def __init__(self, offer: str, cells: int) -> None:
        self.text = offer
        self.edited = False
        self._cells = cells

    def handle(self, event: Event) -> None:
        match event:
            case Key("backspace"):
                self.text, self.edited = self.text[:-1], True
            case Key(text=text, repeat=False) | Paste(text):
                for char in printable(text):
                    self._add(char)

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        theme = canvas.theme
        style = Style(theme.bright, bold=True) if self.edited else theme.chip(theme.accent)
        end = canvas.text(x, y, clip(self.text, self._cells), style)
        canvas.text(end, y, "_" * (x + self._cells - end), Style(theme.faint))

    def _add(self, char: str) -> None:
        longer = (self.text if self.edited else "") + char
        fits = width(longer) <= self._cells and len(longer) <= _CHARACTERS_A_CELL * self._cells
        if fits and longer != " ":
            self.text, self.edited = longer, True
