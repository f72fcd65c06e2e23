"""The patterns that generated levels are drawn from.

A pattern is the right half of a figure: `x` runs from 0 at the middle of the field to 6 at its
side, and `y` from 0 at the top to `rows - 1`. It gives each cell a band, or None for no brick.
Band 0 is the outside or the underside; each band gets one strength.
"""

from collections.abc import Callable

from termbreak.breakout.measures import COLUMNS
from termbreak.rng import Rng

HALF = COLUMNS // 2
Pattern = Callable[[int, int], int | None]


def _depth(y: int, rows: int) -> int:
    """Rows from the nearer of the top and the bottom."""
    return min(y, rows - 1 - y)


def _within(band: int, bands: int = 99) -> int | None:
    return band if 0 <= band < bands else None


def _ziggurat(rng: Rng, rows: int) -> Pattern:
    crown, handle = rng.between(0, 1), rng.between(0, 2)
    return lambda x, y: None if x < handle and y >= rows - 2 else _within(min(y + crown, 6) - x)


def _chandelier(rng: Rng, rows: int) -> Pattern:
    gaps = rng.chance(50)
    return lambda x, y: None if gaps and x % 3 == 2 and y else _within(rows - 1 - y - x * 2 // 3)


def _diamond(rng: Rng, rows: int) -> Pattern:
    waist, corners = rng.between(0, 1), rng.chance(70)

    def band(x: int, y: int) -> int | None:
        inset = _depth(y, rows) + waist - x
        return _within(inset) if inset >= 0 or not corners else _within(-inset - 4)

    return band


def _twins(rng: Rng, rows: int) -> Pattern:
    centre = rng.between(3, 4)
    return lambda x, y: _within(min(_depth(y, rows), 3) - abs(x - centre))


def _chevrons(rng: Rng, rows: int) -> Pattern:
    upward, period = rng.chance(50), rng.between(3, 4)

    def band(x: int, y: int) -> int | None:
        line = (y if upward else rows - 1 - y) - x // 2
        return None if line < 0 or line % period == period - 1 else line % period + line // period

    return band


def _waves(rng: Rng, rows: int) -> Pattern:
    swell = rng.choice(((0, 1, 2, 2, 1, 0, 0), (2, 1, 0, 0, 1, 2, 2), (0, 1, 2, 1, 0, 1, 2)))
    gap = rng.choice((2, 99))
    return lambda x, y: (
        None if rows - 1 - y - swell[x] == gap else _within(rows - 1 - y - swell[x], rows - 2)
    )


def _arches(rng: Rng, rows: int) -> Pattern:
    span = rng.between(3, 4)

    def band(x: int, y: int) -> int | None:
        across = x % span if span == 3 else (x + 1) % span
        if across != span - 1 and y >= 3:
            return None
        return 2 - y if y < 2 else 0 if across != span - 1 else (rows - y + 1) // 2 % 2

    return band


def _skyline(rng: Rng, rows: int) -> Pattern:
    towers = rng.choice(((0, 0, None, 1, 1, None, 2), (0, None, 1, 1, 1, None, 2)))
    roofs = rng.shuffled((0, 1, 3))

    def band(x: int, y: int) -> int | None:
        tower = towers[x]
        if tower is None or y < roofs[tower]:
            return 0 if y == rows - 1 else None
        return 2 if y == roofs[tower] else (rows - 1 - y) % 2

    return band


def _frames(rng: Rng, rows: int) -> Pattern:
    side = rng.between(4, 6)

    def band(x: int, y: int) -> int | None:
        ring = min(_depth(y, rows), side - x)
        return None if ring < 0 or ring == 1 else ring and min(x // 2 % 2 + ring - 1, 3)

    return band


def _weave(rng: Rng, rows: int) -> Pattern:
    wide, tall = rng.choice(((1, 1), (2, 2), (1, 2), (2, 1)))
    return lambda x, y: None if ((x + 1) // wide + y // tall) % 2 else (rows - 1 - y) // 2


def _saltire(rng: Rng, rows: int) -> Pattern:
    reach = rng.between(5, 6)

    def band(x: int, y: int) -> int | None:
        arm = reach - _depth(y, rows) * reach // ((rows - 1) // 2)
        return _depth(y, rows) if arm - 1 <= x <= arm + 1 else None

    return band


def _wings(rng: Rng, rows: int) -> Pattern:
    tip = rng.between(5, 6)

    def band(x: int, y: int) -> int | None:
        if x == 0:
            return 2 if _depth(y, rows) else None
        return _within(min(_depth(y, rows) + x - rows // 2, tip - x))

    return band


def _icicles(rng: Rng, rows: int) -> Pattern:
    lengths = [rng.between(rows - 2, rows) if x % 2 else rng.between(1, 2) for x in range(HALF)]
    return lambda x, y: None if y >= lengths[x] else 3 if y == 0 else (lengths[x] - 1 - y) // 3


def _creature(rng: Rng, rows: int) -> Pattern:
    """Feelers, a head with eyes, arms and legs."""
    side, feeler, eye = rng.between(3, 4), rng.between(1, 2), rng.between(1, 2)
    legs = rng.choice(((1, 3), (0, 2), (0, 3), (2,)))
    hand = rng.choice((2, 4))

    def band(x: int, y: int) -> int | None:
        if y == 0:
            return 0 if x == feeler else None
        if y >= rows - 2:
            return 0 if x - (y == rows - 1) in legs else None
        if x > side:
            return 0 if y == 3 and x <= side + 2 else 2 if (x, y) == (side + 2, hand) else None
        if (x, y) == (eye, 2):
            return 3
        return None if (x, y) == (side, 1) or (y == 4 and x < eye and rows > 7) else 1

    return band


PATTERNS: dict[str, Callable[[Rng, int], Pattern]] = {
    "Ziggurat": _ziggurat,
    "Chandelier": _chandelier,
    "Diamond": _diamond,
    "Twins": _twins,
    "Chevrons": _chevrons,
    "Waves": _waves,
    "Arches": _arches,
    "Skyline": _skyline,
    "Frames": _frames,
    "Weave": _weave,
    "Saltire": _saltire,
    "Wings": _wings,
    "Icicles": _icicles,
    "Creature": _creature,
}
