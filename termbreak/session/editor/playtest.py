"""Trying a level from the editor, by hand or by the autopilot. No score or replay is stored."""

from time import perf_counter

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.game import Game
from termbreak.breakout.measures import LIVES, TICKS_PER_SECOND
from termbreak.breakout.setup import pack_setup
from termbreak.breakout.trial import is_finished
from termbreak.breakout.wall import Level
from termbreak.session.events import EventStream, GameKind
from termbreak.session.play.recorded_game import RecordedGame

DIFFICULTY = "medium"  # par is measured on it
_SLICE = 0.4 / TICKS_PER_SECOND  # seconds of each tick that the autopilot may take


def playtest(level: Level, seed: int, instant_bonuses: bool, stream: EventStream) -> RecordedGame:
    setup = pack_setup(level.name, [level], DIFFICULTY, seed)
    game = Game.begin(setup._replace(instant_bonuses=instant_bonuses))
    return RecordedGame(game, GameKind.PLAYTEST, stream)


class SlicedTrial:
    """The game of `termbreak levels check --play`, a little at a time."""

    def __init__(self, level: Level) -> None:
        self.game = Game.begin(pack_setup(level.name, [level], DIFFICULTY, 0))
        self._pilot = Autopilot(0)

    @property
    def over(self) -> bool:
        return is_finished(self.game)

    @property
    def seconds(self) -> float:
        return self.game.tick / TICKS_PER_SECOND

    def advance(self) -> None:
        until = perf_counter() + _SLICE
        while not self.over and perf_counter() < until:
            self.game.field.lives = LIVES
            self._pilot.play(self.game)
