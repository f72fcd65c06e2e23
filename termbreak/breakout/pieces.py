"""The plain values on the field: balls, pellets, shots, stats and a boss's state."""

from dataclasses import dataclass
from math import copysign, sqrt
from typing import Literal, NamedTuple

from termbreak.breakout.measures import MAX_DX, clamp


@dataclass(slots=True)
class Ball:
    """A ball: a square of one unit, placed by its centre."""

    x: float
    y: float
    dx: float  # (dx, dy) has length 1; the speed is in Stats
    dy: float
    wait: int = 0  # ticks left riding on the paddle
    returned: bool = False  # the player has hit it; a serve does not count
    idle_distance: float = 0.0  # distance flown since it met the paddle or damaged a brick
    extra_force: int = 0  # added to the force of its next hit
    bomb: bool = False  # the next brick that it hits explodes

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
    """A shot from a laser or a perk. It flies straight up."""

    x: float
    y: float


class Stats(NamedTuple):
    """How the paddle and the balls behave. The difficulty sets them; perks and effects adjust."""

    ball_speed: float  # units a second
    paddle_speed: float
    paddle_width: int = 11
    burning: bool = False  # a ball destroys a brick outright, and flies on
    hold: int = 0  # ticks for which the paddle keeps a ball that it catches
    piercing: bool = False  # a ball flies on through a brick that it breaks
    mirrored: bool = False  # there is a second paddle
    ball_force: int = 1  # the hits that a ball deals
    shot_force: int = 1
    blast: int = 0  # 1 widens explosions by a brick each way, and 2 deepens them too
    arcs: int = 0  # further jumps that lightning makes
    kept_chain: int = 0  # hits of a chain that outlast a return
    points_percent: int = 100  # scales all points
    percent_per_ball: int = 0  # added to that for each extra ball
    lives_per_miss: int = 1


class Threat(NamedTuple):
    """A monster's attack on a stretch of the floor. The last four are ticks."""

    left: int
    right: int
    source: int  # the x that it comes from
    warned: int
    lands: int
    ends: int  # later than it lands, if it burns
    cools: int  # a stretch that burns throws balls back, from the warning until then

    @property
    def burns(self) -> bool:
        return self.ends > self.lands


@dataclass(slots=True)
class BossFight:
    """A boss's health, timers and attacks. Its position is in the wall's shifts."""

    health: int
    goal: float  # the shift that it is moving to
    rest: int  # ticks until it sets off
    attack_wait: int  # ticks until it attacks
    moves: int = 0  # made so far
    attacks: int = 0
    immune_ticks: int = 0  # ticks for which it cannot be hurt again
    enraged: bool = False  # its second phase
    threats: tuple[Threat, ...] = ()
    weak_spot_hit: bool = False  # its weak spot was struck, and the wound is still to be applied


Outcome = Literal["", "waiting", "won", "lost"]  # of a round; it is "waiting" for the other side


class MatchStatus(NamedTuple):
    """The rounds won and lost by one side of a match, and the rows that it has coming."""

    wins: int
    losses: int
    next_row: int  # the tick at which the wall creeps
    incoming: tuple[int, ...] = ()  # the tick at which each of the rival's rows lands
    outcome: Outcome = ""
