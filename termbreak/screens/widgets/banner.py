"""Draws a word in large letters."""

from collections.abc import Sequence
from itertools import cycle

from termbreak.display.canvas import Canvas
from termbreak.display.sprite import BLANK
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look
from termbreak.screens.pictures.lettering import BANNER_LETTERS

_PIXEL_ROWS = 5


def banner_lines(look: Look) -> int:
    return 3 if look.unicode else _PIXEL_ROWS


def draw_banner(canvas: Canvas, top: int, word: str, colours: Sequence[Colour]) -> None:
    """Centred, with the letters in `colours` by turns."""
    sprites = [BANNER_LETTERS[letter] for letter in word]
    x = (canvas.width - sum(sprite.width + 1 for sprite in sprites) + 1) // 2
    for sprite, colour in zip(sprites, cycle(colours)):
        if canvas.look.unicode:
            for y in range(top, top + banner_lines(canvas.look)):  # or it would be hard to read
                canvas.text(x, y, " " * sprite.width, Style())
            sprite.recoloured({"#": colour}).draw(canvas, x, top + 0.5, "lettering")
        else:
            for y, row in enumerate(sprite.relettered({BLANK: " ", "#": "%"}).rows, top):
                canvas.text(x, y, row, Style(colour, bold=True))
        x += sprite.width + 1
