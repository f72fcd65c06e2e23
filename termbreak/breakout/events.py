"""What happened in a tick. Discarding these changes nothing."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class BrickHit:
    cell: int
    broken: bool


@dataclass(frozen=True, slots=True)
class PaddleHit:
    pass


@dataclass(frozen=True, slots=True)
class BonusTaken:
    mark: str


@dataclass(frozen=True, slots=True)
class LifeLost:
    pass


@dataclass(frozen=True, slots=True)
class LevelCleared:
    pass


GameEvent = BrickHit | PaddleHit | BonusTaken | LifeLost | LevelCleared
