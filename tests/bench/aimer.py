"""Bots that aim: before each return they try six places on the paddle, and take the best."""

from typing import NamedTuple

from termbreak.breakout.autopilot import Autopilot, next_landing
from termbreak.breakout.events import BrickHit, LevelCleared, LifeLost, PaddleHit
from termbreak.breakout.measures import ticks
from termbreak.breakout.scoring import hits_to_break

OFFSETS = (-0.85, -0.5, -0.15, 0.15, 0.5, 0.85)
DECIDE_AT = 0.45  # seconds before the ball lands
FORESIGHT = ticks(5)


class Prospect(NamedTuple):
    """What comes of one return, up to the next."""

    safe: bool
    clears: bool
    hits: int
    points: int
    ticks: int
    wounds: int  # to a boss


class Aimer:
    """A bot that aims to clear the wall quickly."""

    def __init__(self, seed, collects=True):
        self._seed, self._collects = seed, collects
        self._pilot = Autopilot(seed, collects)
        self._decided = False

    def merit(self, game, prospect):
        return prospect.safe, prospect.clears, prospect.wounds, prospect.hits / prospect.ticks

    def play(self, game):
        """Play one tick, as `Autopilot.play` does."""
        coming = next_landing(game)
        if coming and coming[0] < DECIDE_AT and not (self._decided or game.tally):
            self._pilot.offset = max(OFFSETS, key=lambda at: self.merit(game, self._try(game, at)))
            self._decided = True
        command, events = self._pilot.play(game)
        if any(isinstance(event, PaddleHit | LifeLost | LevelCleared) for event in events):
            self._decided = False
        return command, events

    def _try(self, game, offset):
        trial, pilot = game.copy(), Autopilot(self._seed, self._collects)
        pilot.offset = offset
        hits = points = returns = 0
        while trial.tick < game.tick + FORESIGHT and returns <= len(trial.balls):
            for event in pilot.play(trial)[1]:
                if isinstance(event, BrickHit):
                    hits += hits_to_break(event.brick) if event.broken else 1
                    points += event.points
                returns += isinstance(event, PaddleHit)
            if trial.tally or trial.lives < game.lives:
                break
        safe = trial.lives >= game.lives
        wounds = game.field.fight.health - trial.field.fight.health if game.field.fight else 0
        return Prospect(safe, bool(trial.tally), hits, points, trial.tick - game.tick, wounds)


class Farmer(Aimer):
    """A bot that aims for hits at a high multiplier, and waits up to five seconds for one."""

    def merit(self, game, prospect):
        if game.field.endgame_help.ticks_without_hit > ticks(5):
            return super().merit(game, prospect)
        return prospect.safe, prospect.points - 150 * prospect.hits


class Dawdler(Aimer):
    """A bot that avoids the bricks at the start of each level, and then aims."""

    def merit(self, game, prospect):
        if game.field.play_ticks < ticks(15):
            return prospect.safe, -prospect.hits
        return super().merit(game, prospect)
