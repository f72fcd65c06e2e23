"""A word in large letters, for the moments that deserve one."""

from collections.abc import Sequence

from termbreak.display.canvas import Canvas
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look

_LETTERS = {
    " ": ".. .. .. .. ..",
    "A": ".###. #...# ##### #...# #...#",
    "C": ".#### #.... #.... #.... .####",
    "D": "####. #...# #...# #...# ####.",
    "E": "##### #.... ####. #.... #####",
    "I": "### .#. .#. .#. ###",
    "L": "#... #... #... #... ####",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".###. #...# #...# #...# .###.",
    "R": "####. #...# ####. #..#. #...#",
    "S": ".#### #.... .###. ....# ####.",
    "U": "#...# #...# #...# #...# .###.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
}
_PIXEL_ROWS = 5
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def banner_lines(look: Look) -> int:
    return 3 if look.unicode else _PIXEL_ROWS


def draw_banner(canvas: Canvas, top: int, word: str, colours: Sequence[Colour]) -> None:
    """Centred, with the letters in `colours` by turns."""
    shapes = [_LETTERS[letter].split() for letter in word]
    x = (canvas.width - sum(len(shape[0]) + 1 for shape in shapes) + 1) // 2
    for index, shape in enumerate(shapes):
        style = Style(colours[index % len(colours)], bold=not canvas.look.unicode)
        for y, line in enumerate(_lines(shape, canvas.look), top):
            canvas.text(x, y, line, style)
        x += len(shape[0]) + 1


def _lines(shape: list[str], look: Look) -> list[str]:
    if not look.unicode:
        return [row.replace(".", " ").replace("#", "%") for row in shape]
    rows = ["." * len(shape[0]), *shape]
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(rows[::2], rows[1::2], strict=True)
    ]
