"""The rules of the brick game, for bots. docs/bots.md lists what a `Game` offers."""

from termbreak.breakout.command import Command
from termbreak.breakout.game import Game, new_game

__all__ = ["Command", "Game", "new_game"]
