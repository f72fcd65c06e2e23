"""The rules that advance one level by a tick."""

from termbreak.breakout import collision, fight, flight, offer, scoring, sliding
from termbreak.breakout.build import Build
from termbreak.breakout.collision import Bound, BrickAt, Contact, PaddleAt
from termbreak.breakout.command import FULL_SPEED, Command
from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY, EXPLOSIVE, HEAL_TICKS
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.pellets import BONUSES, DEATH, FAST, SHRINK
from termbreak.breakout.copying import copy_of
from termbreak.breakout.events import (
    BonusTaken,
    BossEvent,
    Bounced,
    Fused,
    GameEvent,
    LevelCleared,
    LifeLost,
    LossCause,
    PaddleHit,
    PerkTaken,
)
from termbreak.breakout.field_state import WARM_UP, FieldState
from termbreak.breakout.measures import (
    BALL_ON_FLOOR,
    BALL_ON_PADDLE,
    FEW_BRICKS,
    OUTRIGHT,
    PADDLE_TOP,
    PELLET_HEIGHT,
    PELLET_SPEED,
    PELLET_WIDTH,
    RADIUS,
    SHOT_SPEED,
    TICKS_PER_SECOND,
    clamp,
    ticks,
)
from termbreak.breakout.pieces import Ball
from termbreak.breakout.setup import Setup
from termbreak.rng import Rng

COUNTDOWN = ticks(3)
LEAN = 0.08  # change in a waiting ball's dx for each unit that the paddle is pushed
CONTACTS_PER_BALL = 8  # in one tick; only a wedged ball comes near this


