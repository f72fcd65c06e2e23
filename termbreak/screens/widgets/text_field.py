"""A line of text that is typed, pasted and edited."""

import re

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key, Paste
from termbreak.display.style import Style
from termbreak.display.text import TEXT_LIMIT, printable, to_ascii, width

_CHARACTERS_A_CELL = 4  # accents take no cell, but they are not endless
_CURSOR_KEYS = ("left", "right", "home", "end", "backspace", "delete", "ctrl-u")


class TextField:
    """A line of text with a cursor, shown in `cells` columns and one more for the cursor.

    It starts with a text on offer, which typing replaces and a cursor key keeps. A `long` field
    takes up to TEXT_LIMIT characters and scrolls; any other takes what fits.
    """

    def __init__(self, offer: str, cells: int, long: bool = False) -> None:
        self.edited = False  # the offer has been kept or replaced
        self._letters = _letters_of(offer)
        self._cursor = len(self._letters)
        self._first = 0  # the leftmost letter in view
        self._cells = cells
        self._long = long

    @property
    def text(self) -> str:
        return "".join(self._letters)

    def handle(self, event: Event) -> None:
        match event:
            case Key(name) if name in _CURSOR_KEYS:
                self.edited = True
                self._edit(name)
            case Key(text=text, repeat=False):
                self._insert(text)
            case Paste(text):
                self._insert(re.sub(r"[\n\t]", " ", text.strip("\n")))

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        theme = canvas.theme
        letters = [it if canvas.look.unicode else to_ascii(it) for it in self._letters]
        letters.append("_")  # where the cursor stands at the end
        sizes = [width(letter) for letter in letters]
        self._scroll(sizes)
        style = Style(theme.bright, bold=True) if self.edited else theme.chip(theme.accent)
        cursor_style = theme.chip(theme.bright)
        end = x + self._cells + 1
        canvas.text(x, y, "_" * self._cells, Style(theme.faint))
        for index in range(self._first, len(letters)):
            if x + sizes[index] > end:
                break
            if index == self._cursor:
                x = canvas.text(x, y, letters[index], cursor_style)
            elif index < len(self._letters):
                x = canvas.text(x, y, letters[index], style)

    def _scroll(self, sizes: list[int]) -> None:
        """Keep the cursor in view, and the field as full as the text allows."""
        room = self._cells + 1
        self._first = min(self._first, self._cursor)
        while sum(sizes[self._first : self._cursor + 1]) > room:
            self._first += 1
        while self._first and sum(sizes[self._first - 1 :]) <= room:
            self._first -= 1

    def _edit(self, key: str) -> None:
        before = max(self._cursor - 1, 0)
        after = min(self._cursor + 1, len(self._letters))
        if key == "backspace":
            del self._letters[before : self._cursor]
            self._cursor = before
        elif key == "ctrl-u":
            del self._letters[: self._cursor]
            self._cursor = 0
        elif key == "delete":
            del self._letters[self._cursor : after]
        else:
            places = {"left": before, "right": after, "home": 0, "end": len(self._letters)}
            self._cursor = places[key]

    def _insert(self, text: str) -> None:
        """As much of it as there is room for."""
        for char in printable(text):
            kept = self._letters if self.edited else []
            left, right = "".join(kept[: self._cursor]), kept[self._cursor :]
            lone_accent = not left and not width(char)
            if lone_accent or (char == " " and not kept):
                continue
            if not self._has_room_for(left + char + "".join(right)):
                return
            typed = _letters_of(left + char)
            self._letters, self._cursor, self.edited = typed + right, len(typed), True

    def _has_room_for(self, text: str) -> bool:
        if self._long:
            return len(text) <= TEXT_LIMIT
        return width(text) <= self._cells and len(text) <= _CHARACTERS_A_CELL * self._cells


def _letters_of(text: str) -> list[str]:
    """Each character with the accents that follow it, which the cursor never parts from it."""
    letters: list[str] = []
    for char in text:
        if letters and not width(char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters
