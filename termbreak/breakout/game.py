"""A whole brick game: a run of levels, with one score."""

from dataclasses import dataclass, replace

from termbreak.breakout.command import Command
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.events import BrickHit, GameEvent, LevelCleared, LifeLost
from termbreak.breakout.field import Field
from termbreak.breakout.measures import ticks
from termbreak.breakout.pieces import Ball, MatchStatus, Pellet
from termbreak.breakout.scoring import LIFE_POINTS, Tally
from termbreak.breakout.setup import Setup, mode_setup
from termbreak.rng import Rng

# Raise this when the same commands would give another game; older replays then still play,
# but no longer claim to be verifiable.
RULES_VERSION = 3

TALLY_TICKS = ticks(5)  # from a cleared level to the next, unless a serve cuts that short
TALLY_SAFE = ticks(0.4)  # a serve that was meant for the last ball does not


@dataclass(slots=True)
class Game:
    """Made by `new_game`. docs/bots.md lists what may be read."""

    setup: Setup
    rng: Rng
    stage: int
    field: Field  # of the level at that stage
    score: int = 0
    won: bool = False
    tally: Tally | None = None  # while the level just cleared is still shown
    tally_age: int = 0
    standing: MatchStatus | None = None  # in a match

    @classmethod
    def begin(cls, setup: Setup) -> "Game":
        stage = setup.first_stage
        play = Field.on(setup, stage)
        game = cls(setup, Rng(setup.seed), stage, play)
        play.serve(game.rng)
        return game

    def copy(self) -> "Game":
        return replace(self, rng=Rng(self.rng.state), field=self.field.copy())

    def step(self, command: Command) -> list[GameEvent]:
        """Advance by a sixtieth of a second."""
        if self.over:
            return []
        if self.tally:
            self._linger(command)
            return []
        events = self.field.step(command)
        for event in events:
            match event:
                case BrickHit(points=points):
                    self.score += points
                case LifeLost(points):
                    self.score += points
                    if self.field.lives > 0:
                        self.field.serve(self.rng)
                case LevelCleared(tally):
                    self.score += tally.points
                    self.tally, self.tally_age = tally, 0
                    self.won = self.stage + 1 == self.setup.stages
        return events

    def charge_lives(self, lives: int) -> None:
        """Take off lives that were lost after this state was saved."""
        self.field.lives -= lives
        self.field.lives_lost += 1
        self.score += lives * LIFE_POINTS

    def _linger(self, command: Command) -> None:
        """Between two levels."""
        self.field.tick += 1
        self.tally_age += 1
        if self.tally_age >= (TALLY_SAFE if command.serve else TALLY_TICKS):
            self.stage += 1
            self.field = self.field.followed_by(self.setup, self.stage)
            self.tally, self.tally_age = None, 0
            self.field.serve(self.rng)

    # What follows is for bots, and listed in docs/bots.md.

    @property
    def over(self) -> bool:
        return self.won or self.field.lives <= 0

    @property
    def tick(self) -> int:
        return self.field.tick

    @property
    def lives(self) -> int:
        return self.field.lives

    @property
    def bricks_left(self) -> int:
        return self.field.wall.breakable

    @property
    def paddle_x(self) -> float:
        return self.field.paddle_x

    @property
    def paddle_width(self) -> int:
        return self.field.stats.paddle_width

    @property
    def paddle_speed(self) -> float:
        return self.field.stats.paddle_speed

    @property
    def ball_speed(self) -> float:
        return self.field.ball_speed

    @property
    def balls(self) -> list[Ball]:
        return self.field.balls

    @property
    def pellets(self) -> list[Pellet]:
        return self.field.pellets


def new_game(difficulty: str = "medium", seed: int = 0, mode: str = "classic") -> Game:
    """The same arguments and commands always give the same game."""
    for name, known in ((difficulty, DIFFICULTIES), (mode, MODES)):
        if name not in known:
            raise ValueError(f"{name!r} is not one of {', '.join(known)}")
    return Game.begin(mode_setup(MODES[mode], difficulty, seed))
