"""Levels for the endless and daily modes."""

from termbreak.breakout.level import built_in
from termbreak.breakout.wall import Level


def generate(seed: int, stage: int) -> Level:
    return built_in("classic")[0]
