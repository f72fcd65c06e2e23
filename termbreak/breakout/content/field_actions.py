"""The interface through which all content acts on the field.

It has no code: `FieldState` implements it. It names neither that class nor `Wall`, because both
import the content tables.
"""

from typing import Protocol

from termbreak.breakout.pieces import Ball, BossFight, Pellet, Shot, Stats
from termbreak.rng import Rng


class ReadableWall(Protocol):
    """The part of `Wall` that content may read. Bricks change only through `FieldActions`."""

    @property
    def bricks(self) -> str: ...

    def centre(self, cell: int) -> tuple[float, float]: ...

    def around(self, cell: int, across: int = 1, down: int = 1) -> list[int]: ...


class FieldActions(Protocol):
    """All that content may see of the field and do to it."""

    level_rng: Rng
    tick: int
    play_ticks: int  # ticks of this level, without the waits for a serve
    returns: int  # by the paddle, in this level
    broken: int  # bricks, in this level
    chain: int
    lives: int
    paddle_x: float
    stats: Stats
    balls: list[Ball]
    pellets: list[Pellet]
    shots: list[Shot]
    floor: bool
    fight: BossFight | None

    @property
    def wall(self) -> ReadableWall: ...

    @property
    def heals(self) -> bool:
        """Whether bricks and bosses may heal now. Healing ends, so every level can be finished."""

    def targets(self) -> list[int]:
        """The cells of the breakable bricks, except a boss's weak spot."""

    def gaps_in_boss(self) -> list[int]:
        """The cells that are missing from the boss's body, nearest to its weak spot first."""

    def strike(self, cell: int, force: int = 1) -> None:
        """Hit a brick `force` times. Does nothing to stone or an empty cell."""

    def build(self, cell: int, brick: str) -> bool:
        """Fill an empty cell, unless a ball is there or it has slid off the field."""

    def make_explosive(self, cell: int) -> None:
        """Turn a brick into an explosive one, which keeps its mark. A weak spot stays as it is."""

    def zap(self, x: float, y: float, jumps: int = 1) -> None:
        """Throw lightning from a point to the nearest brick, and on from each to the next."""

    def beam(self, x: float, y: float, cells: list[int]) -> None:
        """Hit the breakable bricks among these, with one line from a point to the last."""

    def shoot(self, x: float, y: float) -> None:
        """Fire a shot upward from a point."""

    def split(self, ball: Ball) -> None:
        """Add a copy of a ball, which flies off to the other side."""

    def drop(self, cell: int, mark: str) -> None:
        """Drop a pellet from a cell."""

    def rain(self, x: float, mark: str) -> None:
        """Drop a pellet from the open air, below the deepest wall."""

    def grant(self, mark: str, seconds: float = 0) -> None:
        """Apply a bonus, as if its pellet had been caught. `seconds` may shorten an effect."""

    def heal_boss(self, health: int) -> None:
        """Give the boss health back, up to what it began with."""
