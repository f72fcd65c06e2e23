"""The file that an editor saves to. It is not replaced if someone else has changed it."""

import os
import re
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path

from termbreak.storage.files import (
    SpaceCheck,
    StorageError,
    TooLarge,
    read_bytes,
    reporting,
    write_atomically,
)
from termbreak.storage.levels.packs import SIZE_LIMIT

ABSENT = "new"  # the stamp of a file that does not exist
NEW_PACK = "my levels"  # the name of a pack that has not been saved


class ChangedOutside(Exception):
    """The file is no longer what was read or last written."""


def decoded(data: bytes) -> str:
    """Bytes that are not UTF-8, as in a comment from an old editor, are written back unchanged."""
    return data.decode("utf-8-sig", "surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


class PackFile:
    """A level file that the editor reads and writes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stamp = ABSENT  # of what the file held when it was last read or written
        self._opening, self._line_end = b"", b"\n"

    def read(self) -> str:
        """A missing file is empty."""
        data = self._data()
        self.stamp = _stamp(data)
        data = data or b""
        self._opening = BOM_UTF8 if data.startswith(BOM_UTF8) else b""
        self._line_end = b"\r\n" if b"\r\n" in data else b"\n"
        return decoded(data)

    def write(self, text: str, check_space: SpaceCheck, overwrite: bool = False) -> None:
        """With the line ends that it had. Raises ChangedOutside unless told to `overwrite`."""
        data = self._opening + encoded(text).replace(b"\n", self._line_end)
        if len(data) > SIZE_LIMIT:
            raise TooLarge(
                f"a level file holds {SIZE_LIMIT / 1e6:g} MB at most: remove some levels"
            )
        # Replacing a file needs only its folder's permission, so the file's own is checked here.
        if os.path.exists(self.path) and not os.access(self.path, os.W_OK):
            raise StorageError(f"cannot write {self.path}: it is read-only")
        write_atomically(self.path, [data], None if overwrite else self._unchanged(), check_space)
        self.stamp = _stamp(data)

    @contextmanager
    def _unchanged(self) -> Iterator[None]:
        try:
            data = self._data()
        except TooLarge as error:
            raise ChangedOutside from error
        if data is not None and _stamp(data) != self.stamp:
            raise ChangedOutside
        yield

    def _data(self) -> bytes | None:
        with reporting("read", self.path):
            return read_bytes(self.path, SIZE_LIMIT) if self.path.exists() else None


def paths_for(folder: Path, name: str) -> list[Path]:
    """`name.txt`, `name-2.txt` and so on, up to the first that is free."""
    alphabet = sys.getfilesystemencoding()
    name = name.lower().encode(alphabet, "replace").decode(alphabet)
    stem = re.sub(r"[\W_]+", "-", name)[:40].strip("-") or "levels"
    paths = [folder / f"{stem}.txt"]
    numbers = count(2)
    while os.path.lexists(paths[-1]):
        paths.append(folder / f"{stem}-{next(numbers)}.txt")
    return paths


def _stamp(data: bytes | None) -> str:
    return ABSENT if data is None else sha256(data).hexdigest()[:16]
