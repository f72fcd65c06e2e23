"""What a game starts from. With the commands, it decides the whole game."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.modes import PACK, PRACTICE, Mode
from termbreak.breakout.levels.daily import kit_on, rule_on
from termbreak.breakout.pieces import Stats
from termbreak.breakout.wall import Level
from termbreak.rng import Rng

MAX_PACE = 1.8


class Setup(NamedTuple):
    """A game's mode, difficulty, seed, levels and kit."""

    mode: Mode
    difficulty: str
    seed: int
    levels: tuple[Level, ...]
    variant: str = ""  # which of the mode's tables it enters: a day, or a pack
    first_stage: int = 0  # stages count from 0
    ramp: float = 0.0
    instant_bonuses: bool = False
    kit: str = STANDARD
    rule: str = ""  # of the day

    @property
    def stages(self) -> int | None:
        """The number of the stage after the last; None if they never end."""
        return None if self.mode.more_levels else self.first_stage + len(self.levels)

    def level_at(self, stage: int) -> Level:
        if stage - self.first_stage < len(self.levels):
            return self.levels[stage - self.first_stage]
        assert self.mode.more_levels
        return self.mode.more_levels(self.seed, stage)

    def starting_at(self, stage: int) -> "Setup":
        """The same run without the levels before that one. The rest keep their numbers."""
        return self._replace(levels=self.levels[stage - self.first_stage :], first_stage=stage)

    def rng_at(self, stage: int) -> Rng:
        """A stage's own generator, so that earlier play does not change how it starts."""
        return Rng(Rng(self.seed + (stage << 32)).next())

    def stats_at(self, stage: int) -> Stats:
        difficulty = DIFFICULTIES[self.difficulty]
        pace = min(1 + self.ramp * stage, MAX_PACE)
        return Stats(difficulty.ball_speed * pace, difficulty.paddle_speed * pace)


def mode_setup(mode: Mode, difficulty: str, seed: int, day: str = "") -> Setup:
    """The setup of a mode. A dated mode takes its seed from `day`, such as 2026-12-25."""
    assert mode.levels, "this mode is given its levels"
    variant = ""
    if mode.dated and day:
        seed, variant = int(day.replace("-", "")), day
    setup = Setup(mode, difficulty, seed, tuple(mode.levels(seed)), variant, ramp=mode.ramp)
    return setup._replace(kit=kit_on(seed).name, rule=rule_on(seed).name) if mode.dated else setup


def practice_setup(mode: Mode, stage: int, difficulty: str, seed: int) -> Setup:
    """One level of a mode, at the speed that it has there."""
    level = mode_setup(mode, difficulty, seed).levels[stage]
    return Setup(PRACTICE, difficulty, seed, (level,), first_stage=stage, ramp=mode.ramp)


def pack_setup(
    name: str, levels: Sequence[Level], difficulty: str, seed: int, stage: int = 0
) -> Setup:
    """The setup for a file's levels. Each layout and each first stage has its own table."""
    variant = f"{name_word(name)}-{layout_hash(levels)}" + (f"@{stage + 1}" if stage else "")
    return Setup(PACK, difficulty, seed, tuple(levels), variant).starting_at(stage)


def name_word(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower())[:24].strip("-") or "unnamed"


def layout_hash(levels: Sequence[Level]) -> str:
    """A hash of bricks, marks, slides and bosses. Files hold it, so it must never change."""
    layout = "/".join(it.wall.bricks + it.wall.marks + it.wall.slides + it.boss for it in levels)
    return f"{crc32(layout.encode()):08x}"
