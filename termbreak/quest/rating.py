"""How well a fight went."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.quest.actions import Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.twists import RISING_SHARE

FULL_MARKS = 100
WORST_WOUNDS = 200  # percent of full HP; with Heal a hero can lose more than all of it
STARS = (0, 45, 60, 72, 84)  # the average of the two marks that each begins at


class Rating(NamedTuple):
    """A win's marks for speed and health, each out of 100."""

    speed: int
    health: int

    @property
    def stars(self) -> int:
        return sum(self.speed + self.health >= 2 * start for start in STARS)


UNRATED = Rating(55, 55)  # for a win whose save has no record of it


class FightReport(NamedTuple):
    """The turns and HP that a win cost."""

    turns: int
    par: int
    wounds: int  # all the HP lost, in percent of full HP

    @classmethod
    def of(cls, battle: Battle) -> "FightReport":
        return cls(battle.turn, par(battle), 100 * battle.wounds // battle.hero.max_hp)

    @property
    def rating(self) -> Rating:
        speed = FULL_MARKS * self.par // self.turns
        health = FULL_MARKS - FULL_MARKS * self.wounds // WORST_WOUNDS
        return Rating(min(speed, FULL_MARKS), max(health, 0))


def par(battle: Battle) -> int:
    """The number of Heavy Attacks that would kill this enemy, which scales with both sides."""
    enemy = battle.enemy
    hp = enemy.max_hp
    if enemy.twist and enemy.twist.begins_with is Status.UNDYING:
        hp += hp * RISING_SHARE // 100
    low, high = battle.hero.damage(Action.HEAVY)
    return max(round(2 * hp / (low + high)), 1)


def average(ratings: Sequence[Rating]) -> Rating:
    if not ratings:
        return UNRATED
    speed = sum(rating.speed for rating in ratings) // len(ratings)
    health = sum(rating.health for rating in ratings) // len(ratings)
    return Rating(speed, health)
