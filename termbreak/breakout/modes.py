"""The ways to play, and the game that each starts."""

import re
from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from termbreak.breakout.game import Game
from termbreak.breakout.generator import generate
from termbreak.breakout.level import built_in
from termbreak.breakout.pieces import CLASSIC_MARKS, DIFFICULTIES, DOUBLE, GROW
from termbreak.breakout.wall import Level
from termbreak.rng import Rng

PRACTICE = "practice"  # the mode of a game that enters no table
DAILY_STAGES = (0, 2, 5)


class Mode(NamedTuple):
    blurb: str
    levels: Callable[[int], list[Level]]  # from the seed
    ramp: float = 0.0


def _classic(seed: int) -> list[Level]:
    level = built_in("classic")[0]
    wall = level.wall
    cells = Rng(~seed).shuffled(wall.targets())
    for cell, mark in zip(cells, (*CLASSIC_MARKS, DOUBLE, GROW), strict=False):
        wall = wall.with_cell(cell, wall.bricks[cell], mark)
    return [level._replace(wall=wall)]


MODES = {
    "classic": Mode("One wall, four lives", _classic),
    "campaign": Mode(
        "24 levels; score and lives carry over", lambda seed: built_in("campaign"), 0.006
    ),
    "endless": Mode(
        "New levels for ever, each harder than the last", lambda seed: [generate(seed, 0)], 0.02
    ),
    "daily": Mode(
        "Three levels, the same for everyone today",
        lambda seed: [generate(seed, stage) for stage in DAILY_STAGES],
        0.04,
    ),
}


def new_game(difficulty: str = "medium", seed: int = 0, mode: str = "classic") -> Game:
    """The same arguments and commands always give the same game."""
    for name, known in ((difficulty, DIFFICULTIES), (mode, MODES)):
        if name not in known:
            raise ValueError(f"{name!r} is not one of {', '.join(known)}")
    game = Game.on(MODES[mode].levels(seed), mode, difficulty, seed)
    game.ramp, game.endless = MODES[mode].ramp, mode == "endless"
    return game


def daily_game(difficulty: str, date: str) -> Game:
    """`date` is the UTC day, as 2026-12-25."""
    game = new_game(difficulty, int(date.replace("-", "")), "daily")
    game.mode = f"daily:{date}"
    return game


def practice_game(difficulty: str, seed: int, stage: int) -> Game:
    """One campaign level, at its campaign speed."""
    campaign = MODES["campaign"]
    game = Game.on([campaign.levels(seed)[stage]], PRACTICE, difficulty, seed)
    game.ramp, game.stage = campaign.ramp, stage
    return game


def custom_game(difficulty: str, seed: int, name: str, levels: list[Level]) -> Game:
    """Levels from a file. Their table follows the bricks, so an edit starts a new one."""
    layout = "/".join(level.wall.bricks + level.wall.marks for level in levels)
    word = re.sub(r"[\W_]+", "-", name.lower())[:24].strip("-") or "unnamed"
    return Game.on(levels, f"level:{word}-{crc32(layout.encode()):08x}", difficulty, seed)


def mode_title(mode: str) -> str:
    family, _, detail = mode.partition(":")
    if family == "level":
        return (detail.rpartition("-")[0] or detail).capitalize()
    return f"{family.capitalize()} {detail}".strip()


def share_line(game: Game) -> str | None:
    """A finished daily run in one line of plain text."""
    if not game.mode.startswith("daily:"):
        return None
    levels = "#" * (game.stage + game.won) + "-" * (len(game.upcoming) + (not game.won))
    return f"termbreak {game.mode.replace(':', ' ')} {game.difficulty} [{levels}] {game.score:,}"
