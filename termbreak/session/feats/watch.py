"""What feats need to know of a brick game that the game itself does not keep."""

from collections.abc import Callable
from dataclasses import dataclass

from termbreak.breakout.events import BonusTaken, BossEvent, Bounced, LifeLost, PaddleHit
from termbreak.breakout.field import Field
from termbreak.breakout.game import Game

TIP = 2  # cells at each end of the paddle
MIDDLE = 3  # cells
CROWD = 3  # balls
_AT_THE_CEILING = 2  # units; a ball has flown on a little by the end of its tick


@dataclass
class LevelCounts:
    """What has been seen of one level."""

    whole: bool  # it has been seen from its start, so a count of none can be trusted
    bonuses: int = 0
    blows: int = 0  # from a boss


@dataclass
class Streaks:
    """Returns of the ball in a row, since a life was lost."""

    returns: int = 0
    from_tips: int = 0
    from_middle: int = 0
    in_a_crowd: int = 0


class GameWatch:
    """One game as it is followed. Nothing here is saved, so a continued game counts afresh."""

    def __init__(
        self,
        game: Game,
        place: str,
        from_start: bool,
        beats_ghost: Callable[[], bool] | None = None,
    ) -> None:
        self.game = game
        self.place = place  # which says what feats it can earn
        self.beats_ghost = beats_ghost  # in a race
        self.level = LevelCounts(whole=from_start or not game.field.play_ticks)
        self.streaks = Streaks()
        self.ceilings = 0  # a lone ball's bounces there, since a return
        self.trailed = False  # in a match
        self._stage = game.stage

    @property
    def field(self) -> Field:
        return self.game.field

    def see(self, event: object) -> None:
        game = self.game
        if game.stage != self._stage:
            self._stage, self.level = game.stage, LevelCounts(whole=True)
        if status := game.match_status:
            self.trailed |= status.losses > status.wins
        match event:
            case PaddleHit(x):
                self._see_return(x)
            case Bounced() if len(game.balls) == 1 and game.balls[0].y < _AT_THE_CEILING:
                self.ceilings += game.balls[0].dy > 0
            case BonusTaken():
                self.level.bonuses += 1
            case BossEvent("struck"):
                self.level.blows += 1
            case LifeLost():
                self.streaks, self.ceilings = Streaks(), 0

    def _see_return(self, x: int) -> None:
        field, streaks = self.field, self.streaks
        off_centre = min(abs(x - paddle) for paddle in field.paddles)
        on_a_tip = len(field.balls) == 1 and off_centre >= field.stats.paddle_width / 2 - TIP
        crowded = len(field.balls) >= CROWD and not field.perks
        streaks.returns += 1
        streaks.from_tips = streaks.from_tips + 1 if on_a_tip else 0
        streaks.from_middle = streaks.from_middle + 1 if off_centre <= MIDDLE / 2 else 0
        streaks.in_a_crowd = streaks.in_a_crowd + 1 if crowded else 0
        self.ceilings = 0
