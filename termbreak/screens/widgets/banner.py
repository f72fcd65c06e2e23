"""Draws a word in large letters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle

from termbreak.display.canvas import Canvas, Cell
from termbreak.display.pixels import CLEAR, pixel_cell
from termbreak.display.sprite import BLANK, Sprite
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look
from termbreak.screens.pictures.lettering import BANNER_LETTERS

_PIXEL_ROWS = 5


def banner_lines(look: Look) -> int:
    return 3 if look.unicode else _PIXEL_ROWS


def draw_banner(canvas: Canvas, top: int, word: str, colours: Sequence[Colour]) -> None:
    """Centred, with the letters in `colours` by turns."""
    x = (canvas.width - sum(BANNER_LETTERS[letter].width + 1 for letter in word) + 1) // 2
    for letter, colour in zip(word, cycle(colours)):
        sprite = BANNER_LETTERS[letter]
        if canvas.look.unicode:
            for line, y in enumerate(range(top, top + banner_lines(canvas.look))):
                if 0 <= y < canvas.height and x < canvas.width:
                    _, beneath = canvas.cell(max(x, 0), y)
                    canvas.blit(x, y, _line(sprite, line, colour, beneath.bg))
        else:
            for y, row in enumerate(sprite.rows, top):
                canvas.text(
                    x, y, row.replace(BLANK, " ").replace("#", "%"), Style(colour, bold=True)
                )
        x += sprite.width + 1


@lru_cache(maxsize=64)
def _line(letter: Sprite, line: int, colour: Colour, background: Colour) -> list[Cell]:
    """One line of a letter, on a plain background so that it can be read over anything."""
    rows: list[list[Colour]] = [[CLEAR] * letter.width, *letter.recoloured({"#": colour}).pixels]
    pairs = zip(rows[2 * line], rows[2 * line + 1], strict=True)
    return [pixel_cell(upper, lower, background, "lettering") for upper, lower in pairs]
