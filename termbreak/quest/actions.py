"""What a fighter can do in a turn, and the statuses that a turn can leave."""

from enum import Enum


class Action(Enum):
    """The five things that a fighter can do."""

    LIGHT = "light"
    HEAVY = "heavy"
    DEFEND = "defend"
    HEAL = "heal"
    SPECIAL = "special"


COSTS = {Action.LIGHT: 0, Action.HEAVY: 15, Action.DEFEND: 15, Action.HEAL: 25, Action.SPECIAL: 35}
LABELS = {
    Action.LIGHT: "Light Attack",
    Action.HEAVY: "Heavy Attack",
    Action.DEFEND: "Defend",
    Action.HEAL: "Heal",
}


class Status(Enum):
    """A condition of a fighter.

    Each is held with a number: the points of a shield, the turns of an ailment or a stun, or else
    1.
    """

    GUARD = "guard"
    SHIELD = "shield"
    INVISIBLE = "invisible"
    POISED = "poised"
    STUNNED = "stunned"
    POISON = "poison"
    BURN = "burn"
    FURY = "fury"  # the number is the extra damage, in percent
    UNDYING = "undying"


AILMENTS = {Status.POISON: 4, Status.BURN: 5}  # percent of full HP lost a turn
AILMENT_TURNS = 3


class Refused(Exception):
    """A move that is not allowed. Nothing has changed, and the message is for the player."""
