"""A grid of coloured pixels, two to a cell."""

from functools import cache

from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Style, rgb

# A pixel is a letter. All are in the 256-colour palette, so they need no true colour.
_CODES = {
    **{"k": 0x080808, "K": 0x1C1C1C, "x": 0x262626, "D": 0x3A3A3A, "d": 0x585858},  # greys
    **{"s": 0x8A8A8A, "l": 0xC6C6C6, "w": 0xFFFFFF, "i": 0xD7D7AF, "I": 0xAFAF87},  # and bone
    **{"m": 0x5F0000, "R": 0xAF0000, "r": 0xFF0000, "q": 0xFF5F5F, "h": 0x875F5F},  # reds
    **{"o": 0xFF8700, "y": 0xFFD700, "Y": 0xFFFFAF, "t": 0xAF5F00, "T": 0x875F00},  # golds
    **{"e": 0x005F00, "E": 0x008700, "g": 0x5FAF00, "G": 0x87D700, "j": 0x5F8700},  # greens
    **{"n": 0x00005F, "N": 0x005F87, "b": 0x005FD7, "B": 0x5FAFFF, "c": 0x87FFFF},  # blues
    **{"M": 0x5F005F, "P": 0x5F00AF, "p": 0x875FFF, "u": 0x5F5F87, "U": 0x8787AF},  # violets
    **{"f": 0xFFD7AF, "F": 0xD7875F, "v": 0xD7D7FF, "a": 0x005F5F, "A": 0x00875F},  # skin, teal
}
PALETTE = {letter: rgb(code) for letter, code in _CODES.items()}
CLEAR = "."

Pixels = dict[tuple[int, int], str]


def brightness(letter: str) -> int:
    red, green, blue = _CODES[letter].to_bytes(3, "big")
    return 3 * red + 6 * green + blue


def grain(x: int, y: int) -> float:
    """Fixed noise from 0 to 1, for stars, grass and fading."""
    mixed = (x * 374761393 + y * 668265263 + 1) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) % 1000 / 1000


@cache
def sprite(art: str, outlined: bool = False) -> Pixels:
    """Its pixels, measured from the middle of its bottom row."""
    rows = art.split()
    left, top = max(map(len, rows)) // 2, len(rows) - 1
    pixels = {
        (x - left, y - top): letter
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != CLEAR
    }
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1)) if outlined else ()
    return {(x + dx, y + dy): "k" for x, y in pixels for dx, dy in steps} | pixels


class Picture:
    def __init__(self, width: int, height: int, letter: str = "k") -> None:
        self.width = width
        self.height = height
        self.rows = [[letter] * width for _ in range(height)]

    def copy(self) -> "Picture":
        twin = Picture(self.width, self.height)
        twin.rows = [row.copy() for row in self.rows]
        return twin

    def dot(self, x: int, y: int, letter: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = letter

    def box(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, letter)

    def oval(self, x: float, y: float, across: float, down: float, letter: str) -> None:
        for row in range(int(y - down), int(y + down) + 1):
            for column in range(int(x - across), int(x + across) + 1):
                if ((column - x) / across) ** 2 + ((row - y) / down) ** 2 <= 1:
                    self.dot(column, row, letter)

    def peak(self, x: int, top: int, slope: float, letter: str) -> None:
        for row in range(top, self.height):
            reach = round((row - top) * slope + grain(x, row) * 1.2)
            self.box(x - reach, row, 2 * reach + 1, 1, letter)

    def scatter(self, top: int, bottom: int, share: float, letter: str) -> None:
        for y in range(top, bottom):
            for x in range(self.width):
                if grain(x + ord(letter) * 97, y) < share:
                    self.dot(x, y, letter)

    def stamp(self, x: int, y: int, pixels: Pixels) -> None:
        for (dx, dy), letter in pixels.items():
            self.dot(x + dx, y + dy, letter)

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        for line, pair in enumerate(zip(self.rows[::2], self.rows[1::2], strict=True), y):
            canvas.blit(x, line, list(map(_cell, *pair)))


@cache
def _cell(upper: str, lower: str) -> Cell:
    if upper == lower:
        return " ", Style(bg=PALETTE[upper])
    return "▄", Style(PALETTE[lower], PALETTE[upper])
