"""Which of several windows may play a saved game. The newest wins.

A small file beside the save lists the windows that want it, in order, and only the first may
write. A window that finds another behind it saves and leaves the list. One that is stuck cannot,
so the newcomer soon strikes it off, and it learns that before it can write anything.
"""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from termbreak.storage.files import (
    Stamp,
    StorageError,
    has_ended,
    lock_for,
    read_if_present,
    remove,
    reporting,
    stamp_of,
    write_atomically,
)

HANDOVER_SECONDS = 0.8  # how long a newcomer waits for the latest state of the game
_SIZE_LIMIT = 100_000


class TakenOver(Exception):
    """The game now belongs to another window."""


class Claim:
    def __init__(self, save: Path) -> None:
        self._path = save.with_name(f".{save.name}.claim")
        self._all_claims = save.with_name("claims")  # one lock serves the folder
        self._me = f"{os.getpid()}-{os.urandom(4).hex()}"
        self._listed = False
        self._alone_at = Stamp()  # the file's stamp when it last listed this window alone

    def take(self) -> None:
        """Become the first, whoever is now."""
        with self._locked():
            self._write([*self._running(), self._me])
        deadline = time.monotonic() + HANDOVER_SECONDS
        while self._me in self._read()[1:] and time.monotonic() < deadline:
            time.sleep(0.01)
        with self._locked():
            windows = self._read()
            if self._me not in windows:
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
        """Whether some window seems to have the game open."""
        with suppress(StorageError):
            return bool(self._running())
        return False

    def release(self) -> None:
        if self._listed:
            with suppress(StorageError), self._locked():
                self._write([window for window in self._read() if window != self._me])
        self._listed = False

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with reporting("write", self._path.parent), lock_for(self._all_claims):
            yield

    def _read(self) -> list[str]:
        return read_if_present(self._path, _SIZE_LIMIT).decode(errors="replace").split()

    def _running(self) -> list[str]:
        """Without the windows that were killed, which there is no use in waiting for."""
        processes = {window: window.partition("-")[0][:9] for window in self._read()}
        return [
            window
            for window, process in processes.items()
            if process.isdecimal() and not has_ended(int(process))
        ]

    def _write(self, windows: list[str]) -> None:
        if windows:
            write_atomically(self._path, ["\n".join(windows).encode()])
        else:
            remove(self._path)
        self._listed = self._me in windows
