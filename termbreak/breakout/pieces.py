"""What moves on the field."""

from dataclasses import dataclass
from math import copysign, sqrt
from typing import NamedTuple

from termbreak.breakout.field import MAX_DX, clamp


@dataclass(slots=True)
class Ball:
    """A square of one unit, placed by its centre."""

    x: float
    y: float
    dx: float  # (dx, dy) has length 1; the speed is in the figures
    dy: float
    wait: int = 0  # ticks left riding on the paddle
    returned: bool = False  # the player has hit it; a serve does not count
    astray: float = 0.0  # distance flown since it met the paddle or damaged a brick

    def head(self, dx: float, dy_sign: float) -> None:
        """Set the direction, never nearly level."""
        self.dx = clamp(dx, -MAX_DX, MAX_DX)
        self.dy = copysign(sqrt(1 - self.dx * self.dx), dy_sign)


@dataclass(slots=True)
class Pellet:
    """A falling bonus."""

    x: float
    y: float
    mark: str


@dataclass(slots=True)
class Shot:
    """From the paddle's laser."""

    x: float
    y: float


class Figures(NamedTuple):
    """How the paddle and the balls behave. The difficulty sets them, and effects adjust them."""

    ball_speed: float  # units a second
    paddle_speed: float
    paddle_width: int = 11
    burning: bool = False  # a ball destroys a brick outright, and flies on
    hold: int = 0  # ticks for which the paddle keeps a ball that it catches
