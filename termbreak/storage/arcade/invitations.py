"""An arcade's unused invitations: a file for each, named after the hash of its code."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from termbreak.storage.arcade.accounts import seconds_now
from termbreak.storage.arcade.codes import new_code, plain_code
from termbreak.storage.files import StorageError, read_text, remove, reporting, write_atomically

DAYS = 7
MOST_INVITATIONS = 1000
_SIZE_LIMIT = 100


class Invitations:
    """`invitations/` in an arcade's folder. A file holds the time at which it ends."""

    def __init__(self, arcade: Path) -> None:
        self._folder = arcade / "invitations"

    def make(self) -> str:
        """Returns the code, which is stored nowhere. Raises StorageError."""
        with reporting("write", self._folder):
            self._folder.mkdir(0o700, exist_ok=True)
            self._check_private()
            for path in self._folder.glob("*.txt"):
                if not _lasts(path):
                    remove(path)
            if len(os.listdir(self._folder)) >= MOST_INVITATIONS:
                raise StorageError(f"{self._folder} has {MOST_INVITATIONS:,} unused invitations")
            path = self._path(code := new_code())
            write_atomically(path, [b"%d\n" % (seconds_now() + DAYS * 24 * 3600)])
            path.chmod(0o600)
        return code

    def use(self, code: str) -> bool:
        """Returns whether it was good, and then it is so no longer. Raises StorageError."""
        if not _lasts(path := self._path(code)):
            return False
        with reporting("read", self._folder):
            self._check_private()
        remove(path)
        return True

    def _check_private(self) -> None:
        facts = self._folder.lstat()
        if sys.platform != "win32" and (facts.st_uid != os.geteuid() or facts.st_mode & 0o077):
            raise StorageError(f"others may have written in {self._folder}: delete it")

    def _path(self, code: str) -> Path:
        return self._folder / f"{sha256(plain_code(code).encode()).hexdigest()}.txt"


def _lasts(path: Path) -> bool:
    with suppress(StorageError, ValueError):
        return seconds_now() < int(read_text(path, _SIZE_LIMIT))
    return False
