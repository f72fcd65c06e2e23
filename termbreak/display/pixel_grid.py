"""A grid of pixels, on which a picture is put together from shapes and sprites."""

from copy import copy

from termbreak.display.canvas import Canvas
from termbreak.display.pixels import CLEAR, Ink, draw_pixels
from termbreak.display.sprite import BLANK, Palette, Sprite
from termbreak.display.style import Colour


class PixelGrid:
    """Pixels that can be painted on. What falls outside its edges is clipped.

    Shapes are painted in letters of the grid's palette. A sprite brings its own.
    """

    def __init__(self, width: int, height: int, palette: Palette, fill: str = BLANK) -> None:
        self.width = width
        self.height = height
        self._palette: Palette = {BLANK: CLEAR, **palette}
        self.rows: list[list[Colour]] = [[self._palette[fill]] * width for _ in range(height)]

    def copy(self) -> "PixelGrid":
        twin = copy(self)
        twin.rows = [row.copy() for row in self.rows]
        return twin

    def dot(self, x: int, y: int, letter: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = self._palette[letter]

    def box(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        if left < right:
            for row in range(max(y, 0), min(y + height, self.height)):
                self.rows[row][left:right] = [self._palette[letter]] * (right - left)

    def oval(self, x: float, y: float, across: float, down: float, letter: str) -> None:
        """From its centre and its two radii."""
        for row in range(int(y - down), int(y + down) + 1):
            for column in range(int(x - across), int(x + across) + 1):
                if ((column - x) / across) ** 2 + ((row - y) / down) ** 2 <= 1:
                    self.dot(column, row, letter)

    def stamp(self, x: int, y: int, sprite: Sprite) -> None:
        """Paint a sprite with its origin at that pixel."""
        for row, colours in enumerate(sprite.pixels, y - sprite.origin[1]):
            if 0 <= row < self.height:
                for column, colour in enumerate(colours, x - sprite.origin[0]):
                    if colour != CLEAR and 0 <= column < self.width:
                        self.rows[row][column] = colour

    def draw(self, canvas: Canvas, x: int, y: int, ink: Ink = "lower") -> None:
        """From column `x` of line `y`."""
        draw_pixels(canvas, x, y, self.rows, ink)
