"""The daily run's kit, rule and levels. No pattern or boss comes twice in any four days running.

The patterns are a deck. Each day three are drawn from the five on top, and go to the bottom,
where they stay for the next three days.
"""

from termbreak.breakout.content.day_rules import DAY_RULES, DayRule
from termbreak.breakout.content.kits import KITS, Kit
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.levels.boss_levels import boss_level
from termbreak.breakout.levels.generator import generate
from termbreak.breakout.levels.patterns import PATTERNS
from termbreak.breakout.wall import Level
from termbreak.rng import Rng

STAGES = (0, 2, 5)  # of an endless run, which the day's levels are as hard as
REST_DAYS = 3
# The same draws are made again after this many days, from a deck that is then in another order.
# So a date's deck is found by whole laps, without dealing every day that there has been.
LAP_DAYS = 300
DRAWS_SEED = 1


def kit_on(date: int) -> Kit:
    """Kits, rules and bosses each take turns. Their numbers share no factor, so all meet."""
    return [*KITS.values()][_day_number(date) % len(KITS)]


def rule_on(date: int) -> DayRule:
    return [*DAY_RULES.values()][_day_number(date) % len(DAY_RULES)]


def daily_levels(seed: int) -> list[Level]:
    """The seed is a date, written as 20261225. Any other number gives some levels too."""
    patterns = patterns_on(seed)
    monster = [*MONSTERS.values()][_day_number(seed) % len(MONSTERS)]
    walls = [generate(seed, stage, name) for stage, name in zip(STAGES, patterns, strict=True)]
    if rebuild := rule_on(seed).rebuild:
        rng = Rng(~seed)
        walls = [level._replace(wall=rebuild(level.wall, rng)) for level in walls]
    return [*(wall._replace(land=monster.land) for wall in walls), boss_level(monster, len(walls))]


def patterns_on(date: int) -> list[str]:
    laps, days = divmod(_day_number(date), LAP_DAYS)
    deck = list(PATTERNS)
    one_lap = _places_after(LAP_DAYS)
    for _ in range(laps):
        deck = [deck[place] for place in one_lap]
    return [deck[place] for place in _places_after(days)[-len(STAGES) :]]


def _places_after(days: int) -> list[int]:
    """Where each card was at the start of the lap, from the top of the deck down."""
    rng = Rng(DRAWS_SEED)
    deck = list(range(len(PATTERNS)))
    rested = len(deck) - REST_DAYS * len(STAGES)
    for _ in range(days):
        deck += [deck.pop(rng.below(rested - drawn)) for drawn in range(len(STAGES))]
    return deck


def _day_number(date: int) -> int:
    """One more for each day. Years are counted from March, which puts a leap day last."""
    year, month, day = date // 10_000 % 10_000, date // 100 % 100, date % 100
    if month < 3:
        year, month = year - 1, month + 12
    leap_days = year // 4 - year // 100 + year // 400
    days_since_march = (153 * (month - 3) + 2) // 5  # every five months have 153 days
    return 365 * year + leap_days + days_since_march + day
