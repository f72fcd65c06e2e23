"""The bricks of a level, as an immutable grid."""

from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY, UNBREAKABLE
from termbreak.breakout.measures import BRICK_WIDTH, COLUMNS, WALL_DEPTH

MAX_ROWS = WALL_DEPTH
MAX_FULL_ROWS = WALL_DEPTH // 2  # a taller level has half-height bricks
LEFT, RIGHT = "<", ">"  # the ways that a row slides
_ONLY_STONE = str.maketrans(dict.fromkeys(BREAKABLE, EMPTY))


class Wall(NamedTuple):
    """A grid of bricks.

    `bricks`, `marks` and `tints` have one character for each cell, row by row from the top, with
    EMPTY for none.
    """

    bricks: str
    marks: str
    tints: str = ""  # empty, or the number of each one-hit brick's tint
    slides: str = ""  # empty, or for each row LEFT, RIGHT or EMPTY
    shifts: tuple[float, ...] = ()  # empty, or the units by which each row has moved to the right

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
        shift = self.shifts[row] if row < len(self.shifts) else 0
        return (column + 0.5) * BRICK_WIDTH + shift, (row + 0.5) * self.brick_height

    def row(self, number: int) -> str:
        return self.bricks[number * COLUMNS : (number + 1) * COLUMNS]

    def with_cell(self, cell: int, brick: str, mark: str = EMPTY) -> "Wall":
        bricks = self.bricks[:cell] + brick + self.bricks[cell + 1 :]
        marks = self.marks[:cell] + mark + self.marks[cell + 1 :]
        return Wall(bricks, marks, self.tints, self.slides, self.shifts)

    def around(self, cell: int, across: int = 1, down: int = 1) -> list[int]:
        """The other cells within so many bricks of this one, as the rows now stand."""
        x, row = self.centre(cell)[0], cell // COLUMNS
        first, end = max(row - down, 0) * COLUMNS, min(row + down + 1, self.rows) * COLUMNS
        reach = (across + 0.5) * BRICK_WIDTH
        near = (other for other in range(first, end) if abs(self.centre(other)[0] - x) < reach)
        return [other for other in near if other != cell]

    def distance(self, cell: int, x: float, y: float) -> float:
        """From a cell's centre to a point: the units across plus the units down."""
        brick_x, brick_y = self.centre(cell)
        return abs(brick_x - x) + abs(brick_y - y)

    def nearest(self, cells: list[int], x: float, y: float) -> int | None:
        return min(cells, key=lambda cell: self.distance(cell, x, y), default=None)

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
        last = frontier.pop()
        for cell in wall.around(last, 1, 0) + wall.around(last, 0, 1):
            if cell not in seen and stones[cell] == EMPTY:
                seen.add(cell)
                frontier.append(cell)
    return frozenset(seen)


class Level(NamedTuple):
    """A wall as it starts, with its name, par, land and boss."""

    name: str
    author: str
    wall: Wall
    par: int = 0  # seconds on Medium; with none, it follows from the bricks
    land: str = ""  # whose scenery it has
    boss: str = ""  # the monster whose body the wall is
    health: int = 0  # of the boss
