"""The things that heroes and enemies carry."""

from abc import ABC, abstractmethod


class Item(ABC):
    """Something with a name that a fighter carries."""

    @property
    @abstractmethod
    def name(self) -> str: ...


class Weapon(Item):
    """An item that deals damage."""

    critical_chance = 0  # percent; enemies have none, so the damage they announce is the truth
    critical_force = 200  # percent

    @property
    @abstractmethod
    def damage(self) -> int:
        """The average of a Light Attack, before levels and boons."""


class Sword(Weapon):
    """The Knight's weapon."""

    name = "sword"
    damage = 15
    critical_chance = 5


class DualDagger(Weapon):
    """The Assassin's weapon."""

    name = "dual daggers"
    damage = 12
    critical_chance = 5
    critical_force = 340


class MagicStaff(Weapon):
    """The Wizard's weapon."""

    name = "magic staff"
    damage = 12
    critical_chance = 5


class Dagger(Weapon):
    """The Goblin's weapon."""

    name = "dagger"
    damage = 9


class BoneClub(Weapon):
    """The Skeleton's weapon."""

    name = "bone club"
    damage = 10


class Bite(Weapon):
    """The Vampire's weapon."""

    name = "bite"
    damage = 10


class Flame(Weapon):
    """The Dragon's weapon."""

    name = "flame"
    damage = 10
