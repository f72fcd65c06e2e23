"""What the quest puts on the event stream. Following that does not load the quest."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from termbreak.session.events import Ended, Happening

if TYPE_CHECKING:
    from termbreak.quest.boons import Boon
    from termbreak.quest.events import QuestEvent
    from termbreak.quest.state import QuestState


@dataclass
class FightBegan:
    """The hero has met an enemy, by walking in or through its gate."""

    enemy: str


@dataclass
class BoonTaken:
    """The hero has chosen a reward."""

    boon: Boon


@dataclass
class InQuest(Happening):
    """An event of the quest, with the quest as it is after that turn."""

    event: QuestEvent | FightBegan | BoonTaken | Ended
    quest: QuestState


@dataclass
class Retold(Happening):
    """The animation has come to an event of a turn that is already played."""

    event: QuestEvent
