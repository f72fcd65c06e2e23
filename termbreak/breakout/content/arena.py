"""What a brick's or a pellet's behaviour may see and do."""

from typing import Protocol

from termbreak.breakout.pieces import Ball, Figures, Pellet, Shot


class Arena(Protocol):
    tick: int
    lives: int
    paddle_x: float
    figures: Figures
    balls: list[Ball]
    pellets: list[Pellet]
    shots: list[Shot]
    floor: bool

    def bricks_around(self, cell: int) -> list[int]:
        """The cells of the breakable bricks that touch this one, at corners too."""

    def strike(self, cell: int, outright: bool) -> None:
        """Hit the brick in `cell` once, or destroy it whatever its strength."""

    def grant(self, mark: str) -> None:
        """Start what a pellet does."""
