"""The game's name, built of bricks."""

from termbreak.display.canvas import Canvas
from termbreak.display.style import Colour, Style

_LETTERS = {
    "t": "###### ###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
    "e": "###### ###### ##.... ##.... #####. #####. ##.... ##.... ###### ######",
    "r": "#####. ###### ##..## ##..## ###### #####. ##.##. ##..## ##..## ##..##",
    "m": "##....## ###..### ######## ######## ##.##.##" + " ##....##" * 5,
    "b": "#####. ###### ##..## ##..## #####. #####. ##..## ##..## ###### #####.",
    "a": ".####. ###### ##..## ##..## ###### ###### ##..## ##..## ##..## ##..##",
    "k": "##..## ##..## ##.### #####. ####.. ####.. #####. ##.### ##..## ##..##",
}
_PIXELS = [".".join(_LETTERS[letter].split()[y] for letter in "termbreak") for y in range(10)]
_PLAIN_ROWS = (0, 2, 4, 7, 9)
LOGO_WIDTH = len(_PIXELS[0])
LOGO_HEIGHT = len(_PLAIN_ROWS)


def draw_logo(canvas: Canvas, top: int, scale: int) -> None:
    """Striped in the brick colours, strongest on top."""
    theme = canvas.theme
    left = (canvas.width - LOGO_WIDTH * scale) // 2
    stripes = [theme.strengths[index] for index in (6, 6, 5, 5, 4, 3, 1, 2, 0, 0)]
    if not canvas.look.unicode:
        for y in range(LOGO_HEIGHT * scale):
            row = _PLAIN_ROWS[y // scale]
            text = "".join(pixel * scale for pixel in _PIXELS[row]).replace(".", " ")
            canvas.text(left, top + y, text, Style(stripes[row], bold=True))
        return
    for y in range(len(_PIXELS) * scale // 2):
        rows = 2 * y // scale, (2 * y + 1) // scale
        for x in range(LOGO_WIDTH * scale):
            upper, lower = (_PIXELS[row][x // scale] == "#" for row in rows)
            glyph, style = _half_blocks(upper, lower, stripes[rows[0]], stripes[rows[1]])
            canvas.text(left + x, top + y, glyph, style)


def _half_blocks(upper: bool, lower: bool, above: Colour, below: Colour) -> tuple[str, Style]:
    if upper and lower:
        return ("█", Style(above)) if above == below else ("▄", Style(below, above))
    return ("▀", Style(above)) if upper else ("▄" if lower else " ", Style(below))
