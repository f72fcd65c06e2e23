"""How much of an arcade's disk a visitor may fill."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from termbreak.storage.files import StorageError

BLOCK = 4096  # bytes; a file takes at least this
SAVES_ALWAYS_ALLOWED = 3  # so that nobody is locked out by files that they cannot discard


class NoRoom(Exception):
    """The allowance has no room for another unfinished game."""


def space_used(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        total += BLOCK + sum(size_on_disk(os.path.join(parent, name)) for name in names)
    return total


class Allowance:
    """A visitor's share of the disk. It refuses a new game, but never the save of one in play."""

    def __init__(self, folder: Path, limit: int, arcade_full: Callable[[], bool]) -> None:
        self._folder = folder
        self._limit = limit
        self._arcade_full = arcade_full
        self.elsewhere: Callable[[], int] = lambda: 0  # the bytes of theirs outside the folder

    def check_space(self, new: Path, target: Path) -> None:
        """A SpaceCheck for packs, drafts and replays. A file that does not grow is allowed."""
        before = size_on_disk(target)
        if size_on_disk(new) <= before:
            return
        own = target.is_relative_to(self._folder.resolve())
        if why := self._why_full(self._used() - before if own else 0):
            raise StorageError(why)

    def check_room_for_a_game(self, unfinished: int) -> None:
        if unfinished >= SAVES_ALWAYS_ALLOWED and (why := self._why_full(self._used())):
            raise NoRoom(f"{why[0].upper()}{why[1:]}. Finish or discard a game under Continue.")

    def check_room_for(self, more_bytes: int) -> None:
        if why := self._why_full(self._used() + more_bytes):
            raise StorageError(why)

    def _used(self) -> int:
        return space_used(self._folder) + self.elsewhere()

    def _why_full(self, used: int) -> str:
        if self._arcade_full():
            return "the arcade's disk is full"
        return f"your {self._limit / 1e6:g} MB here are full" if used > self._limit else ""


def size_on_disk(path: Path | str) -> int:
    with suppress(OSError):
        return max(os.lstat(path).st_size, BLOCK)
    return 0
