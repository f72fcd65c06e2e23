"""The autopilot tries one level with unlimited lives."""

from typing import NamedTuple

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.game import Game
from termbreak.breakout.measures import LIVES, TICKS_PER_SECOND, ticks
from termbreak.breakout.setup import pack_setup
from termbreak.breakout.wall import Level

STUCK_SECONDS = 60  # without damaging a brick; a boss may go unwounded for twice as long


class Trial(NamedTuple):
    """The result of the autopilot's try at a level."""

    cleared: bool
    seconds: float
    longest_without_hit: float  # seconds of flight between two hits


def try_level(level: Level, difficulty: str, seed: int = 0) -> Trial:
    return play_out(Game.begin(pack_setup(level.name, [level], difficulty, seed)))


def play_out(game: Game) -> Trial:
    """Play until the level is cleared, or until no brick has been hit for too long."""
    pilot, longest = Autopilot(game.setup.seed), 0
    while not is_finished(game):
        game.field.lives = LIVES
        pilot.play(game)
        longest = max(longest, game.field.endgame_help.ticks_without_hit)
    return Trial(game.won, game.tick / TICKS_PER_SECOND, longest / TICKS_PER_SECOND)


def is_finished(game: Game) -> bool:
    """Whether the level is cleared, or it is time to give up."""
    stuck = ticks(STUCK_SECONDS)
    return game.won or game.field.endgame_help.ticks_without_hit >= (
        2 * stuck if game.field.fight else stuck
    )
