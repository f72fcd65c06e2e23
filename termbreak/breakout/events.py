"""What happened in a tick, with the points that it was worth."""

from dataclasses import dataclass


@dataclass
class BrickHit:
    cell: int
    brick: str  # its symbol before the hit
    broken: bool
    points: int


@dataclass
class PaddleHit:
    pass


@dataclass
class BonusTaken:
    mark: str


@dataclass
class LifeLost:
    points: int


@dataclass
class LevelCleared:
    pass


GameEvent = BrickHit | PaddleHit | BonusTaken | LifeLost | LevelCleared
