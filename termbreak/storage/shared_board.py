"""A score file that several accounts write.

Its folder may be closed to them, and a replacement would belong to whoever made it, so the file
itself is locked and changed in place. No write moves another line, so one that is cut short can
harm no other score. For the same reason a reader needs no lock.
"""

import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from termbreak.storage.board import MOST_LINES, SIZE_LIMIT, Board, appended, count_lines, line_of
from termbreak.storage.files import LOCK_SECONDS, StorageError, reporting
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.scores import ScoreEntry, Scores

NEW_FILE_MODE = 0o664
MOVED = b"# signed below"  # shorter than any score's line, which it is written over


class SharedBoard(Board):
    def add(self, entry: ScoreEntry) -> None:
        with self._locked() as file:
            file.append(entry)

    def rename(self, entry: ScoreEntry, name: str) -> None:
        """An entry that is not in the file is added."""
        renamed = entry._replace(name=name)
        line = line_of(renamed).removesuffix(b"\n")
        with self._locked() as file:
            if not (span := _find(entry, file.data)):
                file.append(renamed)
                return
            start, end = span
            if len(line) <= end - start:
                file.write(start, line.ljust(end - start))  # readers drop the spaces
            elif file.data[end:] == b"\n":  # the last line has room to grow
                file.write(start, line + b"\n")
            else:
                # In this order, a kill between the two leaves the score twice instead of never.
                file.append(renamed)
                file.write(start, MOVED.ljust(end - start))

    @contextmanager
    def _locked(self) -> Iterator["_LockedFile"]:
        """Closing the file lets go of the lock, so a killed game leaves none behind."""
        deadline = time.monotonic() + LOCK_SECONDS
        with reporting("write", self.path):
            while time.monotonic() < deadline:
                with _open(self.path) as file:
                    # An editor may have put a new file in its place since it was opened.
                    if _try_lock(file) and _is_at(file, self.path):
                        yield _LockedFile(file)
                        return
                time.sleep(0.02)
            raise OSError("another program has it locked")


class SharedShelf(ReplayShelf):
    """A player's replays while the board is a shared one. Their own top tens still count."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._own_board = Board.in_folder(folder)

    def prune(self, scores: Scores) -> None:
        try:
            both = self._own_board.read()
        except StorageError:  # any of the replays may be of a top score
            return
        both.problems += scores.problems
        for table, top in scores.tables.items():
            # Not ranked together, or other people's scores would push the player's out.
            both.tables[table] = both.top(table) + top
        super().prune(both)


class _LockedFile:
    """The open file and what it holds. A write that fails is taken back."""

    def __init__(self, file: FileIO) -> None:
        self._file = file
        facts = os.fstat(file.fileno())
        if not stat.S_ISREG(facts.st_mode):
            raise OSError("it is not an ordinary file")
        _check_room(facts.st_size)
        file.seek(0)
        self.data = file.readall()

    def append(self, entry: ScoreEntry) -> None:
        end = len(self.data)
        self.write(end, appended(self.data, entry)[end:])

    def write(self, start: int, new: bytes) -> None:
        end = start + len(new)
        changed = self.data[:start] + new + self.data[end:]
        _check_room(len(changed), count_lines(changed))
        try:
            self._put(start, new)
        except OSError:
            with suppress(OSError):  # the first error is the one to report
                self._file.truncate(len(self.data))
                self._put(start, self.data[start:end])
            raise
        self.data = changed

    def _put(self, start: int, data: bytes) -> None:
        self._file.seek(start)
        while data:  # a disk that is nearly full takes only a part
            data = data[self._file.write(data) :]
        os.fsync(self._file.fileno())


def _check_room(size: int, lines: int = 0) -> None:
    """A full file is left as it is, since emptying it in place could lose scores."""
    if size > SIZE_LIMIT or lines > MOST_LINES:
        raise OSError("it is full; its owner can move old lines to another file")


def _find(entry: ScoreEntry, data: bytes) -> tuple[int, int] | None:
    """Where the entry's last line starts and ends, with any spaces that a longer name left."""
    line = re.escape(line_of(entry).removesuffix(b"\n"))
    spans = [found.span(1) for found in re.finditer(rb"\n(%b *)(?![^\r\n])" % line, data)]
    return spans[-1] if spans else None


def _open(path: Path) -> FileIO:
    """Never with O_CREAT, which Linux may refuse for another user's file in a sticky folder."""
    if not os.path.lexists(path):
        if sys.platform == "win32":  # where a new file has its folder's permissions at once
            FileIO(path, "a").close()
        else:
            _create(path)
    return FileIO(path, "r+")


def _create(path: Path) -> None:
    """The file gets its name last, so that nobody meets it before the group may write it."""
    draft = path.parent / f".termbreak-{os.urandom(8).hex()}.tmp"
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, NEW_FILE_MODE)
    try:
        with FileIO(descriptor, "w"):
            _open_to_group(descriptor, path.parent)
        os.link(draft, path)  # unlike a rename, it never replaces a file
    except FileExistsError:  # another player was first
        pass
    except OSError:  # a disk without links or modes, such as FAT
        path.touch(NEW_FILE_MODE)
    finally:
        with suppress(OSError):
            draft.unlink()


def _open_to_group(descriptor: int, folder: Path) -> None:
    if sys.platform != "win32":
        os.fchmod(descriptor, NEW_FILE_MODE)  # whatever the umask
        facts = folder.stat()
        if facts.st_mode & stat.S_IWGRP:
            with suppress(OSError):  # the player is not in the folder's group, as in /tmp
                os.fchown(descriptor, -1, facts.st_gid)


def _try_lock(file: FileIO) -> bool:
    if sys.platform == "win32":
        import msvcrt

        file.seek(2 * SIZE_LIMIT)  # a locked byte cannot be read, so it is one that nobody reads
        with suppress(OSError):  # it is taken; Wine gives that no error number
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            return True
    else:
        import fcntl

        with suppress(BlockingIOError):  # it is taken
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False


def _is_at(file: FileIO, path: Path) -> bool:
    return path.exists() and os.path.samestat(os.fstat(file.fileno()), path.stat())
