"""A file that is locked and changed in place, so that it keeps its owner, group and mode."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from termbreak.storage.files import (
    make_folder,
    reporting,
    sync_folder,
)
from termbreak.storage.locks import LOCK_SECONDS, NO_LOCKS, lock_for

SHARED_MODE = 0o664
_WINDOWS_LOCK_BYTE = 100_000_000  # a locked byte cannot be read, so it lies past any content


class LockedFile:
    """An open file whose lock is held."""

    def __init__(self, file: FileIO) -> None:
        self._file = file

    @property
    def size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    def read(self, start: int = 0, length: int = -1) -> bytes:
        self._file.seek(start)
        return self._file.read(length)

    def overwrite(self, pieces: dict[int, bytes]) -> None:
        """Put each piece at its offset, over as many bytes."""
        for start, piece in pieces.items():
            self._write(start, piece)
        os.fsync(self._file.fileno())
        if os.utime in os.supports_fd:
            with suppress(OSError):  # the system's own times may be too coarse to show the change
                os.utime(self._file.fileno(), ns=(time.time_ns(),) * 2)

    def replace_end(self, start: int, new: bytes) -> None:
        """Put `new` in the place of everything from `start` on. A failed write is taken back."""
        size, old = self.size, self.read(start, len(new))
        try:
            self._write(start, new)
            os.fsync(self._file.fileno())
        except OSError:
            with suppress(OSError):  # the first error is the one to report
                self._file.truncate(size)
                self._write(start, old)
            raise
        self._file.truncate(start + len(new))

    def _write(self, start: int, data: bytes) -> None:
        self._file.seek(start)
        while data:  # a disk that is nearly full takes only a part
            data = data[self._file.write(data) :]


@contextmanager
def locked(path: Path, shared: bool) -> Iterator[LockedFile]:
    """Open and lock `path`. If it is missing it is made, and if `shared` its group may write it.

    Closing the file lets go of the lock, so a killed game leaves none behind.
    """
    deadline = time.monotonic() + LOCK_SECONDS
    with reporting("write", path):
        while time.monotonic() < deadline:
            with _open(path, shared) as file, ExitStack() as held:
                # An editor may have put a new file in its place since it was opened.
                if _try_lock(file, path, held) and _is_at(file, path):
                    if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                        raise OSError("it is not an ordinary file")
                    yield LockedFile(file)
                    return
            time.sleep(0.02)
        raise OSError("another program has it locked")


def _open(path: Path, shared: bool) -> FileIO:
    """Never with O_CREAT, which Linux may refuse for another user's file in a sticky folder."""
    if not path.exists():
        if not shared:
            make_folder(path.parent)
            path.touch()
        elif sys.platform == "win32":  # where a new file has its folder's permissions at once
            path.touch()
        else:
            _create_for_group(path)
        sync_folder(path.parent)
    return FileIO(path, "r+")


def _create_for_group(path: Path) -> None:
    """The file gets its name last, so that nobody meets it before the group may write it."""
    temporary = path.parent / f".termbreak-{os.urandom(8).hex()}.tmp"
    descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, SHARED_MODE)
    try:
        with FileIO(descriptor, "w"):
            _open_to_group(descriptor, path.parent)
        os.link(temporary, path)  # unlike a rename, it never replaces a file
    except FileExistsError:  # another player was first
        pass
    except OSError:  # a disk without links or modes, such as FAT
        path.touch(SHARED_MODE)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _open_to_group(descriptor: int, folder: Path) -> None:
    if sys.platform != "win32":
        os.fchmod(descriptor, SHARED_MODE)  # whatever the umask
        facts = folder.stat()
        if facts.st_mode & stat.S_IWGRP:
            with suppress(OSError):  # the player is not in the folder's group, as in /tmp
                os.fchown(descriptor, -1, facts.st_gid)


def _try_lock(file: FileIO, path: Path, held: ExitStack) -> bool:
    """filelock cannot do this, since it empties the file that it locks."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(_WINDOWS_LOCK_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError:  # it is taken; Wine gives that no error number
            return False
    else:
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError as error:
            if error.errno not in NO_LOCKS:
                raise
            held.enter_context(lock_for(Path(os.path.realpath(path))))
    return True


def _is_at(file: FileIO, path: Path) -> bool:
    return path.exists() and os.path.samestat(os.fstat(file.fileno()), path.stat())
