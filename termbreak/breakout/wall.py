"""The bricks of a level, as an immutable grid."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY, UNBREAKABLE
from termbreak.breakout.field import BRICK_WIDTH, COLUMNS, WALL_DEPTH

MAX_ROWS = WALL_DEPTH
MAX_FULL_ROWS = WALL_DEPTH // 2  # a taller level has half-height bricks
_ONLY_STONE = str.maketrans(dict.fromkeys(BREAKABLE, EMPTY))


class Wall(NamedTuple):
    """Each field has one character a cell, row by row from the top, with EMPTY for none."""

    bricks: str
    marks: str
    tints: str = ""  # empty, or the colours that an imported picture keeps

    @property
    def rows(self) -> int:
        return len(self.bricks) // COLUMNS

    @property
    def brick_height(self) -> int:
        return 2 if len(self.bricks) <= MAX_FULL_ROWS * COLUMNS else 1

    @property
    def depth(self) -> int:
        """How far down the field its rows reach."""
        return self.rows * self.brick_height

    @property
    def breakable(self) -> int:
        return _count(self.bricks, BREAKABLE)

    @property
    def has_stone(self) -> bool:
        return _count(self.bricks, UNBREAKABLE) > 0

    def targets(self) -> list[int]:
        return [cell for cell, brick in enumerate(self.bricks) if brick in BREAKABLE]

    def centre(self, cell: int) -> tuple[float, float]:
        row, column = divmod(cell, COLUMNS)
        return (column + 0.5) * BRICK_WIDTH, (row + 0.5) * self.brick_height

    def with_cell(self, cell: int, brick: str, mark: str = EMPTY) -> "Wall":
        bricks, marks, tints = self
        after = cell + 1
        return Wall(
            bricks[:cell] + brick + bricks[after:], marks[:cell] + mark + marks[after:], tints
        )

    def neighbours(self, cell: int, corners: bool) -> Iterator[int]:
        row, column = divmod(cell, COLUMNS)
        for y in range(max(row - 1, 0), min(row + 2, self.rows)):
            for x in range(max(column - 1, 0), min(column + 2, COLUMNS)):
                if (x, y) != (column, row) and (corners or x == column or y == row):
                    yield y * COLUMNS + x

    def reachable(self) -> list[int]:
        """The breakable bricks that are not sealed behind stone."""
        if not self.has_stone:
            return self.targets()
        open_cells = _open_cells(self.bricks.translate(_ONLY_STONE))
        return [cell for cell in self.targets() if cell in open_cells]


@lru_cache(maxsize=8)
def _count(bricks: str, symbols: str) -> int:
    """Cached, because this is asked at every tick."""
    return sum(map(bricks.count, symbols))


@lru_cache(maxsize=2)
def _open_cells(stones: str) -> frozenset[int]:
    """Cached, because this is asked after every hit and the stones never change."""
    wall = Wall(stones, "")
    bottom = range(len(stones) - COLUMNS, len(stones))
    frontier = [cell for cell in bottom if stones[cell] == EMPTY]
    seen = set(frontier)
    while frontier:
        for cell in wall.neighbours(frontier.pop(), corners=False):
            if cell not in seen and stones[cell] == EMPTY:
                seen.add(cell)
                frontier.append(cell)
    return frozenset(seen)


class Level(NamedTuple):
    name: str
    author: str
    wall: Wall
    par: int = 0  # seconds on Medium; with none, it follows from the bricks
