"""The data of one level in play, and the single changes that can be made to it."""

from dataclasses import dataclass, field
from math import copysign
from typing import NamedTuple

from termbreak.breakout import scoring
from termbreak.breakout.build import Build
from termbreak.breakout.collision import covers_a_ball
from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY, EXPLOSIVE, HEAL_TICKS
from termbreak.breakout.content.hooks import Hooks
from termbreak.breakout.content.modes import Mode
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.endgame_help import EndgameHelp
from termbreak.breakout.events import BonusTaken, BossEvent, BrickHit, GameEvent, LightningStruck
from termbreak.breakout.measures import (
    BRICK_WIDTH,
    LIVES,
    MAX_BALLS,
    MAX_PELLETS,
    MAX_SHOTS,
    MIN_DX,
    NARROWEST_PADDLE,
    PELLET_WIDTH,
    RADIUS,
    WALL_DEPTH,
    WIDTH,
    clamp,
    ticks,
)
from termbreak.breakout.pieces import Ball, BossFight, Pellet, Shot, Stats
from termbreak.breakout.wall import Level, Wall
from termbreak.rng import Rng

# A new ball leaves at SERVE_SPEED of full speed, and reaches it after WARM_UP or when returned.
SERVE_SPEED, WARM_UP = 0.4, ticks(8)
LARGEST_CROWD = 4  # extra balls that pay; with no limit, no other build could compete
HEALING_ENDS = ticks(180)  # into a level
HEALING_PAUSES = ticks(15)  # after a boss was last wounded


class Fuse(NamedTuple):
    """A broken brick's delayed effect, such as an explosion, and the tick when it is due."""

    tick: int
    cell: int
    brick: str


