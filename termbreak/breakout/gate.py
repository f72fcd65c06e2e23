"""A lair's gate in the quest, as a brick game: one ball, one minute and the hero's knack."""

from dataclasses import dataclass
from typing import NamedTuple

from termbreak.breakout.command import Command
from termbreak.breakout.content import pellets
from termbreak.breakout.content.modes import Mode
from termbreak.breakout.events import GameEvent
from termbreak.breakout.field import ticks
from termbreak.breakout.game import Game
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.setup import Setup

LIMIT = ticks(60)  # from the serve
_MODE = Mode("quest", ranked=False, plain_score=True)


class Knack(NamedTuple):
    mark: str  # the bonus that it grants
    every: int  # ticks
    text: str


KNACKS = {
    "Knight": Knack(pellets.GROW, ticks(20), "Your shield makes a wide paddle throughout."),
    "Assassin": Knack(
        pellets.LASER, ticks(40), "You throw daggers, at the start and near the end."
    ),
    "Wizard": Knack(pellets.FIRE, ticks(30), "Your staff sets the ball alight, twice."),
}


@dataclass
class Gate:
    game: Game
    knack: Knack
    flown: int = 0  # ticks since the serve

    @classmethod
    def begin(cls, enemy: str, hero: str, seed: int) -> "Gate":
        level = next(level for level in built_in("gates") if level.name.lower().startswith(enemy))
        game = Game.begin(Setup(_MODE, "medium", seed, (level,)))
        game.play.lives = 1
        return cls(game, KNACKS[hero])

    @property
    def over(self) -> bool:
        return self.game.over or self.flown >= LIMIT

    @property
    def broken(self) -> int:
        """The percentage of the gate's bricks that are gone."""
        whole = self.game.play.level.wall.breakable
        return 100 * (whole - self.game.bricks_left) // whole

    def step(self, command: Command) -> list[GameEvent]:
        if self.over:
            return []
        if not self.game.play.serving:
            if self.flown % self.knack.every == 0:
                self.game.play.grant(self.knack.mark)
            self.flown += 1
        return self.game.step(command)
