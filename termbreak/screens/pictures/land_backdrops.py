"""What stands far behind the bricks in each land: silhouettes, measured in the field's units.

Whatever moves over one costs a change of colour in every frame, so keep them small.
"""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from termbreak.breakout.measures import HEIGHT
from termbreak.display.sprite import Palette, palette

SKY, FAR, NEAR = "sfn"  # the tones, from the field's own colour to the least faint


def _straight(share: float) -> float:
    return share


def _round(share: float) -> float:
    return sqrt(share * (2 - share))


def _lancet(share: float) -> float:
    return share * (2 - share)


class Shape(NamedTuple):
    """A silhouette that widens from its top for `rise` units, and then goes straight down."""

    tone: str
    x: float  # of its middle
    top: float
    reach: float  # half of its full width
    rise: float = 0
    outline: Callable[[float], float] = _straight  # a share of the rise gives a share of the reach
    bottom: float = HEIGHT

    def reach_at(self, y: float) -> float:
        if not self.top <= y < self.bottom:
            return 0
        depth = y - self.top
        return self.reach * (self.outline(depth / self.rise) if depth < self.rise else 1)


class Backdrop(NamedTuple):
    """One land's silhouettes. Among 256 colours, their tones become the nearest faint greys."""

    on_dark: Palette
    on_light: Palette
    shapes: list[Shape]  # from back to front


def _fir(tone: str, x: float, top: float, tier: float) -> list[Shape]:
    """Three tiers of boughs on a trunk."""
    boughs = []
    for start, end, reach in ((0, 1, 0.55), (0.55, 2, 0.85), (1.3, 3, 1.1)):
        tip, rise = top + start * tier, (end - start) * tier
        boughs.append(Shape(tone, x, tip, reach * tier, rise, bottom=tip + rise))
    return [Shape(tone, x, top + tier, 1), *boughs]


def _vault(x: float) -> list[Shape]:
    """An arch, and another seen through it."""
    rings = ((NEAR, 12), (SKY, 9.5), (FAR, 6), (SKY, 4))
    return [Shape(tone, x, 25 - reach, reach, reach, _round) for tone, reach in rings]


def _window(x: float, top: float) -> list[Shape]:
    """A pointed arch of stone, with two lights in it."""
    lights = [Shape(SKY, x + side, top + 7, 2, 5, _lancet, bottom=30) for side in (-2.5, 2.5)]
    return [Shape(NEAR, x, top, 5.5, 10, _lancet, bottom=32), *lights]


def _mountain(tone: str, x: float, top: float, slope: float) -> Shape:
    return Shape(tone, x, top, slope * (HEIGHT - top), HEIGHT - top)


BACKDROPS = {
    "forest": Backdrop(
        on_dark=palette({FAR: 0x141E17, NEAR: 0x18291D}),
        on_light=palette({FAR: 0xE3EAE1, NEAR: 0xD8E4D5}),
        shapes=[
            *_fir(FAR, 19, 15, 6),
            *_fir(FAR, 31, 21, 4),
            *_fir(FAR, 42, 19, 4.7),
            *_fir(FAR, 53, 13, 6.5),
            *_fir(NEAR, 8, 7, 8),
            *_fir(NEAR, 63, 10, 7),
        ],
    ),
    "catacombs": Backdrop(
        on_dark=palette({FAR: 0x161920, NEAR: 0x1E222B}),
        on_light=palette({FAR: 0xE4E6EC, NEAR: 0xDADDE6}),
        shapes=[*_vault(12), *_vault(58), *_vault(35)],
    ),
    "castle": Backdrop(
        on_dark=palette({FAR: 0x1F1519, NEAR: 0x2B1E24}),
        on_light=palette({FAR: 0xECE3E5, NEAR: 0xE8D9DD}),
        shapes=[*_window(12.5, 12), *_window(34.5, 8), *_window(57.5, 12)],
    ),
    "peaks": Backdrop(
        on_dark=palette({FAR: 0x1C1918, NEAR: 0x29211D}),
        on_light=palette({FAR: 0xE8E5E2, NEAR: 0xE2DBD5}),
        shapes=[
            _mountain(FAR, 10, 15, 0.9),
            _mountain(FAR, 27, 21, 1.2),
            _mountain(FAR, 66, 17, 0.8),
            _mountain(NEAR, 49, 10, 0.75),
            Shape(SKY, 49, 10, 5, bottom=15),  # its top is blown off
            Shape(FAR, 50, 9, 2.5, 3, _round, bottom=14),  # smoke
            Shape(FAR, 54, 4, 5, 4, _round, bottom=9),
            _mountain(NEAR, 3, 24, 1.1),
        ],
    ),
}
