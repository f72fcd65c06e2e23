"""The rows of a match. Both sides get the same ones."""

from termbreak.breakout.content import pellets
from termbreak.breakout.content.bricks import EMPTY, EXPLOSIVE, TINTS
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import MAX_FULL_ROWS, Level, Wall
from termbreak.rng import Rng

OPENING_ROWS = 3
_RAINBOW = [str(TINTS.index(it)) for it in ("red", "orange", "yellow", "green", "blue", "pink")]
_SLATE = str(TINTS.index("slate"))
_GIFTS = (pellets.DOUBLE, pellets.GROW, pellets.LASER, pellets.DOUBLE, pellets.FLOOR)
_ROWS_TO_TOUGHEN = 14  # after so many, some bricks take a hit more


def opening(seed: int, stage: int) -> Level:
    nothing = EMPTY * COLUMNS * MAX_FULL_ROWS
    wall = Wall(bricks=nothing, marks=nothing)
    for number in range(OPENING_ROWS):
        wall = pushed_down(creeping_row(seed, stage, number), wall)
    return Level(f"Round {stage + 1}", "", wall)


def creeping_row(seed: int, stage: int, number: int) -> Wall:
    rng = _rng(seed, stage, 2 * number)
    bricks, marks = [EMPTY] * COLUMNS, [EMPTY] * COLUMNS
    charge, gift, *others = rng.shuffled(range(COLUMNS))[:7]
    for column in (charge, gift, *others):
        bricks[column] = str(min(1 + rng.below(1 + number // _ROWS_TO_TOUGHEN), 7))
    if number % 2:
        bricks[charge] = EXPLOSIVE
    if number % 3 == 0:
        marks[gift] = rng.choice(_GIFTS)
    return Wall("".join(bricks), "".join(marks), _RAINBOW[number % len(_RAINBOW)] * COLUMNS)


def penalty_row(seed: int, stage: int, number: int) -> Wall:
    """The row that an attack or a miss brings. It has no bonus and no explosive."""
    filled = _rng(seed, stage, 2 * number + 1).shuffled(range(COLUMNS))[:5]
    bricks = "".join("1" if column in filled else EMPTY for column in range(COLUMNS))
    return Wall(bricks, EMPTY * COLUMNS, _SLATE * COLUMNS)


def reaches_the_line(wall: Wall) -> bool:
    return bool(wall.row(wall.rows - 1).strip(EMPTY))


def pushed_down(row: Wall, wall: Wall) -> Wall:
    """The wall with that row on top."""
    return Wall(
        row.bricks + wall.bricks[:-COLUMNS],
        row.marks + wall.marks[:-COLUMNS],
        row.tints + (wall.tints or EMPTY * len(wall.bricks))[:-COLUMNS],
    )


def _rng(seed: int, stage: int, number: int) -> Rng:
    return Rng(Rng(Rng(seed).next() + (stage << 32) + number).next())
