"""What storming a gate wins and costs in the fight that follows."""

from enum import Enum

from termbreak.quest.actions import Status
from termbreak.quest.battle import Battle

EXTRA_MANA = 20
# These are in percent of full HP.
SHIELD_SHARE = 20
BLOW_SHARE, MOST_HURT = 15, 45


class Advantage(Enum):
    """A head start in the fight, won by taking a percentage of the gate boss's health.

    One wound takes a third.
    """

    MANA = 25, f"+{EXTRA_MANA} mana"
    SHIELD = 55, "a shield"
    FIRST_STRIKE = 85, "first strike"

    def __init__(self, needs: int, label: str) -> None:
        self.needs = needs
        self.label = label


def advantages(broken: int) -> list[Advantage]:
    return [advantage for advantage in Advantage if broken >= advantage.needs]


def hurt(blows: int) -> int:
    """The percentage of full HP that so many blows at the gate cost."""
    return min(blows * BLOW_SHARE, MOST_HURT)


def take_blows(battle: Battle, blows: int) -> None:
    lost = battle.hero.max_hp * hurt(blows) // 100
    battle.hero.hp -= lost
    battle.wounds += lost


def grant_advantages(battle: Battle, broken: int) -> None:
    won = advantages(broken)
    if Advantage.MANA in won:
        battle.hero.mana += EXTRA_MANA
    if Advantage.SHIELD in won:
        battle.hero.mark(Status.SHIELD, battle.hero.max_hp * SHIELD_SHARE // 100)
    if Advantage.FIRST_STRIKE in won:
        battle.enemy.stun()
