"""The autopilot plays, game after game. Nothing is stored."""

from collections.abc import Callable

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import Game
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import Setup
from termbreak.storage.scores.tables import Table

INTERVAL = ticks(3)  # between games


class DemoSession:
    def __init__(self, setup_for: Callable[[int], Setup], seed: int) -> None:
        self._setup_for = setup_for
        self._begin(seed)

    def step(self) -> None:
        if not self.game.over:
            _, events = self._pilot.play(self.game)
            self.frame = self._camera.shoot(events)
        elif self._interval:
            self._interval -= 1
            self.frame = self._camera.shoot()
        else:
            self._begin(self._seed + 1)

    def _begin(self, seed: int) -> None:
        self._seed = seed
        self._interval = INTERVAL
        self.game = Game.begin(self._setup_for(seed))
        self.table = Table.of(self.game.setup)
        self._pilot = Autopilot(seed)
        self._camera = Camera(self.game)
        self.frame = self._camera.shoot()
