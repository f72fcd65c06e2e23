"""The lock by which only one process at a time keeps an arcade's players."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from termbreak.arcade.log import log
from termbreak.storage.files import StorageError, make_folder, reporting


@contextmanager
def sole_use_of(arcade: Path) -> Iterator[None]:
    """It locks the folder, since a lock file could be deleted. Raises StorageError."""
    if sys.platform == "win32":  # where no server runs
        yield
        return
    import fcntl

    with reporting("write", arcade):
        make_folder(arcade)
        folder = os.open(arcade, os.O_RDONLY)
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StorageError(f"another arcade is already using {arcade}") from None
        except OSError as error:  # as on some network folders
            log("problem", f"cannot lock {arcade} against a second arcade: {error.strerror}")
        yield
    finally:
        os.close(folder)
