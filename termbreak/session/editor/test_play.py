"""Trying a level from the editor, by hand or by the autopilot. Nothing is stored."""

from time import perf_counter

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.command import Command
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import Game
from termbreak.breakout.measures import LIVES, TICKS_PER_SECOND
from termbreak.breakout.setup import pack_setup
from termbreak.breakout.trial import settled
from termbreak.breakout.wall import Level

DIFFICULTY = "medium"  # par is measured on it
_SLICE = 0.4 / TICKS_PER_SECOND  # seconds of each tick that the autopilot may take


class TestPlay:
    def __init__(self, level: Level, seed: int, instant_bonuses: bool) -> None:
        setup = pack_setup(level.name, [level], DIFFICULTY, seed)
        self.game = Game.begin(setup._replace(instant_bonuses=instant_bonuses))
        self._camera = Camera(self.game)
        self.frame = self._camera.shoot()

    @property
    def over(self) -> bool:
        return self.game.over

    def step(self, command: Command) -> None:
        self.frame = self._camera.shoot(self.game.step(command))

    def note_assisted(self) -> None:
        """There is no score to mark."""

    def save_soon(self) -> None:
        """There is no save."""


class SlicedTrial:
    """The game of `termbreak levels check --play`, a little at a time."""

    def __init__(self, level: Level) -> None:
        self.game = Game.begin(pack_setup(level.name, [level], DIFFICULTY, 0))
        self._pilot = Autopilot(0)

    @property
    def over(self) -> bool:
        return settled(self.game)

    @property
    def seconds(self) -> float:
        return self.game.tick / TICKS_PER_SECOND

    def advance(self) -> None:
        until = perf_counter() + _SLICE
        while not self.over and perf_counter() < until:
            self.game.field.lives = LIVES
            self._pilot.play(self.game)
