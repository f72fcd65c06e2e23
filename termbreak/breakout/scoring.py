"""The points for hits, chains and a cleared level. docs/playing.md explains them."""

from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple

from termbreak.breakout.content.bricks import BRICKS, EMPTY, EXPLOSIVE
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.wall import Level, Wall

WEAKEN_POINTS, BREAK_POINTS, LIFE_POINTS = 50, 250, -100
WOUND_POINTS, BOSS_POINTS = 500, 10_000  # for a hit on a weak spot, and for the last
CHAIN_STEPS = (2, 4, 7, 11)  # the hits after which the multiplier is 2, 3, 4 and 5

TIME_BONUS = 20_000  # at par
HURRY = 2  # times that, in a hurried mode
HEAD_START = 0.3  # of par, added to both times, so that a lucky instant is not worth a fortune
FLAWLESS_BONUS = 5_000

# Seconds of par on Medium.
PAR_BASE, PAR_A_HIT = 16, 0.9


class Medal(IntEnum):
    """The award for a cleared level."""

    BRONZE = 1  # cleared
    SILVER = 2  # within par, or with no life lost
    GOLD = 3  # both


class Tally(NamedTuple):
    """How a cleared level went, and the bonus points that it earned."""

    play_ticks: int  # ticks of play, without the waits for a serve
    par: int  # ticks
    best_chain: int
    lives_lost: int
    time_bonus: int = 0
    flawless_bonus: int = 0

    @property
    def medal(self) -> Medal:
        return Medal(1 + (self.play_ticks <= self.par) + (self.lives_lost == 0))

    @property
    def points(self) -> int:
        return self.time_bonus + self.flawless_bonus


def hits_to_break(brick: str) -> int:
    weakened = BRICKS[brick].weakened
    return 1 if weakened == EMPTY else 1 + hits_to_break(weakened)


def worth(brick: str) -> int:
    """All that a brick pays, whether it is worn down or destroyed outright."""
    return (hits_to_break(brick) - 1) * WEAKEN_POINTS + BREAK_POINTS


def multiplier(chain: int) -> int:
    """The multiplier of the next hit, after `chain` hits since the paddle."""
    return 1 + bisect_right(CHAIN_STEPS, chain)


def par_of(level: Level, ball_speed: float) -> int:
    """A level's par in ticks, rounded to whole seconds."""
    on_medium = level.par or PAR_BASE + PAR_A_HIT * _hits_needed(level.wall)
    seconds = on_medium * DIFFICULTIES["medium"].ball_speed / ball_speed
    return max(round(seconds), 1) * TICKS_PER_SECOND


def with_bonuses(tally: Tally, points_percent: int = 100, hurried: bool = False) -> Tally:
    """Add the bonuses. The time bonus falls with every tick, so stalling always costs."""
    pace = (1 + HEAD_START) / (tally.play_ticks / tally.par + HEAD_START)
    return tally._replace(
        time_bonus=round(TIME_BONUS * pace * pace * (HURRY * pace if hurried else 1))
        * points_percent
        // 100,
        flawless_bonus=0 if tally.lives_lost else FLAWLESS_BONUS * points_percent // 100,
    )


def _hits_needed(wall: Wall) -> int:
    """The hits that clear a wall, not counting bricks beside an explosive."""
    blasted = {
        neighbour
        for cell in wall.targets()
        if wall.bricks[cell] == EXPLOSIVE
        for neighbour in wall.around(cell)
    }
    return sum(hits_to_break(wall.bricks[cell]) for cell in wall.targets() if cell not in blasted)
