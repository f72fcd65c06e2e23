"""A whole brick game: a run of levels, with one score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from termbreak.breakout.command import Command
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.copying import copy_of
from termbreak.breakout.events import BrickHit, GameEvent, LevelCleared, LifeLost, LossCause
from termbreak.breakout.field import Field
from termbreak.breakout.measures import ticks
from termbreak.breakout.pieces import Ball, MatchStatus, Pellet
from termbreak.breakout.scoring import LIFE_POINTS, Tally
from termbreak.breakout.setup import Setup, mode_setup
from termbreak.breakout.versus.messages import Message
from termbreak.rng import Rng

# Raise this when the same commands would give another game; older replays then still play,
# but no longer claim to be verifiable.
RULES_VERSION = 4

TALLY_TICKS = ticks(5)  # from a cleared level to the next, unless a serve cuts that short
BOSS_FALLS_FOR = ticks(2.2)  # before that time begins
TALLY_SAFE = ticks(0.4)  # a serve that was meant for the last ball does not
MOST_LOSSES = 100  # the latest are kept


class Loss(NamedTuple):
    """Where and how a life was lost."""

    stage: int
    cause: LossCause


@dataclass(slots=True)
class Game:
    """A brick game at one tick. `new_game` makes one, and docs/bots.md lists what may be read."""

    setup: Setup
    rng: Rng
    stage: int
    field: Field  # of the level at that stage
    score: int = 0
    won: bool = False
    tally: Tally | None = None  # while the level just cleared is still shown
    tally_age: int = 0
    match_status: MatchStatus | None = None  # in a match
    earlier_chain: int = 0  # the best of the levels before this one
    losses: tuple[Loss, ...] = ()

    @classmethod
    def begin(cls, setup: Setup) -> "Game":
        stage = setup.first_stage
        play = Field.on(setup, stage)
        game = cls(setup, Rng(setup.seed), stage, play)
        play.serve(game.rng)
        return game

    def copy(self) -> "Game":
        """One that later steps of this one leave as it is."""
        twin = copy_of(self)
        twin.rng, twin.field = Rng(self.rng.state), self.field.copy()
        return twin

    def step(self, command: Command, heard: Sequence[Message] = ()) -> list[GameEvent]:
        """Advance by a sixtieth of a second. Only a side of a match has messages to hear."""
        if self.over:
            return []
        events = self._hear(heard) if self.match_status else []
        if self.between_levels:
            self.field.tick += 1
            self._wait(command)
            return events
        return events + self._play(command)

    @property
    def between_levels(self) -> bool:
        """Whether the field stands still until the next level or round."""
        return self.tally is not None

    @property
    def best_chain(self) -> int:
        return max(self.earlier_chain, self.field.best_chain)

    def charge_lives(self, lives: int) -> None:
        """Take off lives that were lost after this state was saved."""
        self.field.lives -= lives
        self.field.lives_lost += 1
        self.score += lives * LIFE_POINTS

    # The parts of a step, which a match and a gate change.

    def _hear(self, heard: Sequence[Message]) -> list[GameEvent]:
        return []

    def _play(self, command: Command) -> list[GameEvent]:
        events = self.field.step(command)
        for event in events:
            match event:
                case BrickHit(points=points):
                    self.score += points
                case LifeLost(points, cause):
                    self.score += points
                    self.losses = (*self.losses, Loss(self.stage, cause))[-MOST_LOSSES:]
                    if self.field.lives > 0:
                        self.field.serve(self.rng)
                case LevelCleared(tally):
                    self.score += tally.points
                    self.tally, self.tally_age = tally, 0
                    self.won = self.stage + 1 == self.setup.stages
        return events

    def _wait(self, command: Command) -> None:
        self.tally_age += 1
        longest = TALLY_TICKS + BOSS_FALLS_FOR * bool(self.field.fight)
        if self.tally_age >= (TALLY_SAFE if command.serve else longest):
            self.stage, self.earlier_chain = self.stage + 1, self.best_chain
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
