"""The things that heroes and enemies carry."""

from abc import ABC, abstractmethod


class Item(ABC):
    @property
    @abstractmethod
    def name(self) -> str: ...


class Weapon(Item):
    critical_chance = 0  # percent; enemies have none, so the damage they announce is the truth
    critical_force = 200  # percent

    @property
    @abstractmethod
    def damage(self) -> int:
        """The average of a Light Attack, before levels and boons."""


class Sword(Weapon):
    name = "sword"
    damage = 15
    critical_chance = 5


class DualDagger(Weapon):
    name = "dual daggers"
    damage = 12
    critical_chance = 5
    critical_force = 340


class MagicStaff(Weapon):
    name = "magic staff"
    damage = 12
    critical_chance = 5


class Dagger(Weapon):
    name = "dagger"
    damage = 9


class BoneClub(Weapon):
    name = "bone club"
    damage = 10


class Bite(Weapon):
    name = "bite"
    damage = 10


class Flame(Weapon):
    name = "flame"
    damage = 10
