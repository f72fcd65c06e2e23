"""One brick game: all that decides its outcome, and the step that advances it."""

from dataclasses import dataclass, field
from math import copysign, sqrt

from termbreak.breakout import collision, pieces
from termbreak.breakout.aid import Aid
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
    MAX_BALLS,
    MAX_DX,
    MIN_DX,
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
from termbreak.breakout.generator import generate
from termbreak.breakout.pieces import BONUSES, DIFFICULTIES, Ball, Pellet, Shot
from termbreak.breakout.wall import EMPTY, EXPLOSIVE, STONE, Level, Wall
from termbreak.rng import Rng

# Raise this when the same commands would give another game; older replays then still play,
# but no longer claim to be verifiable.
RULES_VERSION = 1

FULL_SPEED = 32
LIVES, MAX_LIVES = 4, 8
WEAKEN_POINTS, BREAK_POINTS, LIFE_POINTS = 50, 250, -100
COUNTDOWN, STICKY_HOLD = ticks(3), ticks(2)
FUSE, RELOAD = ticks(0.08), ticks(0.5)
MAX_RAMP = 1.8
CONTACTS_PER_BALL = 8  # in one tick; only a wedged ball comes near this


@dataclass(frozen=True, slots=True)
class Command:
    """One tick of input. `move` runs from -32 (full speed left) to 32 (full speed right)."""

    move: int = 0
    serve: bool = False


def pack_command(command: Command) -> int:
    """As saves and replays store it."""
    return command.move * 2 + command.serve


def unpack_command(code: int) -> Command:
    return Command(code >> 1, bool(code & 1))


