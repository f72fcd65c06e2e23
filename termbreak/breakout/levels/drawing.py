"""What an editor can do to a level's rows. Each function gives a new level."""

from collections.abc import Iterable
from typing import NamedTuple

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.levels.document import EditedLevel, EditedRow, Tile
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import LEFT, MAX_FULL_ROWS, MAX_ROWS, RIGHT

ANY_BRICK = ""  # a brush with this for its brick only marks the brick that is there
_NEXT_SLIDE = {EMPTY: RIGHT, RIGHT: LEFT, LEFT: EMPTY}


class Place(NamedTuple):
    """A cell's row and column."""

    row: int
    column: int

    @property
    def opposite(self) -> "Place":
        return Place(self.row, COLUMNS - 1 - self.column)


def tile_at(level: EditedLevel, place: Place) -> Tile:
    return level.rows[place.row].tiles[place.column] if place.row < len(level.rows) else Tile()


def painted(level: EditedLevel, places: Iterable[Place], brush: Tile) -> EditedLevel:
    rows = _all_rows(level)
    for row, column in places:
        tiles = list(rows[row].tiles)
        if brush.brick != ANY_BRICK:
            tiles[column] = brush
        elif tiles[column].breakable:
            tiles[column] = tiles[column]._replace(mark=brush.mark)
        rows[row] = rows[row]._replace(tiles=tuple(tiles))
    return _with_rows(level, rows)


def patch(level: EditedLevel, start: Place) -> list[Place]:
    """The cells that are like this one and joined to it. It does not make a level tall."""
    tall = max(len(level.rows), start.row + 1) > MAX_FULL_ROWS
    depth, like = MAX_ROWS if tall else MAX_FULL_ROWS, tile_at(level, start)
    found = [start]
    for row, column in found:
        for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            place = Place(row + down, column + across)
            inside = 0 <= place.row < depth and 0 <= place.column < COLUMNS
            if inside and place not in found and tile_at(level, place) == like:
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


def mirrored(level: EditedLevel, column: int) -> EditedLevel:
    """The half that holds this column is copied onto the other."""
    half, rows = COLUMNS // 2, _all_rows(level)
    for number, row in enumerate(rows):
        left = row.tiles[:half] if column < half else row.tiles[half:][::-1]
        rows[number] = row._replace(tiles=left + left[::-1])
    return _with_rows(level, rows)


def row_shifted(level: EditedLevel, row: int, step: int) -> EditedLevel:
    """To the right. What leaves at one side comes back at the other."""
    rows = _all_rows(level)
    tiles = rows[row].tiles
    rows[row] = rows[row]._replace(tiles=tiles[-step:] + tiles[:-step])
    return _with_rows(level, rows)


def rows_swapped(level: EditedLevel, one: int, other: int) -> EditedLevel:
    rows = _all_rows(level)
    rows[one], rows[other] = rows[other], rows[one]
    return _with_rows(level, rows)


def with_next_slide(level: EditedLevel, row: int) -> EditedLevel:
    return with_slide(level, row, _NEXT_SLIDE[_all_rows(level)[row].slide])


def with_slide(level: EditedLevel, row: int, slide: str) -> EditedLevel:
    rows = _all_rows(level)
    rows[row] = rows[row]._replace(slide=slide)
    return _with_rows(level, rows)


def row_inserted(level: EditedLevel, row: int) -> EditedLevel:
    """The level is unchanged if that would push something off the bottom."""
    rows = (*level.rows[:row], EditedRow(), *level.rows[row:])
    if row >= len(level.rows) or any(it != EditedRow() for it in rows[MAX_ROWS:]):
        return level
    return level._replace(rows=rows[:MAX_ROWS])


def row_removed(level: EditedLevel, row: int) -> EditedLevel:
    """Its comments stay with the level."""
    if row >= len(level.rows):
        return level
    gone = level.rows[row]
    notes = (*level.notes, *gone.above, *filter(None, [gone.comment]))
    return level._replace(rows=level.rows[:row] + level.rows[row + 1 :], notes=notes)


def _all_rows(level: EditedLevel) -> list[EditedRow]:
    return [*level.rows, *[EditedRow()] * (MAX_ROWS - len(level.rows))]


def _with_rows(level: EditedLevel, rows: list[EditedRow]) -> EditedLevel:
    """Empty rows at the foot go, but for those that the file had: they decide a brick's height."""
    padded = bool(level.rows) and level.rows[-1] == EditedRow()
    while len(rows) > (len(level.rows) if padded else 0) and rows[-1] == EditedRow():
        rows.pop()
    return level._replace(rows=tuple(rows))
