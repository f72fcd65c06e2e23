"""A grid of styled cells: one whole frame."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from termbreak.display.events import Key
from termbreak.display.images import PlacedImage
from termbreak.display.style import Colour, Style, blend, channels
from termbreak.display.text import glyphs, to_ascii, width
from termbreak.display.theme import Look, Theme

# The right half of a wide character is a cell whose text is empty.
Cell = tuple[str, Style]
Layer = dict[tuple[int, int], Cell]  # by line and column

_NONE: frozenset[int] = frozenset()


class Rect(NamedTuple):
    """An area of cells."""

    x: int
    y: int
    width: int
    height: int


class Canvas:
    """The cells of one frame. Drawing outside its edges is clipped.

    Rows are shared until they are written to, so copying a backdrop costs next to nothing. What
    moves over a backdrop is kept apart from it, so that a painter need compare nothing else.
    """

    # Over `still`, the top one last; never over a wide character, nor in an outermost column.
    # A layer is not changed once it is here, so one that has not moved is known by its identity.
    layers: tuple[Layer, ...] = ()
    # By line: how far right what is on it has slid. A painter can move that, and not redraw it.
    offsets: Mapping[int, int] = MappingProxyType({})
    images: tuple[PlacedImage, ...] = ()  # over all the cells, whenever those were drawn
    bell = False
    hotspots: tuple[tuple[Rect, Key | int], ...] = ()
    hints: tuple[Rect, ...] = ()  # where keys are named, which a panel on top must wipe
    _own: frozenset[int] = _NONE  # the rows that no other canvas shares

    def __init__(self, columns: int, lines: int, look: Look) -> None:
        self.width = columns
        self.height = lines
        self.look = look
        self.theme = look.theme
        self.still = _blank_rows(columns, lines, look.theme.background)  # to be read only
        self.ground = self.still  # the picture with nothing on it but scenery

    @property
    def rows(self) -> list[list[Cell]]:
        """The whole picture, to be read only."""
        return _flattened(self.still, self.layers)

    def paste(self, backdrop: "Canvas") -> None:
        """Become a copy of a canvas of the same size."""
        self.still, self.layers = backdrop.still, backdrop.layers
        self.ground, self.offsets = backdrop.ground, backdrop.offsets
        self.hotspots, self.hints, self.images = backdrop.hotspots, backdrop.hints, backdrop.images
        self._own = backdrop._own = _NONE

    def cell(self, x: int, y: int) -> Cell:
        place = y, x
        for layer in self.layers[::-1]:
            if place in layer:
                return layer[place]
        return self.still[y][x]

    def is_blank(self, x: int, y: int) -> bool:
        """Whether the backdrop shows nothing there but scenery."""
        return self.still[y][x] == self.ground[y][x]

    def on_ground(self, x: int, y: int, cell: Cell) -> Cell:
        """That cell with the background that the scenery has there."""
        glyph, style = cell
        colour = self.ground[y][x][1].bg
        return cell if colour == style.bg else (glyph, style._replace(bg=colour))

    def blit(self, x: int, y: int, cells: list[Cell]) -> None:
        """Write finished cells. Unlike `text`, this trusts them to suit the look."""
        if x < 0:
            cells, x = cells[-x:], 0
            if cells and not cells[0][0]:
                cells[0] = (" ", cells[0][1])
        end = x + len(cells)
        if end > self.width:
            cells, end = cells[: max(self.width - x, 0)], self.width
        if not cells or not 0 <= y < self.height:
            return
        row = self._own_row(y)
        # Half of a wide character cannot be shown.
        if x and not row[x][0]:
            row[x - 1] = (" ", row[x - 1][1])
        if end < self.width and not row[end][0]:
            row[end] = (" ", row[end][1])
        row[x:end] = cells

    def text(self, x: int, y: int, text: str, style: Style) -> int:
        """Write any text safely, and return the column after it.

        A style without a background takes that of the first cell that it covers.
        """
        if style.bg is None and 0 <= y < self.height and x < self.width:
            style = Style(style.fg, self.cell(max(x, 0), y)[1].bg, *style[2:])
        cells = _cells(text, style, self.look.unicode)
        room = self.width - x
        if 0 < room < len(cells) and not cells[room][0]:
            cells = cells[: room - 1]
        self.blit(x, y, cells)
        return x + len(cells)

    def centre(self, y: int, text: str, style: Style, within: Rect | None = None) -> None:
        left, span = (within.x, within.width) if within else (0, self.width)
        self.text(left + (span - width(text)) // 2, y, text, style)

    def fill(self, area: Rect, style: Style) -> None:
        for y in range(area.y, area.y + area.height):
            self.blit(area.x, y, [(" ", style)] * area.width)

    def middle(self, columns: int, lines: int) -> Rect:
        return Rect((self.width - columns) // 2, (self.height - lines) // 2, columns, lines)

    def hotspot(self, area: Rect, target: Key | int) -> None:
        """Make `area` clickable: as that key, or as a `Mouse` event with that item number."""
        self.hotspots += ((area, target),)

    def target_at(self, x: int, y: int) -> Key | int | None:
        for area, target in reversed(self.hotspots):
            if 0 <= x - area.x < area.width and 0 <= y - area.y < area.height:
                return target
        return None

    def dim(self) -> None:
        """Fade all that is drawn, to go behind a panel."""
        rows = self.rows
        faded = {cell: _faded(cell, self.theme) for row in rows for cell in set(row)}
        self.still = [[faded[cell] for cell in row] for row in rows]
        self.layers = self.images = self.hotspots = ()

    def lines(self) -> list[str]:
        return ["".join(text for text, _ in row).rstrip() for row in self.rows]

    def _own_row(self, y: int) -> list[Cell]:
        if self.layers or not self._own:
            self.still, self.layers = self.rows, ()
        if y not in self._own:
            self.still[y] = self.still[y].copy()
            self._own |= {y}
        return self.still[y]


def _flattened(still: list[list[Cell]], layers: tuple[Layer, ...]) -> list[list[Cell]]:
    rows = still.copy()
    for layer in layers:
        for (y, x), cell in layer.items():
            if rows[y] is still[y]:
                rows[y] = still[y].copy()
            rows[y][x] = cell
    return rows


@lru_cache(maxsize=4)
def _blank_rows(columns: int, lines: int, background: Colour) -> list[list[Cell]]:
    return [[(" ", Style(bg=background))] * columns] * lines


@lru_cache(maxsize=128)
def _cells(text: str, style: Style, unicode: bool) -> list[Cell]:
    return [(glyph, style) for glyph in glyphs(text if unicode else to_ascii(text))]


def _faded(cell: Cell, theme: Theme) -> Cell:
    text, style = cell
    if text == " " and style == Style(bg=theme.background):
        return cell
    if theme.rich:
        fg, bg = (_grey(colour, theme) for colour in style[:2])
        return text, Style(fg, bg, reverse=style.reverse)
    return text, Style(theme.text, theme.background, reverse=style.reverse, dim=True)


def _grey(colour: Colour, theme: Theme) -> Colour:
    if colour == theme.background:
        return colour
    # Light and dark stay apart, so that a picture is still a picture.
    light, ground = (sum(channels(each) or ()) for each in (colour, theme.background))
    return blend(theme.background, theme.faint, min(0.15 + abs(light - ground) / 700, 0.7))
