"""Turns a distance into moves."""

from termbreak.breakout.command import FULL_SPEED
from termbreak.breakout.game import Game
from termbreak.breakout.measures import TICKS_PER_SECOND, clamp


def notch(game: Game) -> float:
    """The units that the least move, a move of 1, takes the paddle in a tick."""
    return game.paddle_speed / TICKS_PER_SECOND / FULL_SPEED


class Stride:
    """The distance that presses have asked for and the paddle has yet to go.

    A move is a whole number of notches. What that leaves over is kept for the next press, so that
    any number of presses add up to their exact distance.
    """

    def __init__(self) -> None:
        self.owed = 0.0  # units; less than 0 is to the left

    def move(self, game: Game) -> int:
        move = round(clamp(self.owed / notch(game), -FULL_SPEED, FULL_SPEED))
        self.owed -= move * notch(game)
        return move
