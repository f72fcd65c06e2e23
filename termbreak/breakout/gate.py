"""A gate in the quest: a short fight with its boss. The hero has one life and one minute."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from termbreak.breakout.command import Command
from termbreak.breakout.content import pellets
from termbreak.breakout.content.modes import Mode
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.events import BossEvent, GameEvent, LifeLost
from termbreak.breakout.game import Game
from termbreak.breakout.levels.boss_levels import boss_level
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import Setup

LIMIT = ticks(60)  # from the serve
HEALTH = 3
_MODE = Mode("quest", ranked=False, plain_score=True)


class HeroBonus(NamedTuple):
    """The bonus that a hero is given at a gate, again and again."""

    mark: str  # the bonus that it grants
    every: int  # ticks
    text: str


HERO_BONUSES = {
    "Knight": HeroBonus(pellets.GROW, ticks(20), "Your shield makes a wide paddle throughout."),
    "Assassin": HeroBonus(
        pellets.LASER, ticks(40), "You throw daggers, at the start and near the end."
    ),
    "Wizard": HeroBonus(pellets.FIRE, ticks(30), "Your staff sets the ball alight, twice."),
}
# The boons that are also perks here.
BOON_PERKS = {
    "Whetstone": "Cleave",
    "Hawkeye": "Sweet Spot",
    "Tailwind": "Volley",
    "Mastery": "Chain Lightning",
}


def perks_of(boons: Sequence[str]) -> list[str]:
    perks = []
    for boon, perk in BOON_PERKS.items():
        perks += [perk] * min(boons.count(boon), PERKS[perk].most)
    return perks


@dataclass(slots=True, kw_only=True)
class Gate(Game):
    """The game at a gate, which also ends when its time is up."""

    hero_bonus: HeroBonus
    elapsed: int = 0  # ticks since the serve
    blows: int = 0  # attacks that struck, and the loss of the last ball

    @classmethod
    def before(cls, enemy: str, hero: str, seed: int, boons: Sequence[str] = ()) -> "Gate":
        level = boss_level(MONSTERS[enemy])._replace(health=HEALTH)
        game = Game.begin(Setup(_MODE, "medium", seed, (level,)))
        game.field.lives = 1
        game.field.hold(*perks_of(boons))
        return cls(game.setup, game.rng, game.stage, game.field, hero_bonus=HERO_BONUSES[hero])

    @property
    def over(self) -> bool:
        return self.won or self.lives <= 0 or self.elapsed >= LIMIT

    @property
    def broken(self) -> int:
        """The percentage of the boss's health that is gone."""
        assert self.field.fight
        return 100 * (HEALTH - self.field.fight.health) // HEALTH

    def _play(self, command: Command) -> list[GameEvent]:
        if not self.field.serving:
            if self.elapsed % self.hero_bonus.every == 0:
                self.field.grant(self.hero_bonus.mark)
            self.elapsed += 1
        events = Game._play(self, command)
        self.blows += any(it == BossEvent("struck") or isinstance(it, LifeLost) for it in events)
        return events
