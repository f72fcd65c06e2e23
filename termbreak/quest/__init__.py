"""The rules of the quest to free Javanest. The names below are the public ones."""

from termbreak.quest.enemies import Dragon, Enemy, Goblin, Skeleton, Vampire
from termbreak.quest.entity import Entity
from termbreak.quest.heroes import Assassin, Knight, Player, Wizard
from termbreak.quest.items import (
    Bite,
    BoneClub,
    Dagger,
    DualDagger,
    Flame,
    Item,
    MagicStaff,
    Sword,
    Weapon,
)

__all__ = [
    "Assassin",
    "Bite",
    "BoneClub",
    "Dagger",
    "Dragon",
    "DualDagger",
    "Enemy",
    "Entity",
    "Flame",
    "Goblin",
    "Item",
    "Knight",
    "MagicStaff",
    "Player",
    "Skeleton",
    "Sword",
    "Vampire",
    "Weapon",
    "Wizard",
]
