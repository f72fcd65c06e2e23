"""What the behaviour of a brick, a pellet, a perk or a monster may see and do."""

from typing import TYPE_CHECKING, Protocol

from termbreak.breakout.pieces import Ball, BossFight, Pellet, Shot, Stats
from termbreak.rng import Rng

if TYPE_CHECKING:  # a wall is made of the bricks that are declared with this
    from termbreak.breakout.wall import Level, Wall


class FieldActions(Protocol):
    level: "Level"
    wall: "Wall"
    luck: Rng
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

    def targets(self) -> list[int]:
        """The cells of the breakable bricks, without a weak spot."""

    def strike(self, cell: int, force: int = 1) -> None:
        """Hit a brick so many times. An empty cell or stone takes no notice."""

    def build(self, cell: int, brick: str) -> bool:
        """Fill an empty cell, unless a ball is there or it has slid off the field."""

    def zap(self, x: float, y: float, jumps: int = 1) -> None:
        """Lightning from there hits the nearest brick, and goes on from each to the next."""

    def shoot(self, x: float, y: float) -> None:
        """Send a shot up from there."""

    def split(self, ball: Ball) -> None:
        """Give it a twin, which flies off to the other side."""

    def drop(self, cell: int, mark: str) -> None:
        """Let a pellet fall from there."""

    def grant(self, mark: str) -> None:
        """Start what a pellet does."""

    def heal_boss(self, health: int) -> None:
        """Up to what it began with."""

    @property
    def heals(self) -> bool:
        """Nothing heals for ever, so that every level can be finished."""
