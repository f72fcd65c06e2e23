"""Every kind of brick. A wall holds their symbols, which are also how level files spell them."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.breakout.content.arena import Arena
from termbreak.breakout.field import ticks

EMPTY = "."


class BrickKind(NamedTuple):
    symbol: str  # one character; a letter must be a capital
    meaning: str  # for the legend
    weakened: str = EMPTY  # what one hit leaves
    breakable: bool = True  # one that is not need not be cleared
    strength: int = 0  # of a plain brick, which takes the theme's colour for it
    colour: int | None = None  # of any other, as 0xRRGGBB; a breakable one also shows its symbol
    aftermath: Callable[[Arena, int], None] | None = None  # is given the cell where it broke
    fuse: int = 0  # ticks from breaking to the aftermath


def _plain(strength: int) -> BrickKind:
    if strength == 1:
        return BrickKind("1", "1 hit", strength=1)
    return BrickKind(str(strength), f"{strength} hits", str(strength - 1), strength=strength)


def _explode(arena: Arena, cell: int) -> None:
    for neighbour in arena.bricks_around(cell):
        arena.strike(neighbour, outright=True)


STONE, EXPLOSIVE = "W", "*"  # named, because the generator and the importer place them
BRICKS = {
    kind.symbol: kind
    for kind in (
        *map(_plain, range(1, 8)),
        BrickKind(STONE, "wall: never breaks", breakable=False),
        BrickKind(
            EXPLOSIVE, "explosive: chains", colour=0xFF5FAF, aftermath=_explode, fuse=ticks(0.08)
        ),
    )
}
BREAKABLE = "".join(symbol for symbol, kind in BRICKS.items() if kind.breakable)
UNBREAKABLE = "".join(symbol for symbol, kind in BRICKS.items() if not kind.breakable)
