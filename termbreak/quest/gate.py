"""What storming a lair's gate is worth in the fight behind it."""

from enum import Enum

from termbreak.quest.actions import Status
from termbreak.quest.battle import Battle

EXTRA_MANA = 20
SHIELD_SHARE = 20  # percent of full HP


class Edge(Enum):
    """Each is won by breaking this percentage of the gate."""

    MANA = 25, f"+{EXTRA_MANA} mana"
    SHIELD = 55, "a shield"
    FIRST_STRIKE = 85, "first strike"

    def __init__(self, needs: int, label: str) -> None:
        self.needs = needs
        self.label = label


def edges(broken: int) -> list[Edge]:
    return [edge for edge in Edge if broken >= edge.needs]


def grant_edges(battle: Battle, broken: int) -> None:
    won = edges(broken)
    if Edge.MANA in won:
        battle.hero.mana += EXTRA_MANA
    if Edge.SHIELD in won:
        battle.hero.mark(Status.SHIELD, battle.hero.max_hp * SHIELD_SHARE // 100)
    if Edge.FIRST_STRIKE in won:
        battle.enemy.stun()
