"""How a perk, a fusion, a kit or a rule of the day acts, and the actions that they share.

Each hook is passed `held`: the copies of a perk that the player has, and otherwise 1.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from termbreak.breakout.content.bricks import BRICKS
from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.measures import PADDLE_TOP, ticks
from termbreak.breakout.pieces import Ball, Stats

Adjust = Callable[[Stats, int], Stats]
OnTime = Callable[[FieldActions, int], None]
OnBall = Callable[[FieldActions, int, Ball], None]
OnBrick = Callable[[FieldActions, int, int], None]  # is given the brick's cell last
Supply = Literal["", "blasts", "balls", "pellets"]


# An entry of a table is known by its identity, and each method that is left out speeds the start.
@dataclass(kw_only=True, eq=False, repr=False)
class Hooks:
    """The moments at which something that lasts a whole run can act."""

    supplies: Supply = ""  # what it brings to a run, which some perks need
    adjust: Adjust | None = None
    on_wall: OnTime | None = None  # as a level's first ball is served
    each_tick: OnTime | None = None  # of play
    on_catch: OnTime | None = None  # of a good pellet
    on_serve: OnBall | None = None
    on_return: OnBall | None = None
    on_edge: OnBall | None = None  # a side or the ceiling
    on_shot: OnBrick | None = None  # just before a shot hits
    on_bolt: OnBrick | None = None  # just before lightning strikes
    on_hit: OnBrick | None = None  # by a ball or a shot
    on_break: OnBrick | None = None  # by anything
    on_blast: OnBrick | None = None  # after an explosive has gone off


def changes(width: int = 0, ball: float = 1, paddle: float = 1, percent: int = 0) -> Adjust:
    """For each copy: add to the paddle's width and to the points, and scale the two speeds."""

    def adjust(stats: Stats, held: int) -> Stats:
        return stats._replace(
            paddle_width=stats.paddle_width + width * held,
            ball_speed=stats.ball_speed * (1 + (ball - 1) * held),
            paddle_speed=stats.paddle_speed * (1 + (paddle - 1) * held),
            points_percent=stats.points_percent + percent * held,
        )

    return adjust


def is_turn(count: int, every: int, held: int = 1) -> bool:
    """As `count` goes up by one, this is true `held` times in `every`."""
    return count * held // every > (count - 1) * held // every


def in_a_rally(field: FieldActions) -> bool:
    """Whether a returned ball is in play. Timed hooks need one, or they would win unaided."""
    return any(ball.returned for ball in field.balls)


def is_time(field: FieldActions, seconds: float, held: int = 1) -> bool:
    return is_turn(field.play_ticks, ticks(seconds), held) and in_a_rally(field)


def is_lucky(field: FieldActions, one_in: int, held: int = 1) -> bool:
    return field.level_rng.below(one_in) < held


def spread(middle: float, width: float, count: int) -> list[float]:
    """`count` positions spaced evenly over a width."""
    return [middle + width * ((number + 0.5) / count - 0.5) for number in range(count)]


def bolt(field: FieldActions, x: float, y: float) -> None:
    """Throw lightning that strikes as many bricks as the Storm perks give it."""
    field.zap(x, y, jumps=0)


def fire(field: FieldActions, shots: int) -> None:
    for x in spread(field.paddle_x, field.stats.paddle_width, shots):
        field.shoot(x, PADDLE_TOP)


def plain_bricks(field: FieldActions) -> list[int]:
    return [cell for cell in field.targets() if BRICKS[field.wall.bricks[cell]].strength]
