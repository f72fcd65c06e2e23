"""The events of a turn, for display. The rules do not need them back."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from termbreak.quest.actions import Action, Status
from termbreak.quest.items import Weapon


class Fighter(Protocol):
    """The part of a hero or an enemy that is needed to describe an event."""

    weapon: ClassVar[Weapon]
    special_name: ClassVar[str]
    statuses: dict[Status, int]

    @property
    def name(self) -> str: ...

    def label(self, action: Action) -> str: ...


@dataclass(frozen=True)
class QuestEvent:
    """Something that happened to one fighter."""

    who: Fighter  # the one it happened to


@dataclass(frozen=True)
class Struck(QuestEvent):
    """An attack hit the fighter."""

    by: Fighter
    action: Action
    damage: int
    critical: bool = False
    guarded: bool = False
    absorbed: int = 0  # by a shield


@dataclass(frozen=True)
class Dodged(QuestEvent):
    """The fighter dodged an attack."""

    by: Fighter
    action: Action


@dataclass(frozen=True)
class HurtByThorns(QuestEvent):
    """A guard threw part of the fighter's attack back."""

    damage: int


@dataclass(frozen=True)
class HurtByAilment(QuestEvent):
    """Poison or a burn hurt the fighter."""

    ailment: Status
    damage: int


@dataclass(frozen=True)
class Healed(QuestEvent):
    """The fighter regained HP."""

    amount: int


@dataclass(frozen=True)
class StatusGained(QuestEvent):
    """The fighter gained a status."""

    status: Status


@dataclass(frozen=True)
class Cured(QuestEvent):
    """Heal removed an ailment."""

    ailment: Status


@dataclass(frozen=True)
class ManaLost(QuestEvent):
    """The fighter's mana was sapped."""

    mana: int


@dataclass(frozen=True)
class TurnSkipped(QuestEvent):
    """The fighter was stunned, and lost its turn."""


@dataclass(frozen=True)
class HealInterrupted(QuestEvent):
    """A Heavy Attack stopped the fighter's Heal."""


@dataclass(frozen=True)
class TwistShown(QuestEvent):
    """A monster's twist took effect."""

    text: str  # the rest of a sentence that starts with its name


@dataclass(frozen=True)
class Fell(QuestEvent):
    """The fighter died."""