@dataclass(slots=True)
class FieldState:
    """Everything on the field, as plain data that can be copied and saved.

    It implements `FieldActions`, which documents those methods. Nothing here advances time: `Field`
    does that.
    """

    level: Level
    wall: Wall
    base_stats: Stats  # before any perk or effect
    instant_bonuses: bool
    mode: Mode
    level_rng: Rng
    tick: int = 0  # since the game began
    lives: int = LIVES
    paddle_x: float = WIDTH / 2
    balls: list[Ball] = field(default_factory=list)
    pellets: list[Pellet] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    fuses: list[Fuse] = field(default_factory=list)
    healing: dict[int, int] = field(default_factory=dict)  # the tick at which each cell heals
    effects: dict[str, int] = field(default_factory=dict)  # for each mark, the tick when it ends
    holdings: Build = field(default_factory=Build)
    floor: bool = False
    endgame_help: EndgameHelp = field(default_factory=EndgameHelp)
    fight: BossFight | None = None
    chain: int = 0  # hits since a ball touched the paddle
    best_chain: int = 0
    play_ticks: int = 0
    returns: int = 0
    broken: int = 0
    serving: bool = False
    offer: tuple[str, ...] = ()  # the perks of which the serve takes one
    warming: int = 0  # ticks until a new ball is at full speed
    lives_lost: int = 0
    # A forecast's copy of the field is tentative. It withholds all that must never be taken back.
    tentative: bool = field(init=False, default=False)
    withheld: bool = field(init=False, default=False)
    stats: Stats = field(init=False)
    held: list[tuple[Hooks, int]] = field(init=False, compare=False)  # of the holdings
    weak_spot: int | None = field(init=False)
    par: int = field(init=False)  # ticks
    events: list[GameEvent] = field(init=False, default_factory=list, compare=False)  # this tick's

    def __post_init__(self) -> None:
        self.weak_spot = MONSTERS[self.level.boss].weak_spot if self.level.boss else None
        self.par = scoring.par_of(self.level, self.base_stats.ball_speed)
        self.update_stats()

    @property
    def perks(self) -> tuple[str, ...]:
        return self.holdings.perks

    @property
    def multiplier(self) -> int:
        return 1 if self.mode.plain_score else scoring.multiplier(self.chain)

    @property
    def heals(self) -> bool:
        return (
            self.play_ticks < HEALING_ENDS and self.endgame_help.ticks_without_hit < HEALING_PAUSES
        )

    @property
    def ball_speed(self) -> float:
        return self.stats.ball_speed * (1 - (1 - SERVE_SPEED) * self.warming / WARM_UP)

    @property
    def paddles(self) -> tuple[float, ...]:
        return (self.paddle_x, WIDTH - self.paddle_x) if self.stats.mirrored else (self.paddle_x,)

    def withholds(self) -> bool:
        """Ask before anything that is announced to the player. If true, it must be left out."""
        self.withheld = self.tentative
        return self.tentative

    def hold(self, *perks: str) -> None:
        """Give the player these perks."""
        self.holdings = self.holdings.taking(*perks)
        self.update_stats()

    def update_stats(self) -> None:
        self.held = self.holdings.hooks()
        self.stats = self.holdings.adjusted(self.base_stats)
        for mark in self.effects:
            if adjust := BONUSES[mark].adjust:
                self.stats = adjust(self.stats)
        if self.stats.paddle_width < NARROWEST_PADDLE:
            self.stats = self.stats._replace(paddle_width=NARROWEST_PADDLE)

    # Bricks.

    def targets(self) -> list[int]:
        return [cell for cell in self.wall.targets() if cell != self.weak_spot]

    def gaps_in_boss(self) -> list[int]:
        assert self.weak_spot is not None
        wall, (x, y) = self.wall, self.wall.centre(self.weak_spot)
        gaps = [cell for cell in self.level.wall.targets() if wall.bricks[cell] == EMPTY]
        return sorted(gaps, key=lambda cell: wall.distance(cell, x, y))

    def strike(self, cell: int, force: int = 1, by_ball: bool = False) -> None:
        brick, mark = self.wall.bricks[cell], self.wall.marks[cell]
        if self.fight and cell == self.weak_spot:
            self.fight.weak_spot_hit = True
        if brick not in BREAKABLE or cell == self.weak_spot:
            return
        left = brick
        for _ in range(min(force, scoring.hits_to_break(brick))):
            left = BRICKS[left].weakened
        broken = left == EMPTY
        self.wall = self.wall.with_cell(cell, left)
        if not self.fight:
            self.endgame_help.note_wall(self.wall)
        points = scoring.worth(brick) if broken else force * scoring.WEAKEN_POINTS
        self.score_hit(cell, brick, broken, points)
        if not broken and BRICKS[left].healed:
            self.healing[cell] = self.tick + HEAL_TICKS
        if mark != EMPTY and self._may_drop(mark, by_ball):
            self.drop(cell, mark)
        if broken:
            self._after_breaking(cell, brick)

    def _may_drop(self, mark: str, by_ball: bool) -> bool:
        """Perks break bricks that the player never aimed at, so those drop nothing deadly."""
        if not (self.mode.perks and BONUSES[mark].nature == "deadly"):
            return True
        return by_ball and not any(pellet.mark == mark for pellet in self.pellets)

    def score_hit(self, cell: int, brick: str, broken: bool, points: int) -> None:
        crowd = min(max(len(self.balls) - 1, 0), LARGEST_CROWD)
        percent = self.stats.points_percent + self.stats.percent_per_ball * crowd
        points = points * self.multiplier * percent // 100
        self.events.append(BrickHit(cell, brick, broken, points, self.chain))
        if not any(ball.wait for ball in self.balls):  # or holding a ball under a laser would pay
            self.chain += 1
            self.best_chain = max(self.best_chain, self.chain)

    def _after_breaking(self, cell: int, brick: str) -> None:
        self.broken += 1
        self.healing.pop(cell, None)
        if BRICKS[brick].aftermath:
            self.fuses.append(Fuse(self.tick + BRICKS[brick].fuse, cell, brick))
        for hooks, count in self.held:
            if hooks.on_break:
                hooks.on_break(self, count, cell)

    def build(self, cell: int, brick: str) -> bool:
        wall, (x, _) = self.wall.with_cell(cell, brick), self.wall.centre(cell)
        on_the_field = BRICK_WIDTH / 2 <= x <= WIDTH - BRICK_WIDTH / 2
        free = self.wall.bricks[cell] == EMPTY and on_the_field
        if not free or covers_a_ball(wall, self.balls, through_stone=True):
            return False
        self.wall = wall
        return True

    def make_explosive(self, cell: int) -> None:
        if cell != self.weak_spot and self.wall.bricks[cell] in BREAKABLE:
            self.wall = self.wall.with_cell(cell, EXPLOSIVE, self.wall.marks[cell])

    def zap(self, x: float, y: float, jumps: int = 1) -> None:
        unstruck = [cell for cell in self.wall.targets() if self.wall.centre(cell) != (x, y)]
        for _ in range(jumps + self.stats.arcs):
            if (cell := self.wall.nearest(unstruck, x, y)) is None:
                return
            unstruck.remove(cell)
            self.events.append(LightningStruck(round(x), round(y), cell))
            for hooks, count in self.held:
                if hooks.on_bolt:
                    hooks.on_bolt(self, count, cell)
            self.strike(cell)
            x, y = self.wall.centre(cell)

    def beam(self, x: float, y: float, cells: list[int]) -> None:
        if struck := [cell for cell in cells if self.wall.bricks[cell] in BREAKABLE]:
            self.events.append(LightningStruck(round(x), round(y), struck[-1]))
        for cell in struck:
            self.strike(cell)

    def heal_boss(self, health: int) -> None:
        if self.fight and self.heals and self.fight.health < self.level.health:
            self.fight.health = min(self.fight.health + health, self.level.health)
            self.events.append(BossEvent("healed"))

    # Balls, shots and bonuses.

    def split(self, ball: Ball) -> None:
        if len(self.balls) >= MAX_BALLS:
            return
        twin = Ball(ball.x, ball.y, ball.dx, ball.dy, ball.wait, ball.returned)
        twin.head(-copysign(max(abs(ball.dx), MIN_DX), ball.dx), ball.dy)
        self.balls.append(twin)

    def shoot(self, x: float, y: float) -> None:
        if len(self.shots) < MAX_SHOTS:
            self.shots.append(Shot(x, y))

    def drop(self, cell: int, mark: str) -> None:
        self._let_fall(*self.wall.centre(cell), mark)

    def rain(self, x: float, mark: str) -> None:
        self._let_fall(clamp(x, PELLET_WIDTH, WIDTH - PELLET_WIDTH), WALL_DEPTH, mark)

    def _let_fall(self, x: float, y: float, mark: str) -> None:
        if self.instant_bonuses and BONUSES[mark].nature != "deadly":
            self.take(mark)
        elif len(self.pellets) < MAX_PELLETS:
            self.pellets.append(Pellet(x, y, mark))

    def take(self, mark: str) -> None:
        """Apply a bonus, and report it as an event."""
        if self.withholds():
            return
        self.grant(mark)
        self.events.append(BonusTaken(mark))
        for hooks, count in self.held:
            if hooks.on_catch and BONUSES[mark].nature == "good":
                hooks.on_catch(self, count)

    def grant(self, mark: str, seconds: float = 0) -> None:
        bonus = BONUSES[mark]
        if bonus.opposite in self.effects:
            del self.effects[bonus.opposite]
        elif bonus.seconds:
            ends = self.tick + ticks(seconds or bonus.seconds)
            self.effects[mark] = max(ends, self.effects.get(mark, 0))
        if bonus.at_once:
            bonus.at_once(self)
        self.update_stats()
        self.place_paddle(self.paddle_x)

    # The paddle.

    def place_paddle(self, wanted: float) -> None:
        half = self.stats.paddle_width / 2
        x = clamp(wanted, half, WIDTH - half)
        shift, self.paddle_x = x - self.paddle_x, x
        for ball in self.balls:
            if ball.wait:
                self.ride(ball, shift)

    def ride(self, ball: Ball, shift: float) -> None:
        """Move a waiting ball with the paddle, and keep it on the paddle."""
        half = self.stats.paddle_width / 2
        on_paddle = clamp(ball.x + shift, self.paddle_x - half, self.paddle_x + half)
        ball.x = clamp(on_paddle, RADIUS, WIDTH - RADIUS)
