"""The three monsters and the dragon: their specials and their habits."""

from abc import abstractmethod
from typing import ClassVar

from termbreak.quest.actions import AILMENT_TURNS, Action, Status
from termbreak.quest.entity import Entity
from termbreak.quest.events import QuestEvent, Struck
from termbreak.quest.items import Bite, BoneClub, Dagger, Flame
from termbreak.quest.twists import Twist
from termbreak.rng import Rng

LIGHT, HEAVY, DEFEND, HEAL, SPECIAL = Action
MAX_RANK = 99  # far past any hero's strength; it only keeps the numbers within a save's bounds
RANK_GROWTH = 6  # percent more HP and damage a rank


class Enemy(Entity):
    """A fighter that plans its own actions, and grows stronger with its rank."""

    base_mana_gain = 20
    heal_share = 20
    heavy_force = 200
    place: ClassVar[str]
    experience: ClassVar[int]  # for beating it
    habit: ClassVar[str]

    def __init__(self, rank: int = 0, twist: Twist | None = None) -> None:
        self.rank = min(rank, MAX_RANK)
        self.twist = twist
        super().__init__()
        if twist and twist.begins_with:
            self.mark(twist.begins_with)

    @abstractmethod
    def wish(self, turn: int, rng: Rng) -> Action:
        """The action that it prefers on this turn (from 0), even if that is not allowed."""

    @abstractmethod
    def afflict(self, foe: Entity, damage: int) -> list[QuestEvent]:
        """What its special does besides damage, unless that is guarded or dodged."""

    @property
    def title(self) -> str:
        return f"{self.twist.name} {self.name}" if self.twist else self.name

    @property
    def _growth(self) -> int:
        return 100 + RANK_GROWTH * self.rank

    @property
    def max_hp(self) -> int:
        hp = self.base_hp * self._growth // 100
        return hp * self.twist.hp // 100 if self.twist else hp

    @property
    def might(self) -> int:
        might = self._growth * (100 + self.statuses.get(Status.FURY, 0)) // 100
        return might * self.twist.might // 100 if self.twist else might

    def below(self, percent: int) -> bool:
        return self.hp * 100 < self.max_hp * percent

    def plan(self, turn: int, rng: Rng) -> Action:
        wish = self.wish(turn, rng)
        return LIGHT if self.refusal(wish) else wish

    def special(self, foe: Entity, rng: Rng) -> list[QuestEvent]:
        events = self.strike(foe, SPECIAL, rng)
        if isinstance(blow := events[0], Struck) and not blow.guarded and foe.alive:
            events += self.afflict(foe, blow.damage)
        return events


class Goblin(Enemy):
    """The forest's monster, which acts at random and poisons."""

    weapon = Dagger()
    base_hp = 190
    base_mana = 120
    heavy_force = 300
    place = "Whispering Forest"
    experience = 20
    habit = "Wild and quick. Licks its wounds when it is losing."
    special_name = "Venom Stab"
    special_force = 400
    special_effect = "poison"

    def wish(self, turn: int, rng: Rng) -> Action:
        if self.below(35) and rng.chance(40):
            return HEAL
        return rng.choice((LIGHT, LIGHT, HEAVY, HEAVY, DEFEND, SPECIAL, SPECIAL))

    def afflict(self, foe: Entity, damage: int) -> list[QuestEvent]:
        return [foe.mark(Status.POISON, AILMENT_TURNS)]


class Skeleton(Enemy):
    """The catacombs' monster, which repeats eight actions and saps mana."""

    weapon = BoneClub()
    base_hp = 230
    base_mana = 80
    heavy_force = 375
    place = "Forgotten Catacombs"
    experience = 30
    habit = "An old soldier. Repeats the same drill, so learn it."
    special_name = "Grave Knell"
    special_force = 440
    special_effect = "saps mana"
    drill = (LIGHT, HEAVY, DEFEND, SPECIAL, LIGHT, LIGHT, HEAL, LIGHT)
    sap = 15

    def wish(self, turn: int, rng: Rng) -> Action:
        return self.drill[turn % len(self.drill)]

    def afflict(self, foe: Entity, damage: int) -> list[QuestEvent]:
        return foe.lose_mana(self.sap)


class Vampire(Enemy):
    """The castle's monster, whose special heals it."""

    weapon = Bite()
    base_hp = 260
    base_mana = 60
    place = "Crimson Castle"
    experience = 40
    habit = "Toys with you until it bleeds, then feeds whenever it can."
    special_name = "Blood Feast"
    special_force = 300
    special_effect = "heals it"

    def wish(self, turn: int, rng: Rng) -> Action:
        if self.below(30) and rng.chance(25):
            return HEAL
        return SPECIAL if self.below(60) else rng.choice((LIGHT, LIGHT, HEAVY, DEFEND))

    def afflict(self, foe: Entity, damage: int) -> list[QuestEvent]:
        return self.heal(damage)


class Dragon(Enemy):
    """The last enemy, which uses its special every fifth turn."""

    weapon = Flame()
    base_hp = 370
    base_mana = 100
    heal_share = 12
    place = "Ashen Peaks"
    experience = 0  # nothing comes after it
    habit = "Breathes an Inferno every fifth turn. Fiercer once wounded."
    special_name = "Inferno"
    special_force = 385
    special_effect = "burn"

    def wish(self, turn: int, rng: Rng) -> Action:
        if turn % 5 == 4:
            return SPECIAL
        wounded = self.below(50)
        wish = rng.choice((LIGHT, HEAVY, HEAVY, HEAL) if wounded else (LIGHT, LIGHT, HEAVY, DEFEND))
        # It never spends the mana that the next Inferno needs.
        return wish if self.mana - self.cost(wish) >= self.cost(SPECIAL) else LIGHT

    def afflict(self, foe: Entity, damage: int) -> list[QuestEvent]:
        return [foe.mark(Status.BURN, AILMENT_TURNS)]


MONSTERS: dict[str, type[Enemy]] = {"goblin": Goblin, "skeleton": Skeleton, "vampire": Vampire}
ENEMIES: dict[str, type[Enemy]] = {**MONSTERS, "dragon": Dragon}
