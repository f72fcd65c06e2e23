"""The play of one level: all that is on the field, and the step that advances it."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from termbreak.breakout import collision, flight, scoring
from termbreak.breakout.aid import Aid
from termbreak.breakout.collision import Bound, BrickAt, Contact
from termbreak.breakout.command import FULL_SPEED, Command
from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import (
    BonusTaken,
    BrickHit,
    GameEvent,
    LevelCleared,
    LifeLost,
    PaddleHit,
)
from termbreak.breakout.field import (
    BALL_ON_FLOOR,
    BALL_ON_PADDLE,
    LIVES,
    PADDLE_TOP,
    PELLET_HEIGHT,
    PELLET_SPEED,
    PELLET_WIDTH,
    RADIUS,
    SHOT_SPEED,
    TICKS_PER_SECOND,
    WIDTH,
    clamp,
    ticks,
)
from termbreak.breakout.pieces import Ball, Figures, Pellet, Shot
from termbreak.breakout.wall import Level, Wall
from termbreak.rng import Rng

COUNTDOWN = ticks(3)
LEAN = 0.08  # change in a waiting ball's dx for each unit that the paddle is pushed
# A new ball leaves at this share of full speed. It has the rest after that long, or once returned.
SERVE_SPEED, WARM_UP = 0.4, ticks(8)
CONTACTS_PER_BALL = 8  # in one tick; only a wedged ball comes near this


class Fuse(NamedTuple):
    """The aftermath of a broken brick, still to come."""

    tick: int
    cell: int
    brick: str


@dataclass(slots=True)
class Play:
    """Plain data throughout, so that it can be copied and saved."""

    level: Level
    wall: Wall
    plain_figures: Figures  # before any effect
    instant_bonuses: bool
    plain_score: bool
    tick: int = 0  # since the game began
    lives: int = LIVES
    paddle_x: float = WIDTH / 2
    serving: bool = False
    balls: list[Ball] = field(default_factory=list)
    pellets: list[Pellet] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    fuses: list[Fuse] = field(default_factory=list)
    effects: dict[str, int] = field(default_factory=dict)  # the tick at which each mark's ends
    floor: bool = False
    aid: Aid = field(default_factory=Aid)
    warming: int = 0  # ticks until a new ball is at full speed
    chain: int = 0  # hits since a ball touched the paddle
    best_chain: int = 0
    flown: int = 0  # ticks of this level, without the waits for a serve
    lives_lost: int = 0
    lean: float = LEAN
    figures: Figures = field(init=False)
    _events: list[GameEvent] = field(init=False, default_factory=list, compare=False)
    _depth: int = field(init=False)

    def __post_init__(self) -> None:
        self._depth = self.wall.depth
        self._work_out_figures()

    @classmethod
    def on(cls, level: Level, figures: Figures, instant_bonuses: bool, plain_score: bool) -> "Play":
        play = cls(level, level.wall, figures, instant_bonuses, plain_score)
        play.aid.survey(level.wall)
        return play

    def followed_by(self, level: Level, figures: Figures) -> "Play":
        """The clock, the lives and the paddle's place carry over."""
        play = Play.on(level, figures, self.instant_bonuses, self.plain_score)
        play.tick, play.lives = self.tick, self.lives
        play._place_paddle(self.paddle_x)
        return play

    @property
    def ball_speed(self) -> float:
        return self.figures.ball_speed * (1 - (1 - SERVE_SPEED) * self.warming / WARM_UP)

    @property
    def multiplier(self) -> int:
        return 1 if self.plain_score else scoring.multiplier(self.chain)

    def copy(self) -> "Play":
        """One that later steps of this one leave as it is."""
        twin = copy(self)
        twin.balls = [copy(ball) for ball in self.balls]
        twin.pellets = [copy(pellet) for pellet in self.pellets]
        twin.shots = [copy(shot) for shot in self.shots]
        twin.fuses, twin.effects, twin.aid = self.fuses.copy(), self.effects.copy(), copy(self.aid)
        return twin

    def serve(self, rng: Rng) -> None:
        """Put a new ball on the paddle."""
        ball = Ball(self.paddle_x, BALL_ON_PADDLE, 0.0, -1.0, COUNTDOWN)
        ball.head(rng.uniform(0.5, 0.7) * rng.choice((-1, 1)), -1)
        self.balls, self.serving, self.warming = [ball], True, WARM_UP

    def step(self, command: Command) -> list[GameEvent]:
        events = self._events = []
        self.tick += 1
        expired = self.effects and min(self.effects.values()) <= self.tick
        if expired:
            self.effects = {mark: end for mark, end in self.effects.items() if end > self.tick}
            self._work_out_figures()
        if command.move or expired:  # a paddle that has regained its width may need pushing in
            self._place_paddle(self.paddle_x + self._push(command.move))
        flying = []
        for ball in self.balls:
            if ball.wait:
                self._wait(ball, command)
            if not ball.wait:
                flying.append(ball)
        if flying:
            self.serving = False
            self.flown += 1
            self.aid.tick(self.wall, flying)
            self._fly(flying)
        elif not self.serving:  # held by a sticky paddle
            self.flown += 1
        if self.effects:
            self._work_effects()
        if self.shots:
            self._move_shots()
        if self.fuses:
            self._burn_fuses()
        if not self.wall.breakable:
            events.append(LevelCleared(self._tally()))
            return events
        if self.pellets:
            self._drop_pellets()
        self._settle_balls()
        if not self.balls:
            self._lose_life()
        return events

    # What bricks and pellets can do, as `Arena` describes it.

    def bricks_around(self, cell: int) -> list[int]:
        near = self.wall.neighbours(cell, corners=True)
        return [other for other in near if self.wall.bricks[other] in BREAKABLE]

    def strike(self, cell: int, outright: bool) -> None:
        kind, mark = BRICKS[self.wall.bricks[cell]], self.wall.marks[cell]
        broken = outright or kind.weakened == EMPTY
        self.wall = self.wall.with_cell(cell, EMPTY if broken else kind.weakened)
        self.aid.survey(self.wall)
        points = self.multiplier * (scoring.worth(kind.symbol) if broken else scoring.WEAKEN_POINTS)
        if not any(ball.wait for ball in self.balls):  # or holding a ball under a laser would pay
            self.chain += 1
            self.best_chain = max(self.best_chain, self.chain)
        self._events.append(BrickHit(cell, kind.symbol, broken, points))
        if broken and kind.aftermath:
            self.fuses.append(Fuse(self.tick + kind.fuse, cell, kind.symbol))
        if mark == EMPTY:
            return
        if self.instant_bonuses and BONUSES[mark].nature != "deadly":
            self._take(mark)
        else:
            self.pellets.append(Pellet(*self.wall.centre(cell), mark))

    def grant(self, mark: str) -> None:
        bonus = BONUSES[mark]
        if bonus.opposite in self.effects:
            del self.effects[bonus.opposite]
        elif bonus.seconds:
            self.effects[mark] = self.tick + ticks(bonus.seconds)
        if bonus.at_once:
            bonus.at_once(self)
        self._work_out_figures()
        self._place_paddle(self.paddle_x)

    # The paddle.

    def _work_out_figures(self) -> None:
        self.figures = self.plain_figures
        for mark in self.effects:
            if adjust := BONUSES[mark].adjust:
                self.figures = adjust(self.figures)

    def _push(self, move: float) -> float:
        """The units that a command's move asks for."""
        share = clamp(round(move), -FULL_SPEED, FULL_SPEED) / FULL_SPEED
        return share * self.figures.paddle_speed / TICKS_PER_SECOND

    def _place_paddle(self, wanted: float) -> None:
        half = self.figures.paddle_width / 2
        x = clamp(wanted, half, WIDTH - half)
        shift, self.paddle_x = x - self.paddle_x, x
        for ball in self.balls:
            if ball.wait:
                self._ride(ball, shift)

    def _wait(self, ball: Ball, command: Command) -> None:
        """Its aim leans the way that the paddle is pushed, even against a side."""
        self._ride(ball, 0.0)
        if command.serve:
            ball.wait = 0
            return
        ball.wait -= 1
        if command.move:
            ball.head(ball.dx + self.lean * self._push(command.move), -1)

    def _ride(self, ball: Ball, shift: float) -> None:
        """A waiting ball goes with the paddle, and is kept on it."""
        half = self.figures.paddle_width / 2
        on_paddle = clamp(ball.x + shift, self.paddle_x - half, self.paddle_x + half)
        ball.x = clamp(on_paddle, RADIUS, WIDTH - RADIUS)

    def _return(self, ball: Ball) -> None:
        flight.leave_paddle(ball, self.paddle_x, self.figures.paddle_width)
        if self.figures.hold:
            ball.wait = self.figures.hold
        self.chain = self.warming = 0
        self._events.append(PaddleHit())

    # The balls.

    def _fly(self, flying: list[Ball]) -> None:
        """Move all balls together from one contact to the next."""
        reach = self.figures.ball_speed / TICKS_PER_SECOND
        if self.warming:
            reach = self.ball_speed / TICKS_PER_SECOND
            self.warming -= 1
        most = CONTACTS_PER_BALL * len(flying)
        for made in range(most):
            # Balls that fill a gap would trade bounces on the spot and hold up all the others.
            jammed = made >= most // 2
            contact = self._first_contact(flying, reach, balls_meet=not jammed)
            distance = contact.distance if contact else reach
            flight.advance(flying, distance)
            if not contact:
                return
            reach -= distance
            self._touch(contact)
            flying = [ball for ball in flying if not ball.wait]

    def _first_contact(self, flying: list[Ball], reach: float, balls_meet: bool) -> Contact | None:
        """Each search reaches only as far as the nearest contact found so far."""
        first = None
        for ball in flying:
            if collision.in_the_open(ball, reach, self._depth):
                continue
            paddle_width, stone_open = self.figures.paddle_width, self.aid.open_ticks > 0
            if found := collision.first_bound(ball, reach, self.paddle_x, paddle_width, self.floor):
                first, reach = found, found.distance
            if found := collision.first_brick(ball, reach, self.wall, stone_open):
                first, reach = found, found.distance
        if balls_meet and len(flying) > 1:
            return collision.first_meeting(flying, reach) or first
        return first

    def _touch(self, contact: Contact) -> None:
        ball = contact.ball
        match contact.obstacle:
            case Ball() as other:
                flight.rebound(ball, other, contact.sideways)
            case Bound.PADDLE:
                self._return(ball)
            case Bound.FLOOR:
                self.floor = False
                flight.bounce(ball, contact.sideways)
            case BrickAt(cell) if self.wall.bricks[cell] in BREAKABLE:
                ball.astray = 0.0
                burning = self.figures.burning  # as it was before any bonus that this hit gives
                self.strike(cell, outright=burning)
                if not burning:
                    flight.bounce(ball, contact.sideways)
            case _:
                flight.bounce(ball, contact.sideways)

    def _settle_balls(self) -> None:
        for ball in self.balls.copy():
            if ball.y <= BALL_ON_PADDLE:
                continue
            # The paddle's end scoops up a ball that it runs into, so the two never overlap.
            if abs(ball.x - self.paddle_x) < self.figures.paddle_width / 2 + RADIUS:
                self._return(ball)
            elif ball.y > BALL_ON_FLOOR + collision.EPSILON:
                self.balls.remove(ball)

    def _lose_life(self) -> None:
        self.lives -= 1
        self.lives_lost += 1
        self.chain = 0
        self.pellets, self.shots = [], []
        self.effects, self.floor = {}, False
        self._work_out_figures()
        self._place_paddle(self.paddle_x)
        self._events.append(LifeLost(scoring.LIFE_POINTS))

    def _tally(self) -> scoring.Tally:
        par = scoring.par_of(self.level, self.plain_figures.ball_speed)
        tally = scoring.Tally(self.flown, par, self.best_chain, self.lives_lost)
        return tally if self.plain_score else scoring.with_bonuses(tally)

    # All else that moves.

    def _work_effects(self) -> None:
        for mark in list(self.effects):
            if each_tick := BONUSES[mark].each_tick:
                each_tick(self)

    def _move_shots(self) -> None:
        # A shot moves one unit a tick, the height of the thinnest brick, so it cannot skip one.
        for shot in self.shots.copy():
            shot.y -= SHOT_SPEED / TICKS_PER_SECOND
            struck = collision.cells_near(self.wall, shot.x, shot.y, 0)
            if struck and self.wall.bricks[struck[0]] in BREAKABLE:
                self.strike(struck[0], outright=False)
            if struck or shot.y < 0:
                self.shots.remove(shot)

    def _burn_fuses(self) -> None:
        for fuse in [fuse for fuse in self.fuses if fuse.tick <= self.tick]:
            self.fuses.remove(fuse)
            if aftermath := BRICKS[fuse.brick].aftermath:
                aftermath(self, fuse.cell)

    def _drop_pellets(self) -> None:
        for pellet in self.pellets.copy():
            pellet.y += PELLET_SPEED / TICKS_PER_SECOND
            if pellet.y + PELLET_HEIGHT / 2 < PADDLE_TOP:
                continue
            caught = abs(pellet.x - self.paddle_x) < (self.figures.paddle_width + PELLET_WIDTH) / 2
            if caught or pellet.y > BALL_ON_FLOOR:
                self.pellets.remove(pellet)
            if caught:
                self._take(pellet.mark)

    def _take(self, mark: str) -> None:
        self.grant(mark)
        self._events.append(BonusTaken(mark))
