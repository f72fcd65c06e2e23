"""What heroes and enemies share: HP, mana, a weapon and the five actions."""

from abc import ABC, abstractmethod
from typing import ClassVar

from termbreak.quest.actions import AILMENTS, COSTS, LABELS, Action, Status
from termbreak.quest.events import (
    Cured,
    Dodged,
    Healed,
    HurtByAilment,
    HurtByThorns,
    ManaLost,
    QuestEvent,
    StatusGained,
    Struck,
)
from termbreak.quest.items import Weapon
from termbreak.rng import Rng

# All in percent.
GUARD_CUT = 80
SPREAD = 15


class Entity(ABC):
    """A fighter: the base class of heroes and enemies."""

    weapon: ClassVar[Weapon]
    base_hp: ClassVar[int]
    base_mana: ClassVar[int]
    base_mana_gain: ClassVar[int]  # from a Light Attack
    heal_share: ClassVar[int]  # percent of full HP
    dodge_chance: ClassVar[int] = 0
    heavy_force: ClassVar[int]  # percent of a Light Attack
    special_name: ClassVar[str]
    special_force: ClassVar[int] = 0
    special_effect: ClassVar[str]  # what it does besides damage, in a few words

    def __init__(self) -> None:
        self.rest()

    @abstractmethod
    def special(self, foe: "Entity", rng: Rng) -> list[QuestEvent]:
        """Use the special ability, which is already paid for."""

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def max_hp(self) -> int:
        return self.base_hp

    @property
    def max_mana(self) -> int:
        return self.base_mana

    @property
    def might(self) -> int:
        """The percentage of its weapon's damage that it deals."""
        return 100

    @property
    def critical_chance(self) -> int:
        return self.weapon.critical_chance

    @property
    def mana_gain(self) -> int:
        return self.base_mana_gain

    @property
    def healing(self) -> int:
        return self.max_hp * self.heal_share // 100

    @property
    def thorns(self) -> int:
        """The percentage of a guarded strike that it throws back."""
        return 0

    def cost(self, action: Action) -> int:
        return COSTS[action]

    def label(self, action: Action) -> str:
        return LABELS.get(action, self.special_name)

    def damage(self, action: Action) -> tuple[int, int]:
        """The least and the most that `action` deals, before guards and critical hits."""
        forces = {
            Action.LIGHT: 100,
            Action.HEAVY: self.heavy_force,
            Action.SPECIAL: self.special_force,
        }
        scaled = self.weapon.damage * self.might * forces.get(action, 0)
        return round(scaled * (100 - SPREAD) / 1e6), round(scaled * (100 + SPREAD) / 1e6)

    def damage_to(self, foe: "Entity", action: Action) -> tuple[int, int]:
        """As `damage`, but counting a certain critical hit and a guard that is up."""
        low, high = self.damage(action)
        if Status.POISED in self.statuses:
            low, high = self._critical(low), self._critical(high)
        return (_guarded(low), _guarded(high)) if Status.GUARD in foe.statuses else (low, high)

    def refusal(self, action: Action) -> str | None:
        """Why `action` cannot be taken now, if it cannot."""
        if self.mana < self.cost(action):
            return f"{self.label(action)} needs {self.cost(action)} mana; you have {self.mana}."
        if action is Action.DEFEND and Status.GUARD in self.statuses:
            return "Your guard is already up."
        ailing = any(ailment in self.statuses for ailment in AILMENTS)
        if action is Action.HEAL and self.hp >= self.max_hp and not ailing:
            return "You have no wound to heal."
        return None

    def rest(self) -> None:
        self.hp = self.max_hp
        self.mana = self.max_mana
        self.statuses: dict[Status, int] = {}

    def perform(self, action: Action, foe: "Entity", rng: Rng) -> list[QuestEvent]:
        """Pay for an action that is not refused, and take it."""
        self.mana -= self.cost(action)
        match action:
            case Action.LIGHT:
                # Mana won at the gate may be above the maximum, and is kept.
                self.mana = max(self.mana, min(self.mana + self.mana_gain, self.max_mana))
                return self.strike(foe, action, rng)
            case Action.HEAVY:
                return self.strike(foe, action, rng)
            case Action.DEFEND:
                return [self.mark(Status.GUARD)]
            case Action.HEAL:
                cures = [Cured(self, ailment) for ailment in AILMENTS if self.shed(ailment)]
                return [*self.heal(self.healing), *cures]
            case Action.SPECIAL:
                return self.special(foe, rng)

    def strike(self, foe: "Entity", action: Action, rng: Rng) -> list[QuestEvent]:
        """The first event is the blow itself: `Struck` or `Dodged`."""
        if foe.shed(Status.INVISIBLE) or rng.chance(foe.dodge_chance):
            return [Dodged(foe, self, action)]
        force = rng.between(*self.damage(action))
        critical = self.shed(Status.POISED) or rng.chance(self.critical_chance)
        if critical:
            force = self._critical(force)
        guarded = foe.shed(Status.GUARD)
        damage = _guarded(force) if guarded else force
        shield = foe.statuses.pop(Status.SHIELD, 0)
        absorbed = min(shield, damage)
        if shield > absorbed:
            foe.statuses[Status.SHIELD] = shield - absorbed
        damage -= absorbed
        foe.hurt(damage)
        events: list[QuestEvent] = [Struck(foe, self, action, damage, critical, guarded, absorbed)]
        if guarded and foe.alive and (thrown_back := force * foe.thorns // 100):
            self.hurt(thrown_back)
            events.append(HurtByThorns(self, thrown_back))
        return events

    def suffer(self) -> list[QuestEvent]:
        """Take one turn of each ailment."""
        events: list[QuestEvent] = []
        for ailment, share in AILMENTS.items():
            if self.wear_off(ailment):
                damage = self.max_hp * share // 100
                self.hurt(damage)
                events.append(HurtByAilment(self, ailment, damage))
        return events

    def hurt(self, damage: int) -> None:
        self.hp = max(self.hp - damage, 0)

    def heal(self, amount: int) -> list[QuestEvent]:
        amount = min(amount, self.max_hp - self.hp)
        self.hp += amount
        return [Healed(self, amount)] if amount else []

    def lose_mana(self, amount: int) -> list[QuestEvent]:
        amount = min(amount, self.mana)
        self.mana -= amount
        return [ManaLost(self, amount)] if amount else []

    def mark(self, status: Status, number: int = 1) -> QuestEvent:
        self.statuses[status] = number
        return StatusGained(self, status)

    def stun(self) -> QuestEvent:
        """Stuns add up, so that each costs a turn of its own."""
        return self.mark(Status.STUNNED, self.statuses.get(Status.STUNNED, 0) + 1)

    def wear_off(self, status: Status) -> bool:
        """Lose one turn of `status`, and say whether it was held."""
        turns = self.statuses.pop(status, 0)
        if turns > 1:
            self.statuses[status] = turns - 1
        return turns > 0

    def shed(self, status: Status) -> bool:
        """Remove `status`, and return whether it was held."""
        return self.statuses.pop(status, None) is not None

    def _critical(self, force: int) -> int:
        return force * self.weapon.critical_force // 100


def _guarded(force: int) -> int:
    return force * (100 - GUARD_CUT) // 100
