"""What happened in a turn, in order. Discarding these changes nothing."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from termbreak.quest.actions import Action, Status
from termbreak.quest.items import Weapon


class Fighter(Protocol):
    """As much of a hero or an enemy as it takes to tell of one."""

    weapon: ClassVar[Weapon]
    special_name: ClassVar[str]
    statuses: dict[Status, int]

    @property
    def name(self) -> str: ...

    def label(self, action: Action) -> str: ...


@dataclass(frozen=True)
class Event:
    who: Fighter  # the one it happened to


@dataclass(frozen=True)
class Struck(Event):
    by: Fighter
    action: Action
    damage: int
    critical: bool = False
    guarded: bool = False
    absorbed: int = 0  # by a shield


@dataclass(frozen=True)
class Dodged(Event):
    by: Fighter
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
class Stirred(Event):
    """A monster's twist showed itself."""

    deed: str  # what follows its name in the telling


@dataclass(frozen=True)
class Fell(Event):
    pass
