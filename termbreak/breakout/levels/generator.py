"""Levels for the endless and daily modes: a mirrored pattern, furnished to suit the stage."""

from collections.abc import Sequence

from termbreak.breakout.content import pellets
from termbreak.breakout.content.bricks import EMPTY, EXPLOSIVE, STONE
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.levels.boss_levels import boss_level
from termbreak.breakout.levels.patterns import HALF, PATTERNS
from termbreak.breakout.wall import MAX_FULL_ROWS, Level, Wall
from termbreak.rng import Rng

GridSpot = tuple[int, int]  # x from the middle, y from the top

SKETCHES = 4  # of one pattern; the one that comes nearest to the stage's hits is kept
# The strength of each band, from the outside in. Bands past the end start again.
PALETTES = (
    *((1, 2), (1, 1, 2), (1, 2, 1, 3), (1, 1, 2, 5), (1, 2, 3), (2, 1, 4), (1, 2, 3, 4, 5, 6, 7)),
    *((1, 3, 2, 5), (2, 1, 5, 7), (1, 4, 2, 6), (2, 3, 1, 5), (2, 3, 4, 5, 6, 7), (3, 2, 5, 7)),
    *((2, 4, 5, 7), (1, 5, 6, 7), (3, 4, 5, 6, 7), (4, 2, 6, 7), (3, 5, 7), (4, 5, 6, 7)),
    *((5, 3, 7, 6), (5, 6, 7), (6, 4, 7), (7, 5, 6), (7, 6, 7, 5)),
)
HUES = ("Violet", "Aqua", "Cobalt", "Jade", "Golden", "Amber", "Crimson")  # by strength
# Where the stones under a figure stand, by how many there are in each half.
GUARDS = (
    ((),),
    ((0,), (2,), (3,), (5,)),
    ((0, 4), (1, 5), (2, 3), (2, 6), (4, 5)),
    ((0, 3, 6), (0, 3, 4), (1, 2, 5), (1, 4, 5)),
)
GIFTS = (pellets.GROW, pellets.LASER, pellets.SLOW, pellets.STICKY, pellets.FLOOR, pellets.DOUBLE)
BOSS_EVERY = 5


def endless_level(seed: int, stage: int) -> Level:
    """Walls lie in the land of the boss that they lead to. The monsters come round again."""
    met, step = divmod(stage, BOSS_EVERY)
    monster = [*MONSTERS.values()][met % len(MONSTERS)]
    if step == BOSS_EVERY - 1:
        return boss_level(monster, perks_faced=stage)
    names = Rng(~seed).shuffled(list(PATTERNS))  # so none returns until all have been seen
    return generate(seed, stage, names[(stage - met) % len(names)])._replace(land=monster.land)


def generate(seed: int, stage: int, name: str) -> Level:
    """A wall of the named pattern; the same arguments give the same one. Stages count from 0."""
    rng = Rng(Rng(Rng(seed).next() + stage).next())
    bricks = _figure(rng, name, stage)
    hue = max(sorted(set(bricks.values())), key=list(bricks.values()).count)
    _lay_charges(rng, bricks)
    marks = _marks(rng, bricks, stage)
    _post_guards(rng, bricks, stage)
    rows = 1 + max(y for _, y in bricks)
    wall = Wall(_mirrored(bricks, rows), _mirrored(marks, rows))
    return Level(f"{HUES[int(hue) - 1]} {name}", "", wall)


def _figure(rng: Rng, name: str, stage: int) -> dict[GridSpot, str]:
    """Later patterns are tougher and hang lower, which leaves less time to react."""
    hits = 36 + 5 * stage  # in each half
    bottom = min(7 + stage // 4, MAX_FULL_ROWS - 2)
    sketches = []
    for _ in range(SKETCHES):
        rows = rng.between(5 + (name == "Creature"), min(bottom - 1, 9))
        pattern = PATTERNS[name](rng, rows)
        cells = (((x, y + bottom - rows), pattern(x, y)) for y in range(rows) for x in range(HALF))
        bands = {spot: band for spot, band in cells if band is not None}
        for palette in rng.shuffled(PALETTES):
            sketches.append({spot: palette[band % len(palette)] for spot, band in bands.items()})
    # A figure in one colour looks unfinished.
    coloured = [sketch for sketch in sketches if len(set(sketch.values())) > 1]
    best = min(coloured, key=lambda sketch: abs(sum(sketch.values()) - hits) // 4)
    return {spot: str(strength) for spot, strength in best.items()}


def _lay_charges(rng: Rng, bricks: dict[GridSpot, str]) -> None:
    """In the thick of the figure, where a blast is worth digging for."""

    def crowd(spot: GridSpot) -> int:
        x, y = spot
        return sum((x + dx, y + dy) in bricks for dx in (-1, 0, 1) for dy in (-1, 0, 1))

    thickest = sorted(rng.shuffled(list(bricks)), key=crowd, reverse=True)
    for spot in thickest[: rng.choice((0, 1, 1, 2))]:
        bricks[spot] = EXPLOSIVE


def _marks(rng: Rng, bricks: dict[GridSpot, str], stage: int) -> dict[GridSpot, str]:
    """Balls come early, fire is deep enough to be earned, and harm is anywhere."""
    spots = rng.shuffled([spot for spot, brick in bricks.items() if brick != EXPLOSIVE])
    spots.sort(key=lambda spot: spot[1])
    marks = {spots.pop(): pellets.DOUBLE, spots.pop(len(spots) // 2): pellets.FIRE}
    others: list[str] = rng.shuffled(GIFTS)[: 2 if stage < 12 else 1]
    others += [rng.choice((pellets.SHRINK, pellets.FAST)) for _ in range(min((stage + 2) // 3, 4))]
    others += [pellets.DEATH] * min((stage + 1) // 6, 3)
    marks.update(zip(rng.shuffled(spots), others, strict=False))
    return marks


def _post_guards(rng: Rng, bricks: dict[GridSpot, str], stage: int) -> None:
    """A clear row lies between the figure and its stones, so they can seal nothing."""
    y = 2 + max(y for _, y in bricks)
    columns: Sequence[int] = rng.choice(GUARDS[min((stage + rng.below(4)) // 6, len(GUARDS) - 1)])
    bricks.update({(x, y): STONE for x in columns})


def _mirrored(half: dict[GridSpot, str], rows: int) -> str:
    across = (*reversed(range(HALF)), *range(HALF))
    return "".join(half.get((x, y), EMPTY) for y in range(rows) for x in across)
