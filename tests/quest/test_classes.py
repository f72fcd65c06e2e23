"""The quest's public classes."""

import inspect

import pytest

from termbreak import quest
from termbreak.quest.enemies import ENEMIES
from termbreak.quest.heroes import HEROES

FAMILIES = {
    "Entity": ["Player", "Enemy"],
    "Player": ["Knight", "Assassin", "Wizard"],
    "Enemy": ["Goblin", "Skeleton", "Vampire", "Dragon"],
    "Item": ["Weapon"],
    "Weapon": ["Sword", "MagicStaff", "DualDagger", "Dagger", "BoneClub", "Bite", "Flame"],
}


def test_the_public_names_are_the_two_families():
    assert set(quest.__all__) == {*FAMILIES, *(n for names in FAMILIES.values() for n in names)}


@pytest.mark.parametrize("parent", FAMILIES)
def test_parents_are_abstract_and_the_rest_can_be_made(parent):
    base = getattr(quest, parent)
    assert inspect.isabstract(base)
    for name in FAMILIES[parent]:
        child = getattr(quest, name)
        assert child.__bases__ == (base,)
        assert name in FAMILIES or child().name


def test_each_fighter_has_its_weapon():
    assert {name: type(kind.weapon) for name, kind in (HEROES | ENEMIES).items()} == {
        "knight": quest.Sword,
        "assassin": quest.DualDagger,
        "wizard": quest.MagicStaff,
        "goblin": quest.Dagger,
        "skeleton": quest.BoneClub,
        "vampire": quest.Bite,
        "dragon": quest.Flame,
    }


def test_each_enemy_has_its_place():
    assert [kind.place for kind in ENEMIES.values()] == [
        "Whispering Forest",
        "Forgotten Catacombs",
        "Crimson Castle",
        "Ashen Peaks",
    ]


def test_each_hero_leads_in_its_trait():
    knight, assassin, wizard = quest.Knight(), quest.Assassin(), quest.Wizard()
    assert knight.weapon.damage > max(assassin.weapon.damage, wizard.weapon.damage)
    assert assassin.max_hp > max(knight.max_hp, wizard.max_hp)
    assert assassin.dodge_chance > max(knight.dodge_chance, wizard.dodge_chance)
    assert wizard.max_mana > max(knight.max_mana, assassin.max_mana)
