"""A lair's gate as a brick game. It lives here because the two sets of rules never meet."""

import pkgutil
from typing import NamedTuple

from termbreak.breakout import pieces
from termbreak.breakout.events import GameEvent
from termbreak.breakout.field import ticks
from termbreak.breakout.game import Command, Game, pack_command, unpack_command
from termbreak.breakout.level import parse_levels
from termbreak.breakout.wall import Level
from termbreak.quest.journey import Siege

LIMIT = ticks(60)  # from the serve


class Perk(NamedTuple):
    mark: str  # the bonus that it grants
    every: int  # ticks
    text: str


PERKS = {
    "Knight": Perk(pieces.GROW, ticks(20), "Your shield makes a wide paddle throughout."),
    "Assassin": Perk(pieces.LASER, ticks(40), "You throw daggers, at the start and near the end."),
    "Wizard": Perk(pieces.FIRE, ticks(30), "Your staff sets the ball alight, twice."),
}


def gate_level(enemy: str) -> Level:
    data = pkgutil.get_data("termbreak.screens.quest", "gates.txt")
    assert data is not None
    levels = parse_levels(data.decode())
    return next(level for level in levels if level.name.lower().startswith(enemy))


class GateGame(Game):
    """One ball, one minute and a perk. It keeps `siege` up to date, so that can be saved."""

    siege: Siege
    perk: Perk
    flown: int  # ticks since the serve

    @classmethod
    def of(cls, siege: Siege, hero: str) -> "GateGame":
        """The stage as `siege` left it, found by playing its moves again."""
        game = cls.on([gate_level(siege.enemy)], "quest", "medium", siege.seed)
        assert isinstance(game, GateGame)
        game.siege, game.perk, game.flown, game.lives = siege, PERKS[hero], 0, 1
        moves, siege.moves = siege.moves, []
        for move in moves:
            game.step(unpack_command(move))
        return game

    @property
    def over(self) -> bool:
        return super().over or self.flown >= LIMIT

    def step(self, command: Command) -> list[GameEvent]:
        if self.over:
            return []
        if not self.serving:
            if self.flown % self.perk.every == 0:
                self.grant(self.perk.mark)
            self.flown += 1
        events = super().step(command)
        whole = self.level.wall.breakable
        self.siege.broken = 100 * (whole - self.bricks_left) // whole
        self.siege.moves.append(pack_command(command))
        return events
