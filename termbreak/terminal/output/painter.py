"""Finds what differs between two frames, and the fewest bytes that draw it."""

from collections.abc import Mapping
from itertools import compress, count
from operator import ne

from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.style import Style
from termbreak.display.text import to_ascii
from termbreak.terminal import environment
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.sequences import Sequences, jump, step
from termbreak.terminal.output.slides import plan_slide

# Some bytes, and the column and line that they leave the cursor at.
Chunk = tuple[bytes, int, int]
_SHORTEST_JUMP = len(jump(1, 0))
_WORTH_ERASING = 10  # fewer spaces than this are shorter than an erase and a move
# With some fonts xterm draws these a pixel into the next cell, and the ball would leave a trail.
# Which side depends on the font's size.
_SPILL_LEFT, _SPILL_RIGHT = frozenset("▘▖▌▀▄▞▚▛▜▙▟█▏▎▍▋▊▉"), frozenset("▝▗▐▀▄▞▚▛▜▙▟█")


class Painter:
    """Remembers what the terminal shows, and encodes each canvas as the changes from that."""

    def __init__(self, term: Description) -> None:
        self._sequences = Sequences(term)
        # screen has this off by default, whatever TERM says.
        self._erases_in_colour = term.has("bce") and environment.multiplexer() != "screen"
        self._corner_scrolls = term.has("am") and not term.has("xenl")
        self._cursor_shows = not term.hide_cursor
        self._can_slide = bool(term.ich and term.dch)
        self.forget()

    def forget(self) -> None:
        self._screen: list[list[Cell]] = []  # what the terminal shows
        self._still: list[list[Cell]] = []  # and what it was made from
        self._layers: tuple[Layer, ...] = ()
        self._offsets: Mapping[int, int] = {}
        self._style: Style | None = None
        self._x: int | None = None
        self._y = self._width = 0

    def jump(self, x: int, y: int) -> Chunk:
        self._x, self._y = x, y
        return jump(x, y).encode(), x, y

    def at(self, x: int, y: int, data: bytes) -> Chunk:
        """`data`, which must not move the cursor, after any move that it takes to get there."""
        if x != self._x or y != self._y:
            data = self._move(x, y).encode() + data
            self._x, self._y = x, y
        return data, x, y

    def in_place(self, data: bytes) -> Chunk:
        """`data`, which must not move the cursor, wherever that is."""
        return self.at(self._x or 0, self._y, data)

    def paint(self, canvas: Canvas) -> list[Chunk]:
        chunks: list[Chunk] = []
        if canvas.still is self._still and len(canvas.layers) == len(self._layers):
            self._paint_sprites(canvas, chunks)
        else:
            self._paint_rows(canvas, chunks)
        self._still, self._layers, self._offsets = canvas.still, canvas.layers, canvas.offsets
        if self._cursor_shows and chunks:  # or it would follow the ball about
            chunks.append(self.jump(0, 0))
        return chunks

    def _paint_sprites(self, canvas: Canvas, chunks: list[Chunk]) -> None:
        """Paint the usual frame, in which only the old and new cells of moved layers can differ."""
        places: Layer = {}
        above: Layer = {}  # all the layers as one, which is quicker than asking the canvas
        for before, now in zip(self._layers, canvas.layers, strict=False):
            above |= now
            if before is not now:
                places.update(before.items() ^ now.items())
        for place in sorted(places):
            y, x = place
            row, still = self._screen[y], canvas.still[y]
            old, new = row[x], above.get(place) or still[x]
            if new != old:
                row[x] = new
                if old[0] in _SPILL_LEFT and row[x - 1][0] == " " and (x, y) != (self._x, self._y):
                    self._paint_cell(row[x - 1], x - 1, y, chunks)
                self._paint_cell(new, x, y, chunks)
                right = row[x + 1]
                spilt = old[0] in _SPILL_RIGHT and right[0] == " "
                if spilt and right == (above.get((y, x + 1)) or still[x + 1]):
                    self._paint_cell(right, x + 1, y, chunks)

    def _paint_cell(self, cell: Cell, x: int, y: int, chunks: list[Chunk]) -> None:
        """Draw one single-width cell."""
        encoded, self._style = self._sequences.encode(self._style, cell)
        if x != self._x or y != self._y:
            encoded = self._move(x, y).encode() + encoded
        self._x, self._y = x + 1, y
        if self._x == self._width:  # terminals differ on where that leaves the cursor
            self._x = None
        chunks.append((encoded, self._x or x, y))

    def _paint_rows(self, canvas: Canvas, chunks: list[Chunk]) -> None:
        before, self._screen = self._screen, [row.copy() for row in canvas.rows]
        self._width = canvas.width
        same_size = len(before) == canvas.height and before and len(before[0]) == canvas.width
        for y, row in enumerate(self._screen):
            if not same_size:
                changed = list(range(canvas.width))
            elif row == before[y]:
                continue
            else:
                if y in canvas.offsets and y in self._offsets and self._can_slide:
                    moved = canvas.offsets[y] - self._offsets[y]
                    before[y] = self._slide(before[y], row, y, moved, chunks)
                differing = compress(count(), map(ne, row, before[y]))  # with no Python for each
                changed = [each for x in differing for each in _with_spill(row, x, before[y][x])]
            if self._corner_scrolls and y == canvas.height - 1:
                changed = [x for x in changed if x < canvas.width - 1]
            self._paint_row(row, y, changed, canvas.look.unicode, chunks)

    def _slide(
        self, old: list[Cell], new: list[Cell], y: int, columns: int, chunks: list[Chunk]
    ) -> list[Cell]:
        """Returns what the line then shows. Deleting comes first, so nothing falls off its end."""
        if not (columns and (slide := plan_slide(old, new, columns))):
            return old
        count, codes = abs(columns) if abs(columns) > 1 else "", ""
        for x, code in ((slide.delete_at, "P"), (slide.insert_at, "@")):
            codes += f"{self._move(x, y)}\x1b[{count}{code}"
            self._x, self._y = x, y
        chunks.append((codes.encode(), slide.insert_at, y))
        return slide.result

    def _paint_row(
        self, row: list[Cell], y: int, changed: list[int], unicode: bool, chunks: list[Chunk]
    ) -> None:
        sequences, width, done = self._sequences, len(row), 0
        for index, x in enumerate(changed):
            if x < done:  # already erased, or listed twice
                continue
            if x and not row[x][0]:
                x -= 1  # the right half of a wide character
            text, style = row[x]
            codes, self._style = sequences.change(self._style, style, text == " ")
            if x != self._x or y != self._y:
                codes = self._move(x, y) + codes
            done = x + (2 if x + 1 < width and not row[x + 1][0] else 1)
            self._x, self._y = done, y
            if text == " " and index + _WORTH_ERASING <= len(changed):
                end = self._blank_until(row, x)
                if end > x and (erase := sequences.erase(end - x if end < width else None)):
                    text, done, self._x = erase, end, x
            elif not text.isascii() and not unicode:
                text = to_ascii(text)[:1].ljust(done - x)
            chunks.append(((codes + text).encode("utf-8", "replace"), min(self._x, width - 1), y))
            # Terminals differ on where the last column or an unusual letter leaves the cursor.
            if self._x == width or len(row[x][0]) > 1 or row[x][0] > "\u25ff":
                self._x = None

    def _blank_until(self, row: list[Cell], x: int) -> int:
        """The end of the run of spaces at `x` if it is worth erasing, or else `x`."""
        cell = row[x]
        if cell[1].reverse or (cell[1].bg is not None and not self._erases_in_colour):
            return x
        end = next((end for end in range(x, len(row)) if row[end] != cell), len(row))
        return end if end - x >= _WORTH_ERASING else x

    def _move(self, x: int, y: int) -> str:
        if self._x is None:
            return jump(x, y)
        relative = step(x - self._x, y - self._y)
        if len(relative) < _SHORTEST_JUMP:
            return relative
        return min(jump(x, y), relative, key=len)


def _with_spill(row: list[Cell], x: int, old: Cell) -> list[int]:
    """A changed column, and the blank ones beside it into which its old glyph may have spilt."""
    columns = [x]
    if old[0] in _SPILL_LEFT and x > 0 and row[x - 1][0] == " ":
        columns.insert(0, x - 1)
    if old[0] in _SPILL_RIGHT and x + 1 < len(row) and row[x + 1][0] == " ":
        columns.append(x + 1)
    return columns
