"""Locks between running games. The system frees one when its process ends, however it ends.

In a folder without `flock`, a lock is a file that names its process, and filelock breaks it once
that process has gone.
"""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol

from termbreak.storage.files import hidden_beside, make_folder, reporting

LOCK_SECONDS = 10
# How network and shared folders refuse `flock`.
NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP)
_NATIVE, _SOFT = ".lock", ".soft-lock"


class _HeldLock(Protocol):
    """One of filelock's."""

    def release(self) -> None: ...


@contextmanager
def lock_for(path: Path) -> Iterator[None]:
    """Keep other games from changing `path` during the block."""
    with reporting("write", path):
        make_folder(path.parent)
    lock = _acquire(path, LOCK_SECONDS)
    try:
        yield
    finally:
        lock.release()


class OwnerLock:
    """Shows other processes that the owner of `path` is still running.

    Each owner needs a path of its own, and must take the lock before others can learn that path.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock: _HeldLock | None = None

    def take(self) -> None:
        """If it cannot be had, the owner goes on without it, and looks to others as if gone."""
        self.release()
        with suppress(OSError):
            self._lock = _acquire(self._path, 0)

    def release(self) -> None:
        if lock := self._lock:
            self._lock = None
            with suppress(OSError):
                lock.release()
                hidden_beside(self._path, _NATIVE).unlink(missing_ok=True)


def owner_is_running(path: Path) -> bool:
    """Whether the OwnerLock for `path` is held. The file of one that is not is removed."""
    if any(os.path.exists(hidden_beside(path, ending)) for ending in (_NATIVE, _SOFT)):
        try:
            _acquire(path, 0).release()
            hidden_beside(path, _NATIVE).unlink(missing_ok=True)
        except OSError as error:
            return isinstance(error, TimeoutError)
    return False


def _acquire(path: Path, seconds: float) -> _HeldLock:
    """Raises TimeoutError, which is an OSError. Any thread may release the lock."""
    from filelock import BaseFileLock, FileLock, SoftFileLock  # late, as it adds 20 ms to the start

    # filelock's own fallback covers one refusal, and in some versions deletes a lock that is held.
    lock: BaseFileLock = FileLock(
        hidden_beside(path, _NATIVE), seconds, thread_local=False, fallback_to_soft=False
    )
    try:
        lock.acquire()
    except OSError as error:
        if error.errno not in NO_LOCKS:
            raise
        lock = SoftFileLock(hidden_beside(path, _SOFT), seconds, thread_local=False)
        lock.acquire()
    return lock
