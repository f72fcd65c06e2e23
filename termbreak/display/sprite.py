"""Sprites: pictures that are written as rows of letters, with a palette that colours them.

BAT = Sprite.of("#.# .r.", palette({"#": 0x8700AF, "r": 0xFF0000}))
BAT.scaled(2).dissolved(0.3).draw(canvas, column, line)
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from termbreak.display.canvas import Canvas
from termbreak.display.noise import noise
from termbreak.display.pixels import CLEAR, Ink, draw_pixels
from termbreak.display.style import Colour, rgb

Palette = Mapping[str, Colour]  # by letter
Dots = Mapping[tuple[int, int], str]  # letters, by how far right of and below the origin they are
BLANK = "."  # the letter that is clear, unless a palette gives it a colour


def palette(codes: Mapping[str, int]) -> Palette:
    """From RGB codes, such as 0xFF8700."""
    return {letter: rgb(code) for letter, code in codes.items()}


@dataclass(frozen=True, eq=False)
class Sprite:
    """A picture with a letter for each pixel. It never changes: its methods give new sprites."""

    rows: tuple[str, ...]  # all as long
    palette: Palette
    origin: tuple[int, int] = (0, 0)  # the pixel by which it is placed

    @classmethod
    def of(cls, art: str, colours: Palette) -> "Sprite":
        """From rows with white space between them. Short rows are filled out with blanks."""
        rows = art.split()
        width = max(map(len, rows))
        if unknown := set("".join(rows)) - {BLANK, *colours}:
            raise ValueError(f"no colour for {''.join(sorted(unknown))!r} in the palette")
        return cls(tuple(row.ljust(width, BLANK) for row in rows), colours)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def pixels(self) -> list[list[Colour]]:
        """Its rows as colours, to be read only."""
        colours = {BLANK: CLEAR, **self.palette}
        return [[colours[letter] for letter in row] for row in self.rows]

    def dots(self) -> Dots:
        """All but the blanks."""
        left, top = self.origin
        return {
            (x, y): letter
            for y, row in enumerate(self.rows, -top)
            for x, letter in enumerate(row, -left)
            if letter != BLANK
        }

    def draw(self, canvas: Canvas, x: int, y: float, ink: Ink = "lower") -> None:
        """Put its origin in column `x` of line `y`. A `y` of 3.5 is the lower half of line 3."""
        line, half = divmod(round(2 * y) - self.origin[1], 2)
        padding: list[Colour] = [CLEAR] * self.width
        draw_pixels(canvas, x - self.origin[0], line, [padding] * half + self.pixels, ink)

    def standing(self) -> "Sprite":
        """With its origin in the middle of its bottom row."""
        return replace(self, origin=(self.width // 2, self.height - 1))

    def recoloured(self, changes: Palette) -> "Sprite":
        return replace(self, palette={**self.palette, **changes})

    def tinted(self, change: Callable[[Colour], Colour]) -> "Sprite":
        """With every colour passed through a function."""
        colours = self.palette.items()
        return self.recoloured({key: change(it) for key, it in colours if it != CLEAR})

    def relettered(self, letters: Mapping[str, str]) -> "Sprite":
        table = {ord(old): new for old, new in letters.items()}
        return replace(self, rows=tuple(row.translate(table) for row in self.rows))

    def flipped(self) -> "Sprite":
        """Facing the other way."""
        x, y = self.origin
        return Sprite(tuple(row[::-1] for row in self.rows), self.palette, (self.width - 1 - x, y))

    def with_right_half(self) -> "Sprite":
        """The whole of a symmetrical picture, from its left half and middle column."""
        return replace(self, rows=tuple(row + row[-2::-1] for row in self.rows))

    def scaled(self, across: float, down: float | None = None) -> "Sprite":
        """So many times as wide, and as many times as tall unless `down` is given."""
        down = across if down is None else down
        columns = [int(x / across) for x in range(max(int(self.width * across), 1))]
        lines = [int(y / down) for y in range(max(int(self.height * down), 1))]
        rows = tuple("".join(self.rows[y][x] for x in columns) for y in lines)
        x, y = self.origin
        return Sprite(rows, self.palette, (int(x * across), int(y * down)))

    def over(self, dots: Dots) -> "Sprite":
        """With these behind it. It grows to hold them."""
        return self._made_of({**dots, **self.dots()})

    def outlined(self, letter: str) -> "Sprite":
        steps = (-1, 0), (1, 0), (0, -1), (0, 1)
        return self.over({(x + dx, y + dy): letter for x, y in self.dots() for dx, dy in steps})

    def dissolved(self, share: float) -> "Sprite":
        """Without that share of its pixels. Those that are gone stay gone as the share grows."""
        if not share:
            return self
        return self._made_of({at: it for at, it in self.dots().items() if noise(*at) >= share})

    def _made_of(self, dots: Dots) -> "Sprite":
        xs, ys = zip((0, 0), *dots, strict=True)
        columns, lines = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        rows = tuple("".join(dots.get((x, y), BLANK) for x in columns) for y in lines)
        return Sprite(rows, self.palette, (-columns.start, -lines.start))
