"""Which of several windows may play a saved game. The newest wins.

A small file beside the save lists the windows that want it, in order, and only the first may
write. A window that finds another behind it saves and leaves the list. One that is stuck cannot,
so the newcomer soon strikes it off, and it learns that before it can write anything. Each
listed window holds an OwnerLock, so one that was killed is not waited for.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from termbreak.storage.files import (
    Stamp,
    StorageError,
    read_if_present,
    remove,
    reporting,
    stamp_of,
    write_atomically,
)
from termbreak.storage.locks import OwnerLock, lock_for, owner_is_running

HANDOVER_SECONDS = 0.8  # how long a newcomer waits for the latest state of the game
_SIZE_LIMIT = 100_000
_WINDOW = re.compile(r"[0-9a-f]{16}")


class TakenOver(Exception):
    """The game now belongs to another window."""


class Claim:
    """One window's place in the list of those that want a save."""

    def __init__(self, save: Path) -> None:
        self._path = save.with_name(f".{save.name}.claim")
        self._all_claims = save.with_name("claims")  # one lock serves the folder
        self._me = os.urandom(8).hex()
        self._owner_lock = OwnerLock(self._lock_name(self._me))
        self._listed = False
        self._alone_at = Stamp()  # the file's stamp when it last listed this window alone

    def take(self) -> None:
        """Become the first in the list, waiting a moment for the others to leave it."""
        with self._locked():
            self._write([*self._running(), self._me])
        deadline = time.monotonic() + HANDOVER_SECONDS
        while self._me in self._read()[1:] and time.monotonic() < deadline:
            time.sleep(0.01)
        with self._locked():
            windows = self._read()
            if self._me not in windows:
                self._owner_lock.release()
                raise StorageError("another window has just continued this game")
            self._write(windows[windows.index(self._me) :])

    @contextmanager
    def held(self) -> Iterator[None]:
        """No other window can take the game meanwhile. Raises TakenOver if one already has."""
        with self._locked():
            if not self._listed:  # a new game, which no other window knows of
                self._write([self._me])
            elif self._read()[:1] != [self._me]:
                raise TakenOver
            yield

    def contested(self) -> bool:
        """Whether another window has the game, or is waiting for it."""
        if not self._listed or stamp_of(self._path) == self._alone_at:
            return False
        try:
            stamp = stamp_of(self._path)
            if self._read() == [self._me]:
                self._alone_at = stamp or self._alone_at
                return False
        except StorageError:  # a failing disk is no reason to stop a game
            return False
        if not self._path.parent.is_dir():  # nor is a folder that was deleted or unmounted
            self._listed = False
        return self._listed

    def occupied(self) -> bool:
        """Whether a running window has the game open."""
        with suppress(StorageError):
            return bool(self._running())
        return False

    def release(self) -> None:
        if self._listed:
            with suppress(StorageError), self._locked():
                self._write([window for window in self._read() if window != self._me])
        self._listed = False
        self._owner_lock.release()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with reporting("write", self._path.parent), lock_for(self._all_claims):
            yield

    def _read(self) -> list[str]:
        return read_if_present(self._path, _SIZE_LIMIT).decode(errors="replace").split()

    def _running(self) -> list[str]:
        """The listed windows that have not been killed."""
        windows = filter(_WINDOW.fullmatch, self._read())
        return [window for window in windows if owner_is_running(self._lock_name(window))]

    def _lock_name(self, window: str) -> Path:
        return self._path.with_name(f"window-{window}")

    def _write(self, windows: list[str]) -> None:
        if self._me in windows and not self._listed:
            self._owner_lock.take()
        if windows:
            write_atomically(self._path, ["\n".join(windows).encode()])
        else:
            remove(self._path)
        self._listed = self._me in windows
