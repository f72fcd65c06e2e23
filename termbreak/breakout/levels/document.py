"""A level file as an editor holds it: with its comments, and with levels that are not ready."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.levels.boss_levels import boss_level
from termbreak.breakout.levels.writer import spelling
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import Level, Wall

Comments = tuple[str, ...]  # whole lines, with an empty one between two paragraphs


class Tile(NamedTuple):
    """What one cell holds."""

    brick: str = EMPTY
    mark: str = EMPTY
    tint: str = EMPTY

    @property
    def breakable(self) -> bool:
        return self.brick in BREAKABLE

    @property
    def spelling(self) -> str:
        return spelling(Wall(self.brick, self.mark, self.tint), 0)


class EditedRow(NamedTuple):
    """One row of cells, with its comments."""

    tiles: tuple[Tile, ...] = (Tile(),) * COLUMNS
    slide: str = EMPTY
    above: Comments = ()
    comment: str = ""  # the comment at its end


class EditedLevel(NamedTuple):
    """One level in the editor. What its file omits, such as a boss's own land, is empty here."""

    name: str
    author: str = ""
    par: int = 0
    land: str = ""
    boss: str = ""  # stands in place of the rows
    rows: tuple[EditedRow, ...] = ()
    above: Comments = ()
    notes: Comments = ()  # between its headings and its rows
    below: Comments = ()

    @property
    def playable(self) -> bool:
        return bool(self.boss) or any(tile.breakable for row in self.rows for tile in row.tiles)

    def wall(self) -> Wall:
        tiles = [tile for row in self.rows for tile in row.tiles]
        tints, slides = "".join(it.tint for it in tiles), "".join(row.slide for row in self.rows)
        return Wall(
            bricks="".join(it.brick for it in tiles),
            marks="".join(it.mark for it in tiles),
            tints=tints if tints.strip(EMPTY) else "",
            slides=slides if slides.strip(EMPTY) else "",
        )

    def as_level(self) -> Level:
        level = boss_level(MONSTERS[self.boss]) if self.boss else Level("", "", self.wall())
        par, land = self.par or level.par, self.land or level.land
        return level._replace(name=self.name, author=self.author, par=par, land=land)


FIRST_LEVEL = EditedLevel("Level 1")


class LevelDocument(NamedTuple):
    """A level file's levels, and the comments before and after them."""

    levels: tuple[EditedLevel, ...]
    preface: Comments = ()
    ending: Comments = ()


def edited_level(level: Level) -> EditedLevel:
    wall = level.wall
    tints = wall.tints or EMPTY * len(wall.bricks)
    spans = (slice(row * COLUMNS, (row + 1) * COLUMNS) for row in range(wall.rows))
    rows = tuple(
        _shared_row(wall.bricks[span], wall.marks[span], tints[span], slide)
        for span, slide in zip(spans, wall.slides or EMPTY * wall.rows, strict=True)
    )
    name, author = heading(level.name) or "Level", heading(level.author)
    return EditedLevel(name, author, level.par, level.land, level.boss, () if level.boss else rows)


_shared_tile = cache(Tile)  # there are a few hundred at most


@lru_cache(maxsize=4096)
def _shared_row(bricks: str, marks: str, tints: str, slide: str) -> EditedRow:
    """Like rows are one object, since a row that takes two bytes in a file takes 200 here."""
    return EditedRow(tuple(map(_shared_tile, bricks, marks, tints)), slide)


def heading(text: str) -> str:
    """A name or an author as it will be read back: one line, and no separator at its end."""
    line = re.sub(r"[\r\n\0]", " ", text).strip()
    while line.endswith((",", ";")):
        line = line.rstrip(",; ").rstrip()
    return line
