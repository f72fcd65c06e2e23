"""The rules of the brick game, for bots. docs/bots.md lists what a `Game` offers."""

from termbreak.breakout.game import Command, Game
from termbreak.breakout.modes import new_game

__all__ = ["Command", "Game", "new_game"]
