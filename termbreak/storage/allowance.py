"""How much of an arcade's disk a visitor may fill."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from termbreak.storage.files import StorageError

BLOCK = 4096  # bytes; a file takes at least this
# Of small files past the allowance, since without its claim a save cannot even be finished.
_GRACE = 32 * BLOCK


def space_used(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        total += BLOCK + sum(_size(os.path.join(parent, name)) for name in names)
    return total


class Allowance:
    def __init__(self, folder: Path, limit: int, arcade_full: Callable[[], bool]) -> None:
        self._folder = folder
        self._limit = limit
        self._arcade_full = arcade_full

    def check(self, draft: Path, target: Path) -> None:
        """For `files.write_checks`. A file that does not grow can always be written."""
        size, before = _size(draft), _size(target)
        small = size <= BLOCK
        if size <= before:
            return
        if self._arcade_full() and not small:
            raise StorageError("the arcade's disk is full")
        own = target.is_relative_to(self._folder.resolve())
        if own and space_used(self._folder) - before > self._limit + _GRACE * small:
            raise StorageError(
                f"your {self._limit / 1e6:g} MB here are full: discard some saved games or replays"
            )


def _size(path: Path | str) -> int:
    with suppress(OSError):
        return max(os.lstat(path).st_size, BLOCK)
    return 0