@dataclass(slots=True)
class Game:
    """Plain data throughout. Saves store these fields by name."""

    mode: str
    difficulty: str
    seed: int
    level: Level
    upcoming: list[Level]
    wall: Wall
    rng: Rng
    instant_bonuses: bool = False
    endless: bool = False
    ramp: float = 0.0  # speed gained with each level, as a share of the difficulty's
    stage: int = 0
    tick: int = 0
    score: int = 0
    lives: int = LIVES
    won: bool = False
    serving: bool = False
    paddle_x: float = WIDTH / 2
    balls: list[Ball] = field(default_factory=list)
    pellets: list[Pellet] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    fuses: list[tuple[int, int]] = field(default_factory=list)  # (tick, cell) of coming blasts
    effects: dict[str, int] = field(default_factory=dict)  # the tick at which each ends
    floor: bool = False
    aid: Aid = field(default_factory=Aid)

    @classmethod
    def on(cls, levels: list[Level], mode: str, difficulty: str, seed: int) -> "Game":
        game = cls(mode, difficulty, seed, levels[0], levels[1:], levels[0].wall, Rng(seed))
        game._enter(levels[0])
        return game

    @property
    def over(self) -> bool:
        return self.won or self.lives <= 0

    @property
    def bricks_left(self) -> int:
        return self.wall.breakable

    @property
    def paddle_width(self) -> int:
        return 16 if pieces.GROW in self.effects else 7 if pieces.SHRINK in self.effects else 11

    @property
    def paddle_speed(self) -> float:
        return DIFFICULTIES[self.difficulty].paddle_speed * self._pace()

    @property
    def ball_speed(self) -> float:
        bonus = 1.3 if pieces.FAST in self.effects else 0.7 if pieces.SLOW in self.effects else 1
        return DIFFICULTIES[self.difficulty].ball_speed * self._pace() * bonus

    def step(self, command: Command) -> list[GameEvent]:
        """Advance by a sixtieth of a second."""
        events: list[GameEvent] = []
        if self.over:
            return events
        self.tick += 1
        if self.effects:
            self.effects = {mark: end for mark, end in self.effects.items() if end > self.tick}
        self._move_paddle(command)
        if flying := [ball for ball in self.balls if not ball.wait]:
            self.serving = False
            self.aid.tick(self.wall, flying)
            self._fly(flying, events)
        self._shoot(events)
        self._burn_fuses(events)
        if not self.bricks_left:
            self._next_level(events)
            return events
        self._drop_pellets(events)
        self._settle_balls(events)
        return events

    def grant(self, mark: str) -> None:
        """Start what a bonus does."""
        bonus = BONUSES[mark]
        if bonus.opposite in self.effects:
            del self.effects[bonus.opposite]
        elif bonus.seconds:
            self.effects[mark] = self.tick + ticks(bonus.seconds)
        elif mark == pieces.DOUBLE:
            for ball in self.balls[: MAX_BALLS - len(self.balls)]:
                twin = Ball(ball.x, ball.y, ball.dx, ball.dy, ball.wait, ball.returned)
                twin.head(-copysign(max(abs(ball.dx), MIN_DX), ball.dx), ball.dy)
                self.balls.append(twin)
        elif mark == pieces.LIFE:
            self.lives = max(self.lives, min(self.lives + 1, MAX_LIVES))
        elif mark == pieces.FLOOR:
            self.floor = True
        elif mark == pieces.DEATH:
            self.balls = []
        self._place_paddle(self.paddle_x)

    def _pace(self) -> float:
        return min(1 + self.ramp * self.stage, MAX_RAMP)

    def _enter(self, level: Level) -> None:
        self.level, self.wall = level, level.wall
        self.fuses = []
        self.aid = Aid()
        self.aid.survey(self.wall)
        self._clear_field()
        self._serve()

    def _clear_field(self) -> None:
        self.balls, self.pellets, self.shots = [], [], []
        self.effects, self.floor = {}, False
        self._place_paddle(self.paddle_x)

    def _serve(self) -> None:
        ball = Ball(self.paddle_x, BALL_ON_PADDLE, 0.0, -1.0, COUNTDOWN)
        ball.head(self.rng.uniform(0.5, 0.7) * self.rng.choice((-1, 1)), -1)
        self.balls, self.serving = [ball], True

    def _next_level(self, events: list[GameEvent]) -> None:
        events.append(LevelCleared())
        if self.upcoming or self.endless:
            self.stage += 1
            self._enter(self.upcoming.pop(0) if self.upcoming else generate(self.seed, self.stage))
        else:
            self.won = True

    def _place_paddle(self, x: float) -> None:
        half = self.paddle_width / 2
        shift = clamp(x, half, WIDTH - half) - self.paddle_x
        self.paddle_x = clamp(x, half, WIDTH - half)
        for ball in self.balls:
            if ball.wait:
                riding = clamp(ball.x + shift, self.paddle_x - half, self.paddle_x + half)
                ball.x = clamp(riding, RADIUS, WIDTH - RADIUS)

    def _move_paddle(self, command: Command) -> None:
        share = clamp(round(command.move), -FULL_SPEED, FULL_SPEED) / FULL_SPEED
        self._place_paddle(self.paddle_x + share * self.paddle_speed / TICKS_PER_SECOND)
        for ball in self.balls:
            if ball.wait:
                ball.wait = 0 if command.serve else ball.wait - 1

    def _fly(self, flying: list[Ball], events: list[GameEvent]) -> None:
        """Move all balls together from one contact to the next."""
        reach = self.ball_speed / TICKS_PER_SECOND
        for _ in range(CONTACTS_PER_BALL * len(flying)):
            distance, first = reach, None
            for ball in flying:
                if contact := self._first_contact(ball, distance):
                    distance, first = contact.distance, (ball, contact)
            meeting = collision.first_meeting(flying, distance) if len(flying) > 1 else None
            if meeting:
                distance = meeting[0]
            for ball in flying:
                ball.x += ball.dx * distance
                ball.y += ball.dy * distance
                ball.astray += distance
            reach -= distance
            if meeting:
                _rebound(*meeting[1:])
            elif first:
                self._touch(*first, events)
                flying = [ball for ball in flying if not ball.wait]
            else:
                return

    def _first_contact(self, ball: Ball, reach: float) -> collision.Contact | None:
        bound = collision.first_bound(ball, reach, self.paddle_x, self.paddle_width, self.floor)
        reach = bound.distance if bound else reach
        return collision.first_brick(ball, reach, self.wall, self.aid.open_ticks > 0) or bound

    def _touch(self, ball: Ball, contact: collision.Contact, events: list[GameEvent]) -> None:
        if contact.what == collision.PADDLE:
            self._return(ball, events)
            return
        if contact.what == collision.FLOOR_LINE:
            self.floor = False
        elif contact.what >= 0 and self.wall.bricks[contact.what] != STONE:
            ball.astray = 0.0
            burning = pieces.FIRE in self.effects
            self._damage(contact.what, burning, events)
            if burning:
                return
        if contact.sideways:
            ball.dx = -ball.dx
        else:
            ball.dy = -ball.dy

    def _return(self, ball: Ball, events: list[GameEvent]) -> None:
        offset = (ball.x - self.paddle_x) / (self.paddle_width / 2 + RADIUS)
        ball.head(copysign(MIN_DX + (MAX_DX - MIN_DX) * abs(offset), offset or ball.dx), -1)
        ball.y, ball.astray, ball.returned = BALL_ON_PADDLE, 0.0, True
        if pieces.STICKY in self.effects:
            ball.wait = STICKY_HOLD
        events.append(PaddleHit())

    def _damage(self, cell: int, outright: bool, events: list[GameEvent]) -> None:
        brick, mark = self.wall.bricks[cell], self.wall.marks[cell]
        broken = outright or brick in ("1", EXPLOSIVE)
        self.wall = self.wall.with_cell(cell, EMPTY if broken else str(int(brick) - 1))
        self.score += BREAK_POINTS if broken else WEAKEN_POINTS
        self.aid.survey(self.wall)
        events.append(BrickHit(cell, broken))
        if brick == EXPLOSIVE:
            self.fuses.append((self.tick + FUSE, cell))
        if mark == EMPTY:
            return
        if self.instant_bonuses and mark != pieces.DEATH:
            self._take(mark, events)
        else:
            self.pellets.append(Pellet(*self.wall.centre(cell), mark))

    def _take(self, mark: str, events: list[GameEvent]) -> None:
        self.grant(mark)
        events.append(BonusTaken(mark))

    def _burn_fuses(self, events: list[GameEvent]) -> None:
        while self.fuses and self.fuses[0][0] <= self.tick:
            for cell in self.wall.neighbours(self.fuses.pop(0)[1], corners=True):
                if self.wall.bricks[cell] not in (EMPTY, STONE):
                    self._damage(cell, True, events)

    def _shoot(self, events: list[GameEvent]) -> None:
        if pieces.LASER in self.effects and self.tick % RELOAD == 0:
            barrel = self.paddle_width / 2 - 0.5
            self.shots += [Shot(self.paddle_x + side, PADDLE_TOP) for side in (-barrel, barrel)]
        # A shot moves one unit a tick, the height of the thinnest brick, so it cannot skip one.
        for shot in self.shots.copy():
            shot.y -= SHOT_SPEED / TICKS_PER_SECOND
            struck = collision.cells_near(self.wall, shot.x, shot.y, 0)
            if struck and self.wall.bricks[struck[0]] != STONE:
                self._damage(struck[0], False, events)
            if struck or shot.y < 0:
                self.shots.remove(shot)

    def _drop_pellets(self, events: list[GameEvent]) -> None:
        for pellet in self.pellets.copy():
            pellet.y += PELLET_SPEED / TICKS_PER_SECOND
            if pellet.y + PELLET_HEIGHT / 2 < PADDLE_TOP:
                continue
            caught = abs(pellet.x - self.paddle_x) < (self.paddle_width + PELLET_WIDTH) / 2
            if caught or pellet.y > BALL_ON_FLOOR:
                self.pellets.remove(pellet)
            if caught:
                self._take(pellet.mark, events)

    def _settle_balls(self, events: list[GameEvent]) -> None:
        for ball in self.balls.copy():
            if ball.y <= BALL_ON_PADDLE:
                continue
            # The paddle's end scoops up a ball that it runs into, so the two never overlap.
            if abs(ball.x - self.paddle_x) < self.paddle_width / 2 + RADIUS:
                self._return(ball, events)
            elif ball.y > BALL_ON_FLOOR + collision.EPSILON:
                self.balls.remove(ball)
        if not self.balls:
            self.lives -= 1
            self.score += LIFE_POINTS
            events.append(LifeLost())
            self._clear_field()
            if self.lives > 0:
                self._serve()


def _rebound(sideways: bool, one: Ball, other: Ball) -> None:
    """Equal masses trade their motion along the line of contact; then both regain full speed."""
    if sideways:
        one.dx, other.dx = other.dx, one.dx
    else:
        one.dy, other.dy = other.dy, one.dy
    for ball in (one, other):
        ball.head(ball.dx / sqrt(ball.dx * ball.dx + ball.dy * ball.dy), ball.dy)
    # Regaining speed can leave two balls that fly the same way still closing.
    axis = (
        (one.x - other.x, one.dx - other.dx) if sideways else (one.y - other.y, one.dy - other.dy)
    )
    if axis[0] * axis[1] < 0:
        one.dx, one.dy, other.dx, other.dy = other.dx, other.dy, one.dx, one.dy
