"""What happened in a turn, in order. Discarding these changes nothing."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from termbreak.quest.actions import Action, Status

if TYPE_CHECKING:
    from termbreak.quest.entity import Entity


@dataclass(frozen=True)
class Event:
    who: "Entity"  # the one it happened to


@dataclass(frozen=True)
class Struck(Event):
    by: "Entity"
    action: Action
    damage: int
    critical: bool = False
    guarded: bool = False
    absorbed: int = 0  # by a shield


@dataclass(frozen=True)
class Dodged(Event):
    by: "Entity"
    action: Action


@dataclass(frozen=True)
class Pricked(Event):
    """By the thorns on a guard."""

    damage: int


@dataclass(frozen=True)
class Suffered(Event):
    ailment: Status
    damage: int


@dataclass(frozen=True)
class Healed(Event):
    amount: int


@dataclass(frozen=True)
class Marked(Event):
    status: Status


@dataclass(frozen=True)
class Cured(Event):
    ailment: Status


@dataclass(frozen=True)
class Sapped(Event):
    mana: int


@dataclass(frozen=True)
class Skipped(Event):
    pass


@dataclass(frozen=True)
class Spoiled(Event):
    """A Heavy Attack broke off its Heal."""


@dataclass(frozen=True)
class Fell(Event):
    pass
