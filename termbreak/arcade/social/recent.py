"""Remembers for a while who did something, so that repeats can be limited."""

from collections.abc import Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class Recent(Generic[Item]):
    """A set whose items each leave it `seconds` after they were added."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._until: dict[Item, float] = {}

    def at(self, now: float) -> set[Item]:
        self._until = {item: until for item, until in self._until.items() if until > now}
        return set(self._until)

    def add(self, item: Item, now: float) -> bool:
        """Returns whether it is new. One that is not keeps its time."""
        if self._until.get(item, now) > now:
            return False
        self.at(now)
        self._until[item] = now + self._seconds
        return True

    def discard(self, item: Item) -> None:
        self._until.pop(item, None)
