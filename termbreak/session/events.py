"""One stream of all that happens in play, for whatever follows it without being part of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from termbreak.breakout.events import GameEvent
from termbreak.breakout.frame import Frame
from termbreak.breakout.game import Game


class GameKind(Enum):
    """What a brick game is played for."""

    SOLO = auto()  # a game of one's own, or a race
    MATCH = auto()
    GATE = auto()
    PLAYTEST = auto()
    DEMO = auto()


@dataclass
class Ended:
    """The game or the quest is over."""

    won: bool


class Happening:
    """An event with its circumstances: an `InGame`, the quest's `InQuest`, or another."""


@dataclass
class InGame(Happening):
    """An event of a brick game, with the game and its frame as they are just after it."""

    event: GameEvent | Ended
    kind: GameKind
    game: Game
    frame: Frame


@dataclass
class Replayed(Happening):
    """An event of a replay that is being watched."""

    event: GameEvent
    frame: Frame


@dataclass
class Began(Happening):
    """A solo game or a race has been started or continued."""

    game: Game
    continued: bool
    own_levels: bool  # it is on a pack that is not built in, installed or an arcade's host's
    beats_ghost: Callable[[], bool] | None  # in a race; to be asked once it is over


@dataclass
class PackSaved(Happening):
    """The editor has written a pack."""

    bricks: int  # to break, in the level that is being drawn


class EventStream:
    """Hands each happening to every follower, in order. A follower only reads what it is given."""

    def __init__(self) -> None:
        self._followers: list[Callable[[Happening], None]] = []

    def follow(self, follower: Callable[[Happening], None]) -> None:
        self._followers.append(follower)

    def publish(self, happening: Happening) -> None:
        for follower in self._followers:
            follower(happening)
