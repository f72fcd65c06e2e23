"""What happened in a tick, with the points that it was worth."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from termbreak.breakout.scoring import Tally
from termbreak.breakout.versus.messages import Message


class BrickHit(NamedTuple):
    cell: int
    brick: str  # its symbol before the hit
    broken: bool
    points: int


@dataclass
class PaddleHit:
    """A ball has been returned or caught."""


class BonusTaken(NamedTuple):
    mark: str


class LifeLost(NamedTuple):
    points: int


class LevelCleared(NamedTuple):
    tally: Tally


class LightningStruck(NamedTuple):
    """Lightning, from a place to a brick."""

    x: int
    y: int
    cell: int


class PerkTaken(NamedTuple):
    name: str


BossEventKind = Literal["enraged", "healed", "struck", "parried", "felled"]


class BossEvent(NamedTuple):
    deed: BossEventKind


class MatchMessage(NamedTuple):
    """In a match: a message to the other side, or one that has come from it."""

    message: Message
    sent: bool


class RowsBlocked(NamedTuple):
    """In a match: a chain has cancelled rows that were coming."""

    rows: int


GameEvent = (
    BrickHit
    | PaddleHit
    | BonusTaken
    | LifeLost
    | LevelCleared
    | LightningStruck
    | PerkTaken
    | BossEvent
    | MatchMessage
    | RowsBlocked
)
