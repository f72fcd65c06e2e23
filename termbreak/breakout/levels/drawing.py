"""What an editor can do to a level's rows. Each function gives a new page."""

from collections.abc import Iterable
from typing import NamedTuple

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.levels.document import EditedLevel, EditedRow, Tile
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import LEFT, MAX_FULL_ROWS, MAX_ROWS, RIGHT

ANY_BRICK = ""  # a brush with this for its brick only marks the brick that is there
_NEXT_SLIDE = {EMPTY: RIGHT, RIGHT: LEFT, LEFT: EMPTY}


class Place(NamedTuple):
    row: int
    column: int

    @property
    def opposite(self) -> "Place":
        return Place(self.row, COLUMNS - 1 - self.column)


def tile_at(page: EditedLevel, place: Place) -> Tile:
    return page.rows[place.row].tiles[place.column] if place.row < len(page.rows) else Tile()


def painted(page: EditedLevel, places: Iterable[Place], brush: Tile) -> EditedLevel:
    rows = _all_rows(page)
    for row, column in places:
        tiles = list(rows[row].tiles)
        if brush.brick != ANY_BRICK:
            tiles[column] = brush
        elif tiles[column].breakable:
            tiles[column] = tiles[column]._replace(mark=brush.mark)
        rows[row] = rows[row]._replace(tiles=tuple(tiles))
    return _with_rows(page, rows)


def patch(page: EditedLevel, start: Place) -> list[Place]:
    """The cells that are like this one and joined to it. It does not make a level tall."""
    tall = max(len(page.rows), start.row + 1) > MAX_FULL_ROWS
    depth, like = MAX_ROWS if tall else MAX_FULL_ROWS, tile_at(page, start)
    found = [start]
    for row, column in found:
        for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            place = Place(row + down, column + across)
            inside = 0 <= place.row < depth and 0 <= place.column < COLUMNS
            if inside and place not in found and tile_at(page, place) == like:
                found.append(place)
    return found


def line_between(start: Place, end: Place) -> list[Place]:
    """A quick mouse is reported only now and then."""
    down, across = end.row - start.row, end.column - start.column
    steps = max(abs(down), abs(across), 1)
    return [
        Place(start.row + round(down * step / steps), start.column + round(across * step / steps))
        for step in range(steps + 1)
    ]


def mirrored(page: EditedLevel, column: int) -> EditedLevel:
    """The half that holds this column is copied onto the other."""
    half, rows = COLUMNS // 2, _all_rows(page)
    for number, row in enumerate(rows):
        left = row.tiles[:half] if column < half else row.tiles[half:][::-1]
        rows[number] = row._replace(tiles=left + left[::-1])
    return _with_rows(page, rows)


def row_shifted(page: EditedLevel, row: int, step: int) -> EditedLevel:
    """To the right. What leaves at one side comes back at the other."""
    rows = _all_rows(page)
    tiles = rows[row].tiles
    rows[row] = rows[row]._replace(tiles=tiles[-step:] + tiles[:-step])
    return _with_rows(page, rows)


def rows_swapped(page: EditedLevel, one: int, other: int) -> EditedLevel:
    rows = _all_rows(page)
    rows[one], rows[other] = rows[other], rows[one]
    return _with_rows(page, rows)


def with_next_slide(page: EditedLevel, row: int) -> EditedLevel:
    return with_slide(page, row, _NEXT_SLIDE[_all_rows(page)[row].slide])


def with_slide(page: EditedLevel, row: int, slide: str) -> EditedLevel:
    rows = _all_rows(page)
    rows[row] = rows[row]._replace(slide=slide)
    return _with_rows(page, rows)


def row_inserted(page: EditedLevel, row: int) -> EditedLevel:
    """The page is unchanged if that would push something off its foot."""
    rows = (*page.rows[:row], EditedRow(), *page.rows[row:])
    if row >= len(page.rows) or any(it != EditedRow() for it in rows[MAX_ROWS:]):
        return page
    return page._replace(rows=rows[:MAX_ROWS])


def row_removed(page: EditedLevel, row: int) -> EditedLevel:
    """Its comments stay with the level."""
    if row >= len(page.rows):
        return page
    gone = page.rows[row]
    notes = (*page.notes, *gone.above, *filter(None, [gone.remark]))
    return page._replace(rows=page.rows[:row] + page.rows[row + 1 :], notes=notes)


def _all_rows(page: EditedLevel) -> list[EditedRow]:
    return [*page.rows, *[EditedRow()] * (MAX_ROWS - len(page.rows))]


def _with_rows(page: EditedLevel, rows: list[EditedRow]) -> EditedLevel:
    """Empty rows at the foot go, but for those that the file had: they decide a brick's height."""
    padded = bool(page.rows) and page.rows[-1] == EditedRow()
    while len(rows) > (len(page.rows) if padded else 0) and rows[-1] == EditedRow():
        rows.pop()
    return page._replace(rows=tuple(rows))
