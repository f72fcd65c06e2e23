"""Shows a page in a large window, with its picture at twice the size."""

from itertools import groupby

from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.pixels import SplitCell, pixel_cell, pixels_of
from termbreak.display.style import Style


def enlarge(page: Canvas, canvas: Canvas, picture: range) -> None:
    """Copy `page` to the middle of `canvas`, doubling the rows in `picture`.

    The page is twice as wide as its picture, which lies in the middle and so comes to fill it.
    """
    area = canvas.middle(page.width, page.height + len(picture))
    margin = page.width // 4

    def line(y: int) -> int:
        return area.y + y + min(max(y - picture.start, 0), len(picture))

    for y, row in enumerate(page.rows):
        if y in picture:
            for half, cells in enumerate(_doubled(row[margin:-margin])):
                canvas.blit(area.x, line(y) + half, cells)
        else:
            canvas.blit(area.x, line(y), row)
    canvas.hints = tuple(it._replace(x=area.x + it.x, y=line(it.y)) for it in page.hints)
    for spot, target in page.hotspots:
        for y in range(spot.y, spot.y + spot.height):
            doubled = Rect(area.x + 2 * (spot.x - margin), line(y), 2 * spot.width, 2)
            moved = Rect(area.x + spot.x, line(y), spot.width, 1)
            canvas.hotspot(doubled if y in picture else moved, target)


def _label_style(cell: Cell) -> Style | None:
    """The style of a cell of text, or None for a cell of pixels."""
    _, style = cell
    return None if isinstance(cell, SplitCell) or style.fg is None else style


def _doubled(row: list[Cell]) -> tuple[list[Cell], list[Cell]]:
    upper: list[Cell] = []
    lower: list[Cell] = []
    for label, run in groupby(row, _label_style):
        cells = list(run)
        if label:  # text cannot grow, so its background does
            upper += [(char, label) for char in "".join(t for t, _ in cells).center(2 * len(cells))]
            lower += [(" ", label)] * 2 * len(cells)
            continue
        for above, below in map(pixels_of, cells):
            upper += [pixel_cell(above, above)] * 2
            lower += [pixel_cell(below, below)] * 2
    return upper, lower
