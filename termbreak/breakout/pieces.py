"""What moves on the field, and the tables of bonuses and difficulties."""

from dataclasses import dataclass
from math import copysign, sqrt
from typing import Literal, NamedTuple

from termbreak.breakout.field import MAX_DX, clamp


@dataclass(slots=True)
class Ball:
    x: float
    y: float
    dx: float  # (dx, dy) has length 1; the speed is the game's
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
    x: float
    y: float
    mark: str


@dataclass(slots=True)
class Shot:
    x: float
    y: float


class Bonus(NamedTuple):
    mark: str
    name: str
    meaning: str
    kind: Literal["good", "bad", "deadly"]
    seconds: int = 0  # how long it lasts, if it is timed
    opposite: str = ""


GROW, SHRINK, FAST, SLOW, FIRE, DOUBLE, DEATH = CLASSIC_MARKS = tuple("+-><FDX")
STICKY, LASER, LIFE, FLOOR = "S", "L", "U", "_"
BONUSES = {
    bonus.mark: bonus
    for bonus in (
        Bonus(GROW, "Grow Paddle", "a wider paddle", "good", 20, SHRINK),
        Bonus(SLOW, "Slow Ball", "every ball slows down", "good", 10, FAST),
        Bonus(FIRE, "Fire Ball", "burns through any brick", "good", 6),
        Bonus(DOUBLE, "Double Ball", "every ball splits in two", "good"),
        Bonus(STICKY, "Sticky Paddle", "holds each ball for a moment", "good", 15),
        Bonus(LASER, "Laser", "the paddle fires by itself", "good", 7),
        Bonus(LIFE, "Extra Life", "one more life", "good"),
        Bonus(FLOOR, "Floor", "saves one falling ball", "good"),
        Bonus(SHRINK, "Shrink Paddle", "a narrower paddle", "bad", 12, GROW),
        Bonus(FAST, "Fast Ball", "every ball speeds up", "bad", 10, SLOW),
        Bonus(DEATH, "Instant Death", "costs a life: dodge it", "deadly"),
    )
}


class Difficulty(NamedTuple):
    ball_speed: float  # units a second
    paddle_speed: float
    blurb: str


DIFFICULTIES = {
    "easy": Difficulty(24, 56, "A gentle ball, with time to think"),
    "medium": Difficulty(31, 68, "The game as you remember it"),
    "hard": Difficulty(39, 82, "A quick ball, and a paddle to match"),
    "extreme": Difficulty(48, 98, "No time to blink"),
}
