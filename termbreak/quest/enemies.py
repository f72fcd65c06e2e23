"""The three monsters and the dragon: their specials and their habits."""

from abc import abstractmethod
from typing import ClassVar

from termbreak.quest.actions import AILMENT_TURNS, Action, Status
from termbreak.quest.entity import Entity
from termbreak.quest.events import Event, Sapped, Struck
from termbreak.quest.items import Bite, BoneClub, Dagger, Flame
from termbreak.rng import Rng

LIGHT, HEAVY, DEFEND, HEAL, SPECIAL = Action
MAX_RANK = 12
RANK_GROWTH = 6  # percent more HP and damage a rank


class Enemy(Entity):
    base_mana_gain = 20
    heal_share = 20
    heavy_force = 200
    place: ClassVar[str]
    experience: ClassVar[int]  # for beating it
    habit: ClassVar[str]

    def __init__(self, rank: int = 0) -> None:
        self.rank = min(rank, MAX_RANK)
        super().__init__()

    @abstractmethod
    def wish(self, turn: int, rng: Rng) -> Action:
        """What habit would have it do on this turn (from 0), whether or not it can."""

    @abstractmethod
    def afflict(self, foe: Entity, damage: int) -> list[Event]:
        """What its special does besides damage, unless that is guarded or dodged."""

    @property
    def max_hp(self) -> int:
        return self.base_hp * (100 + RANK_GROWTH * self.rank) // 100

    @property
    def might(self) -> int:
        return (100 + RANK_GROWTH * self.rank) * (100 + self.statuses.get(Status.FURY, 0)) // 100

    def below(self, percent: int) -> bool:
        return self.hp * 100 < self.max_hp * percent

    def plan(self, turn: int, rng: Rng) -> Action:
        wish = self.wish(turn, rng)
        return LIGHT if self.refusal(wish) else wish

    def special(self, foe: Entity, rng: Rng) -> list[Event]:
        events = self.strike(foe, SPECIAL, rng)
        if isinstance(blow := events[0], Struck) and not blow.guarded and foe.alive:
            events += self.afflict(foe, blow.damage)
        return events


class Goblin(Enemy):
    weapon = Dagger()
    base_hp = 145
    base_mana = 60
    place = "Whispering Forest"
    experience = 20
    habit = "Wild and quick. Licks its wounds when it is losing."
    special_name = "Venom Stab"
    special_force = 260
    special_effect = "poison"

    def wish(self, turn: int, rng: Rng) -> Action:
        if self.below(35) and rng.chance(40):
            return HEAL
        return rng.choice((LIGHT, LIGHT, HEAVY, HEAVY, DEFEND, SPECIAL, SPECIAL))

    def afflict(self, foe: Entity, damage: int) -> list[Event]:
        return [foe.mark(Status.POISON, AILMENT_TURNS)]


class Skeleton(Enemy):
    weapon = BoneClub()
    base_hp = 230
    base_mana = 80
    place = "Forgotten Catacombs"
    experience = 30
    habit = "An old soldier. Repeats the same drill, so learn it."
    special_name = "Grave Knell"
    special_force = 400
    special_effect = "saps mana"
    drill = (LIGHT, HEAVY, DEFEND, SPECIAL, LIGHT, LIGHT, HEAL, LIGHT)
    sap = 15

    def wish(self, turn: int, rng: Rng) -> Action:
        return self.drill[turn % len(self.drill)]

    def afflict(self, foe: Entity, damage: int) -> list[Event]:
        lost = min(foe.mana, self.sap)
        foe.mana -= lost
        return [Sapped(foe, lost)] if lost else []


class Vampire(Enemy):
    weapon = Bite()
    base_hp = 260
    base_mana = 60
    place = "Crimson Castle"
    experience = 40
    habit = "Toys with you until it bleeds, then feeds whenever it can."
    special_name = "Blood Feast"
    special_force = 320
    special_effect = "heals it"

    def wish(self, turn: int, rng: Rng) -> Action:
        if self.below(30) and rng.chance(25):
            return HEAL
        return SPECIAL if self.below(60) else rng.choice((LIGHT, LIGHT, HEAVY, DEFEND))

    def afflict(self, foe: Entity, damage: int) -> list[Event]:
        return self.heal(damage)


class Dragon(Enemy):
    weapon = Flame()
    base_hp = 370
    base_mana = 100
    heal_share = 12
    place = "Ashen Peaks"
    experience = 0  # nothing comes after it
    habit = "Breathes an Inferno every fifth turn. Fiercer once wounded."
    special_name = "Inferno"
    special_force = 450
    special_effect = "burn"

    def wish(self, turn: int, rng: Rng) -> Action:
        if turn % 5 == 4:
            return SPECIAL
        wounded = self.below(50)
        wish = rng.choice((LIGHT, HEAVY, HEAVY, HEAL) if wounded else (LIGHT, LIGHT, HEAVY, DEFEND))
        # It never spends the mana that the next Inferno needs.
        return wish if self.mana - self.cost(wish) >= self.cost(SPECIAL) else LIGHT

    def afflict(self, foe: Entity, damage: int) -> list[Event]:
        return [foe.mark(Status.BURN, AILMENT_TURNS)]


MONSTERS: dict[str, type[Enemy]] = {"goblin": Goblin, "skeleton": Skeleton, "vampire": Vampire}
ENEMIES: dict[str, type[Enemy]] = {**MONSTERS, "dragon": Dragon}
