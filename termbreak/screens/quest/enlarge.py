"""Shows a page in a large window, with its picture at twice the size."""

from itertools import groupby

from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.style import Style


def enlarge(page: Canvas, canvas: Canvas, picture: range) -> None:
    """Copy `page` to the middle of `canvas`, doubling the rows in `picture`."""
    wide = canvas.middle(2 * page.width, page.height + len(picture))
    narrow_x = wide.x + page.width // 2

    def line(y: int) -> int:
        return wide.y + y + min(max(y - picture.start, 0), len(picture))

    for y, row in enumerate(page.rows):
        if y in picture:
            for half, cells in enumerate(_doubled(row)):
                canvas.blit(wide.x, line(y) + half, cells)
        else:
            canvas.blit(narrow_x, line(y), row)
    for area, target in page.hotspots:
        for y in range(area.y, area.y + area.height):
            doubled = Rect(wide.x + 2 * area.x, line(y), 2 * area.width, 2)
            moved = Rect(narrow_x + area.x, line(y), area.width, 1)
            canvas.hotspot(doubled if y in picture else moved, target)


def _label_style(cell: Cell) -> Style | None:
    text, style = cell
    return None if text == "▄" or style.fg is None else style


def _doubled(row: list[Cell]) -> tuple[list[Cell], list[Cell]]:
    upper: list[Cell] = []
    lower: list[Cell] = []
    for label, run in groupby(row, _label_style):
        cells = list(run)
        if label:  # text cannot grow, so its plaque does
            upper += [(char, label) for char in "".join(t for t, _ in cells).center(2 * len(cells))]
            lower += [(" ", label)] * 2 * len(cells)
            continue
        for text, style in cells:
            upper += [(" ", Style(bg=style.bg))] * 2
            lower += [(" ", Style(bg=style.fg if text == "▄" else style.bg))] * 2
    return upper, lower
