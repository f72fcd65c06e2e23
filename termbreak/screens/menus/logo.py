"""Draws the game's name in large letters."""

from functools import lru_cache

from termbreak.display.canvas import Canvas
from termbreak.display.sprite import BLANK, Sprite
from termbreak.display.style import Style
from termbreak.display.theme import Theme
from termbreak.screens.pictures.lettering import LOGO

_STRIPES = (7, 7, 6, 6, 5, 4, 2, 3, 1, 1)  # for each row, the strength whose colour it has
_ASCII_ROWS = (0, 2, 4, 7, 9)  # a character is as tall as two pixels
LOGO_WIDTH, LOGO_HEIGHT = LOGO.width, LOGO.height // 2


def draw_logo(canvas: Canvas, top: int, scale: int) -> None:
    """Striped in the brick colours, strongest on top."""
    logo = _striped(canvas.theme, scale)
    left = (canvas.width - logo.width) // 2
    if canvas.look.unicode:
        logo.draw(canvas, left, top, "lettering")
        return
    for y in range(LOGO_HEIGHT * scale):
        row = _ASCII_ROWS[y // scale]
        text = logo.rows[row * scale].replace(str(row), "#").replace(BLANK, " ")
        canvas.text(left, top + y, text, Style(logo.palette[str(row)], bold=True))


@lru_cache(maxsize=1)
def _striped(theme: Theme, scale: int) -> Sprite:
    colours = {str(row): theme.strengths[strength - 1] for row, strength in enumerate(_STRIPES)}
    return LOGO.recoloured(colours).scaled(scale)