class Field(FieldState):
    """A `FieldState` that can be started, served and stepped. It adds no data."""

    __slots__ = ()

    @classmethod
    def on(cls, setup: Setup, stage: int) -> "Field":
        """The field at the start of a stage."""
        level, stats = setup.level_at(stage), setup.stats_at(stage)
        wall = level.wall._replace(shifts=(0.0,) * len(level.wall.slides))
        field = cls(
            level,
            wall,
            stats,
            setup.instant_bonuses,
            setup.mode,
            setup.rng_at(stage),
            lives=KITS[setup.kit].lives,
            holdings=Build(setup.kit, setup.rule),
        )
        if level.boss:
            fight.begin(field)
        else:
            field.endgame_help.note_wall(wall)
        return field

    def followed_by(self, setup: Setup, stage: int) -> "Field":
        """The next stage's field. The clock, lives, perks and paddle position carry over."""
        field = Field.on(setup, stage)
        field.tick, field.lives, field.holdings = self.tick, self.lives, self.holdings
        field.update_stats()
        field.place_paddle(self.paddle_x)
        if setup.mode.perks:
            field.offer = offer.draw_offer(field.level_rng, field.holdings, setup.instant_bonuses)
        return field

    def copy(self) -> "Field":
        """A copy that later steps do not change."""
        twin = copy_of(self)
        twin.balls = [copy_of(ball) for ball in self.balls]
        twin.pellets = [copy_of(pellet) for pellet in self.pellets]
        twin.shots = [copy_of(shot) for shot in self.shots]
        twin.fuses, twin.healing = self.fuses.copy(), self.healing.copy()
        twin.effects, twin.level_rng = self.effects.copy(), Rng(self.level_rng.state)
        twin.endgame_help = copy_of(self.endgame_help)
        twin.fight = self.fight and copy_of(self.fight)
        return twin

    @property
    def wait_to_serve(self) -> int:
        """The ticks after which a new ball serves itself."""
        return offer.READING_TIME if self.offer else COUNTDOWN

    def serve(self, rng: Rng) -> None:
        """Put a new ball on the paddle."""
        ball = Ball(self.paddle_x, BALL_ON_PADDLE, 0.0, -1.0, self.wait_to_serve)
        ball.head(rng.uniform(0.5, 0.7) * rng.choice((-1, 1)), -1)
        self.balls, self.serving, self.warming = [ball], True, WARM_UP

    def step(self, command: Command) -> list[GameEvent]:
        events = self.events = []
        self.tick += 1
        expired = self.effects and min(self.effects.values()) <= self.tick
        if expired:
            self.effects = {mark: end for mark, end in self.effects.items() if end > self.tick}
            self.update_stats()
        if command.move or expired:  # a paddle that has regained its width may need pushing in
            self.place_paddle(self.paddle_x + self._push(command.move))
        if not self.balls and self.withholds():
            return events
        for ball in self.balls:
            if ball.wait:
                self._wait(ball, command)
        if self.serving and not all(ball.wait for ball in self.balls):
            self._launch()
        if not self.serving:
            self._play_on()
        if self.effects:
            self._work_effects()
        if self.shots:
            self._move_shots()
        if self.fuses:
            self._burn_fuses()
        if self.fight and self.fight.weak_spot_hit and self.weak_spot is not None:
            fight.wound(self, self.fight, self.weak_spot)
        if not self.wall.breakable:
            self._clear()
            return events
        if self.pellets:
            self._drop_pellets()
        self._settle_balls()
        if not self.balls and not self.withholds():
            self._lose_life()
        return events

    def _launch(self) -> None:
        if self.offer and self.withholds():
            return
        self.serving = False
        if self.offer:
            name = self.offer[offer.lane_at(self.paddle_x)]
            self.offer = ()
            self.events.append(PerkTaken(name))
            if fusion := self.holdings.completed_by(name):
                self.events.append(Fused(fusion.name))
            self.hold(name)
        for hooks, count in self.held:
            if hooks.on_wall and not self.play_ticks:
                hooks.on_wall(self, count)
            if hooks.on_serve:
                hooks.on_serve(self, count, self.balls[0])

    def _play_on(self) -> None:
        """Move everything that stands still before a serve."""
        self.play_ticks += 1
        if self.wall.slides:
            self.wall = sliding.slide_rows(self.wall, self.balls, self.endgame_help.open_ticks > 0)
        if flying := [ball for ball in self.balls if not ball.wait]:
            if self.weak_spot is None:
                self.endgame_help.tick(self.wall, flying)
            else:
                self.endgame_help.tick_in_fight(self.wall, flying, self.weak_spot)
            self._fly(flying)
        if self.healing:
            self._heal_bricks()
        for hooks, count in self.held:
            if hooks.each_tick:
                hooks.each_tick(self, count)
        if self.fight:
            fight.step(self, self.fight)

    # The paddle.

    def _push(self, move: float) -> float:
        """The units that a command's move asks for."""
        share = clamp(round(move), -FULL_SPEED, FULL_SPEED) / FULL_SPEED
        return share * self.stats.paddle_speed / TICKS_PER_SECOND

    def _wait(self, ball: Ball, command: Command) -> None:
        """Keep a ball on the paddle. Its aim leans with the move, even against a side."""
        self.ride(ball, 0.0)
        too_soon = self.offer and ball.wait > offer.READING_TIME - offer.TOO_SOON
        if command.serve and not too_soon:
            ball.wait = 0
            return
        ball.wait -= 1
        if command.move:
            ball.head(ball.dx + LEAN * self._push(command.move), -1)

    def _return(self, ball: Ball, paddle_x: float) -> None:
        flight.leave_paddle(ball, paddle_x, self.stats.paddle_width)
        if self.stats.hold and paddle_x == self.paddle_x:  # a second paddle is never sticky
            ball.wait = self.stats.hold
        self.chain, self.warming = min(self.chain, self.stats.kept_chain), 0
        self.returns += 1
        self.events.append(PaddleHit(round(ball.x)))
        for hooks, count in self.held:
            if hooks.on_return:
                hooks.on_return(self, count, ball)

    # The balls.

    def _fly(self, flying: list[Ball]) -> None:
        """Move all balls together from one contact to the next."""
        reach = self.stats.ball_speed / TICKS_PER_SECOND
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
        first, depth = None, self.wall.depth
        for ball in flying:
            if collision.in_the_open(ball, reach, depth):
                continue
            width, floor = self.stats.paddle_width, self.floor or self._lifted(ball)
            if found := collision.first_bound(ball, reach, self.paddles, width, floor):
                first, reach = found, found.distance
            if found := collision.first_brick(
                ball, reach, self.wall, self.endgame_help.open_ticks > 0
            ):
                first, reach = found, found.distance
        if balls_meet and len(flying) > 1:
            return collision.first_meeting(flying, reach) or first
        return first

    def _lifted(self, ball: Ball) -> bool:
        return self.fight is not None and fight.burns_at(self.fight, ball.x)

    def _touch(self, contact: Contact) -> None:
        ball = contact.ball
        match contact.obstacle:
            case Ball() as other:
                flight.rebound(ball, other, contact.sideways)
            case PaddleAt(x):
                self._return(ball, x)
            case Bound.FLOOR:
                self.floor = self.floor and self._lifted(ball)
                self._bounce(ball, contact.sideways)
            case Bound.EDGE:
                self._bounce(ball, contact.sideways)
                for hooks, count in self.held:
                    if hooks.on_edge:
                        hooks.on_edge(self, count, ball)
            case BrickAt(cell) if self.wall.bricks[cell] in BREAKABLE:
                if not self._ram(ball, cell):
                    flight.bounce(ball, contact.sideways)
            case _:
                self._bounce(ball, contact.sideways)

    def _bounce(self, ball: Ball, sideways: bool) -> None:
        flight.bounce(ball, sideways)
        self.events.append(Bounced(round(ball.x)))

    def _ram(self, ball: Ball, cell: int) -> bool:
        """A ball hits a brick. Returns whether it flies on."""
        stats = self.stats  # as they were before any bonus that this hit gives
        if ball.bomb:
            self.make_explosive(cell)
        force = OUTRIGHT if stats.burning else stats.ball_force + ball.extra_force
        ball.idle_distance, ball.extra_force, ball.bomb = 0.0, 0, False
        self._hit(cell, force, by_ball=True)
        return (stats.burning or stats.piercing) and self.wall.bricks[cell] == EMPTY

    def _hit(self, cell: int, force: int, by_ball: bool = False) -> None:
        """A ball or a shot hits a brick."""
        self.strike(cell, force, by_ball)
        for hooks, count in self.held:
            if hooks.on_hit:
                hooks.on_hit(self, count, cell)

    def _settle_balls(self) -> None:
        for ball in [ball for ball in self.balls if ball.y > BALL_ON_PADDLE]:
            # A paddle's end scoops up a ball that it runs into, so the two never overlap.
            reach = self.stats.paddle_width / 2 + RADIUS
            if under := [x for x in self.paddles if abs(ball.x - x) < reach]:
                self._return(ball, under[0])
            elif ball.y > BALL_ON_FLOOR + collision.EPSILON:
                self.balls.remove(ball)

    def _cause_of_loss(self) -> LossCause:
        if BonusTaken(DEATH) in self.events:
            return "skull"
        if self.fight and BossEvent("struck") in self.events and fight.breathes_fire(self):
            return "fire"
        if self.warming:
            return "serve"
        return "fast" if FAST in self.effects else "shrunk" if SHRINK in self.effects else "miss"

    def _lose_life(self) -> None:
        cause = self._cause_of_loss()
        self.lives = max(self.lives - self.stats.lives_per_miss, 0)
        self.lives_lost += 1
        self.chain = 0
        self.pellets, self.shots = [], []
        self.effects, self.floor = {}, False
        self.update_stats()
        self.place_paddle(self.paddle_x)
        self.events.append(LifeLost(scoring.LIFE_POINTS, cause))
        if self.fight:
            fight.note_miss(self, self.fight)

    def _clear(self) -> None:
        for ball in self.balls:  # one that was leaving the field could not be saved
            ball.y = min(ball.y, BALL_ON_PADDLE)
        if not self.withholds():
            self.events.append(LevelCleared(self._tally()))

    def _tally(self) -> scoring.Tally:
        tally = scoring.Tally(self.play_ticks, self.par, self.best_chain, self.lives_lost)
        if self.mode.plain_score:
            return tally
        return scoring.with_bonuses(tally, self.stats.points_percent, self.mode.hurried)

    # Fuses, healing, effects, shots and pellets.

    def _burn_fuses(self) -> None:
        for fuse in [fuse for fuse in self.fuses if fuse.tick <= self.tick]:
            self.fuses.remove(fuse)
            if aftermath := BRICKS[fuse.brick].aftermath:
                aftermath(self, fuse.cell)
            for hooks, count in self.held:
                if hooks.on_blast and fuse.brick == EXPLOSIVE:
                    hooks.on_blast(self, count, fuse.cell)

    def _heal_bricks(self) -> None:
        for cell in [cell for cell, due in self.healing.items() if due <= self.tick]:
            del self.healing[cell]
            healed = BRICKS[self.wall.bricks[cell]].healed
            if healed and self.heals and self.wall.breakable > FEW_BRICKS:
                self.wall = self.wall.with_cell(cell, healed)
                self.healing[cell] = self.tick + HEAL_TICKS

    def _work_effects(self) -> None:
        for mark in list(self.effects):
            if each_tick := BONUSES[mark].each_tick:
                each_tick(self)

    def _move_shots(self) -> None:
        # A shot moves one unit a tick, the height of the thinnest brick, so it cannot skip one.
        for shot in self.shots.copy():
            shot.y -= SHOT_SPEED / TICKS_PER_SECOND
            struck = collision.cells_near(self.wall, shot.x, shot.y, 0)
            if struck or shot.y < 0:
                self.shots.remove(shot)
            if struck and self.wall.bricks[struck[0]] in BREAKABLE:
                for hooks, count in self.held:
                    if hooks.on_shot:
                        hooks.on_shot(self, count, struck[0])
                self._hit(struck[0], self.stats.shot_force)

    def _drop_pellets(self) -> None:
        for pellet in self.pellets.copy():
            pellet.y += PELLET_SPEED / TICKS_PER_SECOND
            if pellet.y + PELLET_HEIGHT / 2 < PADDLE_TOP:
                continue
            caught = abs(pellet.x - self.paddle_x) < (self.stats.paddle_width + PELLET_WIDTH) / 2
            if caught or pellet.y > BALL_ON_FLOOR:
                self.pellets.remove(pellet)
            if caught:
                self.take(pellet.mark)
