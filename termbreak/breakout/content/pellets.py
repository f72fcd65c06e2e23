"""Every bonus. A brick carries one as a mark, and drops it as a pellet."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.measures import MAX_LIVES, PADDLE_TOP, ticks
from termbreak.breakout.pieces import Stats

Adjustment = Callable[[Stats], Stats]
Nature = Literal["good", "bad", "deadly"]  # a deadly one falls even when bonuses are instant
LASER_RELOAD = ticks(0.5)


class Bonus(NamedTuple):
    """One kind of bonus: what it does, for how long, and how it looks."""

    mark: str  # one character; a letter must be a capital
    name: str
    meaning: str
    nature: Nature
    at_once: Callable[[FieldActions], None] | None = None
    # A bonus that lasts is an effect, and may also do these while it does.
    seconds: int = 0
    adjust: Adjustment | None = None
    each_tick: Callable[[FieldActions], None] | None = None
    opposite: str = ""  # a mark: if that effect is on, this bonus ends it and does not start
    # How it looks.
    glyph: str = ""  # drawn for the mark, where there is colour and Unicode
    paddle_tint: Literal["green", "red", None] = None
    flames: bool = False  # on every ball


def _widen(units: int) -> Adjustment:
    return lambda stats: stats._replace(paddle_width=stats.paddle_width + units)


def _hasten(factor: float) -> Adjustment:
    return lambda stats: stats._replace(ball_speed=stats.ball_speed * factor)


def _ignite(stats: Stats) -> Stats:
    return stats._replace(burning=True)


def _stick(stats: Stats) -> Stats:
    return stats._replace(hold=ticks(2))


def _split(field: FieldActions) -> None:
    for ball in field.balls.copy():
        field.split(ball)


def _shoot(field: FieldActions) -> None:
    if field.tick % LASER_RELOAD == 0:
        barrel = field.stats.paddle_width / 2 - 0.5
        for side in (-barrel, barrel):
            field.shoot(field.paddle_x + side, PADDLE_TOP)


def _add_life(field: FieldActions) -> None:
    field.lives = min(field.lives + 1, MAX_LIVES)


def _lay_floor(field: FieldActions) -> None:
    field.floor = True


def _take_balls(field: FieldActions) -> None:
    field.balls = []


# Named, because Classic, the generator and the importer place them.
GROW, SHRINK, FAST, SLOW, FIRE, DOUBLE, DEATH = "+", "-", ">", "<", "F", "D", "X"
STICKY, LASER, LIFE, FLOOR = "S", "L", "U", "_"
# fmt: off
BONUSES = {bonus.mark: bonus for bonus in (
    Bonus(GROW, "Grow Paddle", "a wider paddle", "good",
          seconds=20, adjust=_widen(5), opposite=SHRINK),
    Bonus(SLOW, "Slow Ball", "every ball slows down", "good",
          seconds=10, adjust=_hasten(0.7), opposite=FAST),
    Bonus(FIRE, "Fire Ball", "burns through any brick", "good",
          seconds=6, adjust=_ignite, flames=True),
    Bonus(DOUBLE, "Double Ball", "every ball splits in two", "good",
          at_once=_split),
    Bonus(STICKY, "Sticky Paddle", "holds each ball for a moment", "good",
          seconds=15, adjust=_stick, paddle_tint="green"),
    Bonus(LASER, "Laser", "the paddle fires by itself", "good",
          seconds=7, each_tick=_shoot, paddle_tint="red"),
    Bonus(LIFE, "Extra Life", "one more life", "good",
          at_once=_add_life),
    # Many fonts draw an underscore too faintly to be seen, and a low block looks like damage.
    Bonus(FLOOR, "Floor", "saves one falling ball", "good",
          at_once=_lay_floor, glyph="╧"),
    Bonus(SHRINK, "Shrink Paddle", "a narrower paddle", "bad",
          seconds=12, adjust=_widen(-4), opposite=GROW),
    Bonus(FAST, "Fast Ball", "every ball speeds up", "bad",
          seconds=10, adjust=_hasten(1.3), opposite=SLOW),
    Bonus(DEATH, "Instant Death", "costs a life: dodge it", "deadly",
          at_once=_take_balls),
)}
# fmt: on
