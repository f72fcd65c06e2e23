"""The three heroes, and how a hero grows."""

from collections.abc import Iterable
from typing import ClassVar

from termbreak.quest.actions import Action, Status
from termbreak.quest.boons import Boon
from termbreak.quest.entity import Entity
from termbreak.quest.events import QuestEvent, Struck
from termbreak.quest.items import DualDagger, MagicStaff, Sword
from termbreak.rng import Rng

LEVELS = (0, 20, 50, 90, 140, 200, 270, 350, 440, 540)  # the experience that each begins at
LEVEL_GROWTH = 6  # percent more HP and damage a level


class Player(Entity):
    """A hero: a fighter that gains experience and boons."""

    base_mana_gain = 7
    heal_share = 45
    heavy_force = 250
    trait: ClassVar[str]
    special_text: ClassVar[str]

    def __init__(self, experience: int = 0, boons: Iterable[Boon] = ()) -> None:
        self.experience = experience
        self.boons = list(boons)
        super().__init__()

    @property
    def level(self) -> int:
        return sum(self.experience >= start for start in LEVELS)

    def bonus(self, boon: Boon) -> int:
        return self.boons.count(boon) * boon.amount

    @property
    def _growth(self) -> int:
        return 100 + LEVEL_GROWTH * (self.level - 1)

    @property
    def max_hp(self) -> int:
        return self.base_hp * self._growth // 100 + self.bonus(Boon.OAKHEART)

    @property
    def max_mana(self) -> int:
        return self.base_mana + self.bonus(Boon.WELLSPRING)

    @property
    def might(self) -> int:
        return self._growth + self.bonus(Boon.WHETSTONE)

    @property
    def critical_chance(self) -> int:
        return super().critical_chance + self.bonus(Boon.HAWKEYE)

    @property
    def mana_gain(self) -> int:
        return super().mana_gain + self.bonus(Boon.TAILWIND)

    @property
    def healing(self) -> int:
        return super().healing * (100 + self.bonus(Boon.MOONLEAF)) // 100

    @property
    def thorns(self) -> int:
        return self.bonus(Boon.BRAMBLE)

    def cost(self, action: Action) -> int:
        return super().cost(action) - (self.bonus(Boon.MASTERY) if action is Action.SPECIAL else 0)

    def strike(self, foe: Entity, action: Action, rng: Rng) -> list[QuestEvent]:
        events = super().strike(foe, action, rng)
        if action is Action.HEAVY and isinstance(blow := events[0], Struck):
            events += self.heal(blow.damage * self.bonus(Boon.LEECH) // 100)
        return events


class Knight(Player):
    """The hero with the strongest weapon, whose special stuns."""

    weapon = Sword()
    base_hp = 110
    base_mana = 90
    trait = "Hits hardest"
    special_name = "Shield Bash"
    special_force = 280
    special_effect = "stun"
    special_text = "Heavy damage, and the enemy skips its next turn."

    def special(self, foe: Entity, rng: Rng) -> list[QuestEvent]:
        events = self.strike(foe, Action.SPECIAL, rng)
        return [*events, foe.stun()] if foe.alive else events


class Assassin(Player):
    """The hero that dodges, and whose special sets up a critical hit."""

    weapon = DualDagger()
    base_hp = 125
    base_mana = 100
    dodge_chance = 8
    trait = "Hardest to kill"
    special_name = "Vanish"
    special_effect = "dodge, then crit"
    special_text = "Dodge the next attack, then land a sure critical hit."

    def refusal(self, action: Action) -> str | None:
        if action is Action.SPECIAL and {Status.INVISIBLE, Status.POISED} <= self.statuses.keys():
            return "You are already invisible."
        return super().refusal(action)

    def special(self, foe: Entity, rng: Rng) -> list[QuestEvent]:
        return [self.mark(Status.INVISIBLE), self.mark(Status.POISED)]


class Wizard(Player):
    """The hero with the most mana, whose special also heals."""

    weapon = MagicStaff()
    base_hp = 105
    base_mana = 145
    trait = "Most mana"
    special_name = "Starfall"
    special_force = 480
    special_effect = "heal"
    special_text = "A devastating spell that also restores some HP."
    special_heal_share = 15

    def special(self, foe: Entity, rng: Rng) -> list[QuestEvent]:
        events = self.strike(foe, Action.SPECIAL, rng)
        return events + self.heal(self.max_hp * self.special_heal_share // 100)


HEROES: dict[str, type[Player]] = {"knight": Knight, "assassin": Assassin, "wizard": Wizard}
