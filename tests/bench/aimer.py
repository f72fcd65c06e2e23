"""A bot that aims: before each return it tries six places on the paddle, and takes the best."""

from termbreak.breakout.autopilot import Autopilot, next_landing
from termbreak.breakout.events import BrickHit, LevelCleared, LifeLost, PaddleHit
from termbreak.breakout.field import ticks
from termbreak.breakout.scoring import hits_to_break

OFFSETS = (-0.85, -0.5, -0.15, 0.15, 0.5, 0.85)
DECIDE_AT = 0.45  # seconds before the ball lands
FORESIGHT = ticks(5)


class Aimer:
    def __init__(self, seed, collects=True):
        self._seed, self._collects = seed, collects
        self._pilot = Autopilot(seed, collects)
        self._decided = False

    def play(self, game):
        """Play one tick, as `Autopilot.play` does."""
        coming = next_landing(game)
        if coming and coming[0] < DECIDE_AT and not (self._decided or game.tally):
            self._pilot.offset = max(OFFSETS, key=lambda offset: self._promise(game, offset))
            self._decided = True
        command, events = self._pilot.play(game)
        if any(isinstance(event, PaddleHit | LifeLost | LevelCleared) for event in events):
            self._decided = False
        return command, events

    def _promise(self, game, offset):
        """The hits a tick that come of this return, up to the next."""
        game, pilot = game.copy(), Autopilot(self._seed, self._collects)
        pilot.offset = offset
        hits = returns = 0
        for tick in range(1, FORESIGHT):
            for event in pilot.play(game)[1]:
                match event:
                    case BrickHit(brick=brick, broken=broken):
                        hits += hits_to_break(brick) if broken else 1
                    case PaddleHit():
                        returns += 1
                    case LifeLost():
                        return -1
                    case LevelCleared():
                        return 100 / tick
            if returns > len(game.balls):
                break
        return hits / tick
