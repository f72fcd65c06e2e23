"""What is different about a monster that has been beaten before."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from termbreak.quest.actions import AILMENT_TURNS, Action, Status
from termbreak.quest.entity import Entity
from termbreak.quest.events import QuestEvent, Struck, TwistShown
from termbreak.rng import Rng

BEAT = 3  # turns from one rest or fading to the next
HEX_MANA = 4
RISING_SHARE = 50  # percent of full HP


class Turn(NamedTuple):
    """A finished turn that both fighters survived."""

    number: int  # from 1
    hero: Entity
    monster: Entity
    events: list[QuestEvent]

    def blow_on(self, who: Entity) -> Action | None:
        """The attack that struck `who` with no guard in the way, if one did."""
        blows = (event for event in self.events if isinstance(event, Struck))
        return next((blow.action for blow in blows if blow.who is who and not blow.guarded), None)


@dataclass(frozen=True)
class Twist:
    """A monster's variation in a rematch. Its HP and damage keep all twists about as hard."""

    name: str
    text: str  # for the player; the fight screen has room for 33 characters
    hp: int = 100  # percent of the monster's own
    might: int = 100
    begins_with: Status | None = None
    after_turn: Callable[[Turn], list[QuestEvent]] = lambda turn: []
    furious: bool = False  # from the first turn


def _brace(turn: Turn) -> list[QuestEvent]:
    hit_hard = turn.blow_on(turn.monster) in (Action.HEAVY, Action.SPECIAL)
    if hit_hard and Status.GUARD not in turn.monster.statuses:
        return [turn.monster.mark(Status.GUARD)]
    return []


def _ignite(turn: Turn) -> list[QuestEvent]:
    if turn.blow_on(turn.hero) is Action.HEAVY:
        return [turn.hero.mark(Status.BURN, AILMENT_TURNS)]
    return []


def _fade(turn: Turn) -> list[QuestEvent]:
    if (turn.number + 1) % BEAT:
        return []
    turn.monster.mark(Status.INVISIBLE)
    return [TwistShown(turn.monster, "fades, and will dodge your next attack")]


def _pant(turn: Turn) -> list[QuestEvent]:
    if (turn.number + 1) % BEAT:
        return []
    turn.monster.stun()
    return [TwistShown(turn.monster, "stops for breath")]


def _hex(turn: Turn) -> list[QuestEvent]:
    return turn.hero.lose_mana(HEX_MANA) if turn.blow_on(turn.hero) else []


def rise(monster: Entity) -> list[QuestEvent]:
    """Bring a fallen monster back, if it is undying."""
    if monster.alive or not monster.shed(Status.UNDYING):
        return []
    healed = monster.heal(monster.max_hp * RISING_SHARE // 100)
    return [TwistShown(monster, "falls, and rises again"), *healed]


TWISTS = {
    twist.name.lower(): twist
    for twist in (
        Twist("Frenzied", "Its fury builds from turn one", might=95, furious=True),
        Twist("Armoured", "Guards after your big hits", hp=85, might=115, after_turn=_brace),
        Twist("Burning", "Its Heavy Attack sets you on fire", might=112, after_turn=_ignite),
        Twist("Hulking", "Hits hard; rests every third turn", hp=115, might=175, after_turn=_pant),
        Twist("Undying", "Rises once, with half its HP", hp=75, begins_with=Status.UNDYING),
        Twist("Ghostly", "Fades to dodge every third turn", hp=75, after_turn=_fade),
        Twist("Hexing", f"Each hit it lands saps {HEX_MANA} mana", hp=95, after_turn=_hex),
    )
}


def next_twist(monster: str, waiting: dict[str, Twist], rng: Rng) -> Twist:
    """A monster goes round the table from a random start, passing over the others' twists.

    So it seldom repeats itself, and no two fights running have the same twist.
    """
    table = [*TWISTS.values()]
    start = table.index(waiting[monster]) if monster in waiting else rng.below(len(table))
    return next(twist for twist in table[start:] + table[:start] if twist not in waiting.values())
