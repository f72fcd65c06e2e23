"""Every kind of brick. A wall holds their symbols, which are also how level files spell them."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.measures import OUTRIGHT, ticks

EMPTY = "."
# The colours that a one-hit brick may have. A wall holds their numbers, and a file their initials.
TINTS = ("red", "orange", "green", "blue", "yellow", "pink", "white", "slate")


class BrickKind(NamedTuple):
    """One kind of brick: its symbol, its look, and what a hit does to it."""

    symbol: str  # one character; a letter must be a capital
    meaning: str  # for the legend, which leaves out a kind that has none
    weakened: str = EMPTY  # what one hit leaves
    breakable: bool = True  # one that is not need not be cleared
    strength: int = 0  # of a plain brick, which takes the theme's colour for it
    colour: int | None = None  # of any other, as 0xRRGGBB; a breakable one also shows its symbol
    aftermath: Callable[[FieldActions, int], None] | None = None  # is given the cell where it broke
    fuse: int = 0  # ticks from breaking to the aftermath
    healed: str = ""  # what it becomes if it is left alone after a hit
    face: str = ""  # drawn for the symbol, where there is colour and Unicode
    unseen: bool = False


def _plain(strength: int) -> BrickKind:
    if strength == 1:
        return BrickKind("1", "1 hit", strength=1)
    return BrickKind(str(strength), f"{strength} hits", str(strength - 1), strength=strength)


def _explode(field: FieldActions, cell: int) -> None:
    wall, size = field.wall, field.stats.blast
    for neighbour in wall.around(cell, across=1 + (size > 0), down=1 + (size > 1)):
        field.strike(neighbour, OUTRIGHT)


def _grow(field: FieldActions, cell: int) -> None:
    for neighbour in field.wall.around(cell):
        field.build(neighbour, "1")


# Named, because the generator, the importer and perks place them.
STONE, EXPLOSIVE, UNSEEN, SEED = "W", "*", "V", "!"
HEALERS = "JIH"  # of one, two and three hits
HEAL_TICKS = ticks(5)
# fmt: off
BRICKS = {kind.symbol: kind for kind in (
    *map(_plain, range(1, 8)),
    BrickKind(STONE, "wall: never breaks", breakable=False),
    BrickKind(EXPLOSIVE, "explosive: chains", colour=0xFF5FAF,
              aftermath=_explode, fuse=ticks(0.08)),
    BrickKind("H", "healer: takes 3 hits, and gets one back every 5 s", "I",
              colour=0xFFAFAF, face="♥♥♥"),
    BrickKind("I", "", "J", colour=0xD78787, face="♥♥", healed="H"),
    BrickKind("J", "", colour=0xAF5F5F, face="♥", healed="I"),
    BrickKind(UNSEEN, "hidden: unseen until it is hit, and then takes 3 more", "3",
              colour=0xAFAFD7, unseen=True),
    BrickKind(SEED, "seed: bricks grow around it when it breaks",
              colour=0xAFD700, aftermath=_grow, face="♣"),
)}
# fmt: on
BREAKABLE = "".join(symbol for symbol, kind in BRICKS.items() if kind.breakable)
UNBREAKABLE = "".join(symbol for symbol, kind in BRICKS.items() if not kind.breakable)
