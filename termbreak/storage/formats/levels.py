"""Walls, levels and a game's setup, as saves and replays hold them."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field

from termbreak.breakout.content.bricks import BRICKS, EMPTY
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.modes import mode_named
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.levels.boss_levels import fits
from termbreak.breakout.levels.text import LONGEST_PAR
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.setup import Setup
from termbreak.breakout.wall import LEFT, MAX_ROWS, RIGHT, Level, Wall
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Count, Text, require
from termbreak.storage.formats.convert import convert
from termbreak.storage.formats.perks import check_build
from termbreak.storage.scores.tables import Table

LEVELS_A_LINE = 100
MOST_LEVELS = 300_000  # more than a level file of the largest size can hold

Cells = Annotated[str, Meta(max_length=COLUMNS * MAX_ROWS)]
CellNumber = Annotated[int, Meta(ge=0, lt=COLUMNS * MAX_ROWS)]
Health = Annotated[int, Meta(ge=0, le=1_000_000)]
_SYMBOLS = EMPTY + "".join(BRICKS)
_MARKS = EMPTY + "".join(BONUSES)
_TINTS = EMPTY + "01234567"


class StoredWall(Struct, array_like=True):
    """A `Wall`, without its shifts."""

    bricks: Cells
    marks: Cells
    tints: Cells = ""
    slides: Cells = ""

    def __post_init__(self) -> None:
        size = len(self.bricks)
        whole_rows = size > 0 and size % COLUMNS == 0
        even = len(self.marks) == size and len(self.tints) in (0, size)
        unknown = self.bricks.strip(_SYMBOLS) + self.marks.strip(_MARKS) + self.tints.strip(_TINTS)
        require(whole_rows and even and not unknown, "a wall is malformed")
        one_a_row = len(self.slides) in (0, size // COLUMNS)
        require(one_a_row and not self.slides.strip(EMPTY + LEFT + RIGHT), "a wall is malformed")

    def live(self, shifts: tuple[float, ...] = ()) -> Wall:
        return convert(self, Wall, shifts=shifts)


class StoredLevel(Struct, array_like=True):
    """The stored form of a `Level`."""

    name: Text
    author: Text
    wall: StoredWall
    par: Annotated[int, Meta(ge=0, le=LONGEST_PAR)] = 0
    land: Text = ""
    boss: Text = ""
    health: Health = 0

    def __post_init__(self) -> None:
        require(not self.land or self.land in LANDS, "a land is unknown")
        if self.boss:
            require(self.boss in MONSTERS and self.health, "a boss is unknown")
            require(fits(MONSTERS[self.boss], self.wall.live()), "a boss is malformed")

    @classmethod
    def of(cls, level: Level) -> "StoredLevel":
        return convert(level, cls, wall=convert(level.wall, StoredWall))

    def live(self) -> Level:
        return convert(self, Level, wall=self.wall.live())


class _SetupFacts(Struct):
    """The fields of a setup that every version has."""

    rules: Count
    seed: int
    instant_bonuses: bool
    ramp: Annotated[float, Meta(ge=0, le=1)]
    first_stage: Annotated[int, Meta(ge=0, le=MOST_LEVELS)] = field(name="stage")

    def __post_init__(self) -> None:
        require(abs(self.seed) < 1 << 64, "the seed is too large")


class StoredSetup(_SetupFacts):
    """A `Setup`, with only the number of its levels."""

    levels: Annotated[int, Meta(ge=1, le=MOST_LEVELS)]  # how many follow the header
    # Versions 2 and 3 have neither.
    kit: Text = STANDARD
    rule: Text = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_build(self.kit, self.rule)

    @classmethod
    def of(cls, setup: Setup, rules: int) -> "StoredSetup":
        return convert(setup, cls, rules=rules, levels=len(setup.levels))


class StoredSetup1(_SetupFacts):
    """A `Setup` in version 1, which has the levels in the header."""

    levels: Annotated[list[StoredLevel], Meta(min_length=1, max_length=MOST_LEVELS)]
    kit: ClassVar[str] = STANDARD
    rule: ClassVar[str] = ""


def pack(levels: Sequence[Level]) -> list[container.PackedLine]:
    batches = (levels[at : at + LEVELS_A_LINE] for at in range(0, len(levels), LEVELS_A_LINE))
    return [
        container.pack_text(container.encode([StoredLevel.of(level) for level in batch]))
        for batch in batches
    ]


def read_setup(
    reader: container.LineReader, stored: StoredSetup | StoredSetup1, table: Table
) -> Setup:
    require(table.difficulty in DIFFICULTIES, f"there is no difficulty {table.difficulty!a}")
    levels = stored.levels if isinstance(stored, StoredSetup1) else _read(reader, stored.levels)
    return convert(
        stored,
        Setup,
        mode=mode_named(table.mode),
        difficulty=table.difficulty,
        variant=table.variant,
        levels=tuple(level.live() for level in levels),
    )


def _read(reader: container.LineReader, count: int) -> list[StoredLevel]:
    levels: list[StoredLevel] = []
    while len(levels) < count:
        batch = container.decode(reader.line(), list[StoredLevel])
        require(len(batch) == min(count - len(levels), LEVELS_A_LINE), "levels are missing")
        levels += batch
    return levels
