"""Every way to play the brick game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from termbreak.breakout.content.pellets import DEATH, DOUBLE, FAST, FIRE, GROW, SHRINK, SLOW
from termbreak.breakout.levels.daily import daily_levels
from termbreak.breakout.levels.generator import endless_level
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.versus.rows import opening
from termbreak.breakout.wall import Level
from termbreak.rng import Rng


class Mode(NamedTuple):
    """One way to play: where its levels come from, and how it is scored."""

    name: str  # one lower-case word, which names its score table too
    blurb: str = ""
    levels: Callable[[int], Sequence[Level]] | None = None  # from the seed; None if they are given
    more_levels: Callable[[int, int], Level] | None = None  # from the seed and a stage, for ever
    ramp: float = 0.0  # speed gained with each level, as a share of the difficulty's
    ranked: bool = True
    plain_score: bool = False  # no chain, and no bonuses for a cleared level
    dated: bool = False  # the UTC date is its seed, and each day has a table
    keeps_progress: bool = False  # the levels reached can be practised
    perks: bool = False  # one is chosen after each wall
    kits: bool = False  # one is chosen at the start
    hurried: bool = False  # its time bonus is larger and steeper, so that a short run rewards skill


def _classic(seed: int) -> list[Level]:
    level = built_in("classic")[0]
    wall = level.wall
    cells = Rng(~seed).shuffled(wall.targets())
    marks = (GROW, SHRINK, FAST, SLOW, FIRE, DOUBLE, DEATH, DOUBLE, GROW)
    for cell, mark in zip(cells, marks, strict=False):
        wall = wall.with_cell(cell, wall.bricks[cell], mark)
    return [level._replace(wall=wall)]


CLASSIC = Mode("classic", "One wall, four lives", _classic, plain_score=True)
CAMPAIGN = Mode(
    "campaign",
    "Four lands, and a monster at the end of each",
    levels=lambda seed: built_in("campaign"),
    ramp=0.006,
    keeps_progress=True,
)
# Those that the start screen, `--mode` and `new_game` offer.
MODES = {
    mode.name: mode
    for mode in (
        CLASSIC,
        CAMPAIGN,
        Mode(
            "endless",
            "A perk after each wall, and a boss every fifth",
            levels=lambda seed: [endless_level(seed, 0)],
            more_levels=endless_level,
            ramp=0.02,
            perks=True,
            kits=True,
        ),
        Mode(
            "daily",
            "Three walls and a boss, the same for everyone today",
            levels=daily_levels,
            ramp=0.04,
            dated=True,
            perks=True,
            hurried=True,
        ),
    )
}
VERSUS = Mode("versus", levels=lambda seed: [opening(seed, 0)], more_levels=opening, ranked=False)
# These have no levels of their own: the caller supplies them.
PRACTICE = Mode("practice", ramp=CAMPAIGN.ramp, ranked=False)
PACK = Mode("level")
_RACE = "race-"


def unranked(mode: Mode) -> Mode:
    """A copy of a mode with no table and no progress, for a race on a replay's own levels."""
    if mode.name.startswith(_RACE):
        return mode
    name = _RACE + (mode.name if mode.name in MODES else PACK.name)
    return mode._replace(name=name, ranked=False, dated=False, keeps_progress=False)


def mode_named(name: str) -> Mode:
    """The mode of that name. An unknown name gives a plain mode, so that its file still plays."""
    if name.startswith(_RACE):
        return unranked(MODES.get(name.removeprefix(_RACE), PACK))
    known = {mode.name: mode for mode in (*MODES.values(), VERSUS, PRACTICE, PACK)}
    return known.get(name) or Mode(name)
