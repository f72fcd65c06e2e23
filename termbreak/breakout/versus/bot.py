"""The computer's side of a match."""

from collections import deque
from math import copysign, sqrt
from typing import NamedTuple

from termbreak.breakout.autopilot import move_toward, next_landing, seconds_to_paddle
from termbreak.breakout.command import Command
from termbreak.breakout.content.bricks import EXPLOSIVE
from termbreak.breakout.field import COUNTDOWN
from termbreak.breakout.game import Game
from termbreak.breakout.measures import (
    BALL_ON_PADDLE,
    COLUMNS,
    MAX_DX,
    MIN_DX,
    RADIUS,
    WIDTH,
    clamp,
    ticks,
)
from termbreak.rng import Rng

SERVES_AFTER = ticks(1)
BOLDEST = 0.8  # of the way to the paddle's end
_BLAST_WORTH = 2.5  # rows; it prefers an explosive to a plain brick that is up to so much lower


class Skill(NamedTuple):
    """How well the bot plays on one difficulty."""

    reaction: float  # seconds by which it sees the field late
    error: float  # the usual misjudgement of a landing, in seconds of the ball's flight
    aims: int  # percent of its returns


SKILLS = {
    "easy": Skill(reaction=0.34, error=0.11, aims=0),
    "medium": Skill(reaction=0.26, error=0.07, aims=25),
    "hard": Skill(reaction=0.22, error=0.045, aims=60),
    "extreme": Skill(reaction=0.18, error=0.02, aims=100),
}


class Bot:
    """A rival that sends ordinary commands, sees the field late and misjudges landings."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(~seed)
        self._goals: deque[float] = deque(maxlen=ticks(skill.reaction))
        self._flight: object = None  # that the three below were drawn for
        self._error = self._offset = 0.0
        self._aims = False
        self._target: tuple[float, float] | None = None
        self._target_wall = ""

    def command(self, game: Game) -> Command:
        flight = game.stage, game.field.returns, game.field.lives_lost
        if flight != self._flight:
            self._flight = flight
            self._error = (self._rng.uniform(-1, 1) + self._rng.uniform(-1, 1)) * 1.22
            self._offset = self._rng.uniform(-0.6, 0.6)
            self._aims = self._rng.chance(self._skill.aims)
        self._goals.append(self._goal(game))
        serve = game.field.serving and game.balls[0].wait < COUNTDOWN - SERVES_AFTER
        return Command(move_toward(game, self._goals[0]), serve)

    def _goal(self, game: Game) -> float:
        if game.field.serving:
            return game.paddle_x
        if coming := next_landing(game):
            seconds, x = coming
            offset = self._aim(game, x) if self._aims else self._offset
            misjudged = self._error * self._skill.error * game.ball_speed * (0.6 + seconds)
            goal = x + misjudged - offset * (game.paddle_width / 2 + RADIUS)
        else:
            seconds, goal = 1.5, (max(game.balls, key=lambda ball: ball.y).x + WIDTH / 2) / 2
        within_reach = (it for it in game.pellets if seconds_to_paddle(it) + 0.8 < seconds)
        return next((pellet.x for pellet in within_reach), goal)

    def _aim(self, game: Game, x: float) -> float:
        """Where on the paddle, from -1 to 1, a ball that lands at `x` leaves for the target."""
        wall = game.field.wall
        if wall.bricks != self._target_wall:

            def urgency(cell: int) -> tuple[float, float]:
                row = cell // COLUMNS + _BLAST_WORTH * (wall.bricks[cell] == EXPLOSIVE)
                return row, -abs(wall.centre(cell)[0] - x)

            cell = max(wall.targets(), key=urgency, default=None)
            self._target = None if cell is None else wall.centre(cell)
            self._target_wall = wall.bricks
        if not self._target:
            return self._offset
        across, up = self._target[0] - x, BALL_ON_PADDLE - self._target[1]
        flatness = abs(across) / sqrt(across * across + up * up)
        return copysign(clamp((flatness - MIN_DX) / (MAX_DX - MIN_DX), 0.05, BOLDEST), across)
