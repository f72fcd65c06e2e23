"""What happened in a tick, with the points that it was worth."""

from dataclasses import dataclass, field
from typing import Literal

from termbreak.breakout.measures import WIDTH
from termbreak.breakout.scoring import Tally
from termbreak.breakout.versus.messages import Message


@dataclass
class BrickHit:
    """A brick was weakened or broken, or a boss's weak spot was wounded."""

    cell: int
    brick: str  # its symbol before the hit
    broken: bool
    points: int
    chain: int = field(default=0, compare=False)  # the hits before it


@dataclass
class PaddleHit:
    """A ball was returned or caught."""

    x: int = field(default=WIDTH // 2, compare=False)


@dataclass
class Bounced:
    """A ball met a side, the ceiling, the floor or stone."""

    x: int


@dataclass
class BonusTaken:
    """A pellet was caught, or an instant bonus given."""

    mark: str


# A ball was missed: a serve, under Fast Ball, under Shrink Paddle, or otherwise. Or the paddle met
# Instant Death, or a boss's fire.
LossCause = Literal["serve", "fast", "shrunk", "miss", "skull", "fire"]


@dataclass
class LifeLost:
    """The last ball has gone."""

    points: int
    cause: LossCause = field(default="miss", compare=False)


@dataclass
class LevelCleared:
    """The last breakable brick has gone."""

    tally: Tally


@dataclass
class LightningStruck:
    """Lightning jumped from a place to a brick."""

    x: int
    y: int
    cell: int


@dataclass
class PerkTaken:
    """A serve chose one of the perks on offer."""

    name: str


@dataclass
class Fused:
    """The perk just taken made a fusion with another."""

    name: str


BossEventKind = Literal["warned", "enraged", "healed", "struck", "parried", "felled"]


@dataclass
class BossEvent:
    """A boss changed its state, or its attack began or reached the paddle."""

    what: BossEventKind


@dataclass
class MatchMessage:
    """In a match: a message went to the other side, or came from it."""

    message: Message
    sent: bool


@dataclass
class RowsBlocked:
    """In a match: a chain cancelled rows that were coming."""

    rows: int


GameEvent = (
    BrickHit
    | PaddleHit
    | Bounced
    | BonusTaken
    | LifeLost
    | LevelCleared
    | LightningStruck
    | PerkTaken
    | Fused
    | BossEvent
    | MatchMessage
    | RowsBlocked
)
