"""A lazy bot that lets `hold` steering do the work, on a terminal without key releases.

It taps once toward the ball as that starts to fall, and once more as it lands.
"""

import random

from termbreak.breakout import Command
from termbreak.breakout.autopilot import next_landing
from termbreak.breakout.events import PaddleHit
from termbreak.display.events import Key
from termbreak.screens.play.steering.controls import Steering

LAST_MOMENT = (0.15, 0.25)  # seconds before the landing; the second tap comes between these


class TwoTap:
    """A bot that taps twice for each ball."""

    def __init__(self, seed):
        self._random = random.Random(seed)
        self.steering = Steering()
        self._taps = 0  # for the ball that is falling
        self._last_moment = 0.0

    def play(self, game):
        """Play one tick, as `Autopilot.play` does."""
        coming = None if game.tally else next_landing(game)
        if coming:
            self._meet(game, *coming)
        command = Command(self.steering.move(game), serve=bool(game.tally))
        events = game.step(command)
        if not coming or PaddleHit() in events:
            self._taps = 0
        return command, events

    def _meet(self, game, seconds, x):
        if self._taps == 0:
            self._last_moment = self._random.uniform(*LAST_MOMENT)
        if self._taps == 0 or (self._taps == 1 and seconds < self._last_moment):
            self._taps += 1
            arrow = "left" if x < game.paddle_x else "right"
            self.steering.key(Key(arrow), arrow, "hold")
