"""Help with the last bricks and with trapped balls. It never breaks a brick or saves a ball."""

from dataclasses import dataclass

from termbreak.breakout.collision import cells_near
from termbreak.breakout.content.bricks import EMPTY, UNBREAKABLE
from termbreak.breakout.flight import curve
from termbreak.breakout.measures import FEW_BRICKS, RADIUS, ticks
from termbreak.breakout.pieces import Ball
from termbreak.breakout.wall import Wall

# Ticks without a hit before a brick lights up, by whether few or many bricks are left.
LIGHT_UP_WITH_FEW = ticks(2.5)
LIGHT_UP_WITH_MANY = ticks(9)
LIGHT_UP_ON_BOSS = ticks(10)
TURN = 0.03  # change of dx a tick
# A ball that misses a brick this near the ceiling gets no second try on its way down.
HIGH_UP, TURN_HIGH_UP = 4, 0.08
# Ticks without a hit before stone lets balls through.
OPEN_WITH_FEW = ticks(7)
OPEN_WITH_MANY = ticks(15)
OPEN_ON_BOSS = ticks(40)
OPEN_FOR = ticks(15)
TRAPPED = 220  # the longest free flight from paddle to paddle is about 150 units
RELEASE_FOR = ticks(2)


@dataclass(slots=True)
class EndgameHelp:
    """What help is being given, and how long the wall has gone unhit."""

    ticks_without_hit: int = 0  # ticks of flight since a brick was damaged, or in a fight the boss
    lit_brick: int | None = None  # the brick that returned balls curve toward
    sealed: bool = False  # stone encloses every brick that is left
    open_ticks: int = 0  # while above zero, balls pass through stone

    def note_wall(self, wall: Wall) -> None:
        """Update the help for a new wall, or after a brick was damaged."""
        self.ticks_without_hit = 0
        self.sealed = wall.has_stone and not wall.reachable()
        if self.sealed:
            self.open_ticks = max(self.open_ticks, RELEASE_FOR)
        if wall.breakable > FEW_BRICKS:
            self.lit_brick = None
        elif self.lit_brick is not None and wall.bricks[self.lit_brick] == EMPTY:
            self.lit_brick = _nearest(wall, *wall.centre(self.lit_brick))

    def tick(self, wall: Wall, flying: list[Ball]) -> None:
        self.ticks_without_hit += 1
        if self.lit_brick is None and self.ticks_without_hit >= LIGHT_UP_WITH_FEW:
            if self.ticks_without_hit >= LIGHT_UP_WITH_MANY or wall.breakable <= FEW_BRICKS:
                self.lit_brick = _nearest(wall, flying[0].x, flying[0].y)
        elif self.lit_brick is not None:
            for ball in flying:
                if ball.returned:
                    _curve(ball, *wall.centre(self.lit_brick))
        if wall.has_stone:
            patience = OPEN_WITH_MANY if wall.breakable > FEW_BRICKS else OPEN_WITH_FEW
            self._work_stone(wall, flying, self.ticks_without_hit >= patience, OPEN_FOR)

    def tick_in_fight(self, wall: Wall, flying: list[Ball], weak_spot: int) -> None:
        self.ticks_without_hit += 1
        self.lit_brick = weak_spot if self.ticks_without_hit >= LIGHT_UP_ON_BOSS else None
        for ball in flying if self.lit_brick else ():
            if ball.returned:
                _curve(ball, *wall.centre(weak_spot))
        self._work_stone(wall, flying, self.ticks_without_hit >= OPEN_ON_BOSS, RELEASE_FOR)

    def _work_stone(self, wall: Wall, flying: list[Ball], overdue: bool, open_for: int) -> None:
        if overdue:
            self.open_ticks = open_for
        elif self.sealed or any(ball.idle_distance > TRAPPED for ball in flying):
            self.open_ticks = max(self.open_ticks, RELEASE_FOR)
        # Stone never closes on a ball.
        elif self.open_ticks > 1 or (self.open_ticks and not _in_stone(wall, flying)):
            self.open_ticks -= 1


def _in_stone(wall: Wall, balls: list[Ball]) -> bool:
    touched = (cell for ball in balls for cell in cells_near(wall, ball.x, ball.y, RADIUS))
    return any(wall.bricks[cell] in UNBREAKABLE for cell in touched)


def _nearest(wall: Wall, x: float, y: float) -> int | None:
    return wall.nearest(wall.reachable() or wall.targets(), x, y)


def _curve(ball: Ball, x: float, y: float) -> None:
    curve(ball, x, y, TURN_HIGH_UP if y < HIGH_UP else TURN)
