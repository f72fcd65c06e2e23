"""One stream of all that happens in play, for whatever follows it without being part of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from termbreak.breakout.events import GameEvent
from termbreak.breakout.frame import Frame
from termbreak.breakout.game import Game
from termbreak.quest.boons import Boon
from termbreak.quest.events import QuestEvent
from termbreak.quest.state import QuestState


class GameKind(Enum):
    """What a brick game is played for."""

    SOLO = auto()  # a game of one's own, or a race
    MATCH = auto()
    GATE = auto()
    PLAYTEST = auto()
    DEMO = auto()


@dataclass(frozen=True)
class Ended:
    """The game or the quest is over."""

    won: bool


@dataclass(frozen=True)
class FightBegan:
    """The hero has met an enemy, by walking in or through its gate."""

    enemy: str


@dataclass(frozen=True)
class BoonTaken:
    """The hero has chosen a reward."""

    boon: Boon


@dataclass(frozen=True)
class InGame:
    """An event of a brick game, with the game and its frame as they are just after it."""

    event: GameEvent | Ended
    kind: GameKind
    game: Game
    frame: Frame


@dataclass(frozen=True)
class InQuest:
    """An event of the quest, with the quest as it is after that turn."""

    event: QuestEvent | FightBegan | BoonTaken | Ended
    quest: QuestState


Happening = InGame | InQuest


class EventStream:
    """Hands each happening to every follower, in order. A follower only reads what it is given."""

    def __init__(self) -> None:
        self._followers: list[Callable[[Happening], None]] = []

    def follow(self, follower: Callable[[Happening], None]) -> None:
        self._followers.append(follower)

    def publish(self, happening: Happening) -> None:
        for follower in self._followers:
            follower(happening)
