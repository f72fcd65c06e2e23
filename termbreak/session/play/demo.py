"""The autopilot plays, game after game. Nothing is stored."""

from collections.abc import Callable

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import Frame
from termbreak.breakout.game import Game
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import Setup
from termbreak.session.events import EventStream, GameKind
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.storage.scores.tables import Table

INTERVAL = ticks(5)  # between games


class DemoSession:
    """One game after another, each with the next seed."""

    def __init__(self, setup_for: Callable[[int], Setup], seed: int, stream: EventStream) -> None:
        self._setup_for = setup_for
        self._stream = stream
        self._begin(seed)

    @property
    def frame(self) -> Frame:
        return self._recorded.frame

    def step(self) -> bool:
        """Returns whether there is a new frame."""
        if not self.game.over:
            self._recorded.step(self._pilot.command(self.game))
            self._pilot.see(self.frame.events)
        elif self._interval:
            self._interval -= 1
            return False
        else:
            self._begin(self._seed + 1)
        return True

    def _begin(self, seed: int) -> None:
        self._seed = seed
        self._interval = INTERVAL
        self.game = Game.begin(self._setup_for(seed))
        self.table = Table.of(self.game.setup)
        self._pilot = Autopilot(seed)
        self._recorded = RecordedGame(self.game, GameKind.DEMO, self._stream)
