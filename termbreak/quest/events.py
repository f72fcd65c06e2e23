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
class QuestEvent:
    who: Fighter  # the one it happened to


@dataclass(frozen=True)
class Struck(QuestEvent):
    by: Fighter
    action: Action
    damage: int
    critical: bool = False
    guarded: bool = False
    absorbed: int = 0  # by a shield


@dataclass(frozen=True)
class Dodged(QuestEvent):
    by: Fighter
    action: Action


@dataclass(frozen=True)
class HurtByThorns(QuestEvent):
    """By the thorns on a guard."""

    damage: int


@dataclass(frozen=True)
class HurtByAilment(QuestEvent):
    ailment: Status
    damage: int


@dataclass(frozen=True)
class Healed(QuestEvent):
    amount: int


@dataclass(frozen=True)
class StatusGained(QuestEvent):
    status: Status


@dataclass(frozen=True)
class Cured(QuestEvent):
    ailment: Status


@dataclass(frozen=True)
class ManaLost(QuestEvent):
    mana: int


@dataclass(frozen=True)
class TurnSkipped(QuestEvent):
    pass


@dataclass(frozen=True)
class HealInterrupted(QuestEvent):
    """A Heavy Attack broke off its Heal."""


@dataclass(frozen=True)
class TwistShown(QuestEvent):
    """A monster's twist showed itself."""

    deed: str  # what follows its name in the telling


@dataclass(frozen=True)
class Fell(QuestEvent):
    pass
