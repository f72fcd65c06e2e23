"""The score file. Every change is made under a lock, and keeps the other lines."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from termbreak.storage.files import StorageError, lock_for, read_if_present, reporting, write_within
from termbreak.storage.scores import ScoreEntry, Scores, Table, parse_scores, read_lines

SIZE_LIMIT = 50_000_000
MOST_LINES = 3_000_000  # more than scores could fill that with; junk would take long to read
HEADING = b"# termbreak scores, one game a line: score  date  mode  difficulty  name\n"


class Board:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def in_folder(cls, folder: Path) -> "Board":
        return cls(folder / "scores.txt")

    def read(self, source: str = "", near: Table | None = None) -> Scores:
        """The problems call the file `source`, or else by its path.

        With `near`, only the tables that such a game could be ranked in are sure to be there.
        """
        return parse_scores(self._data(), source or self.path)

    def add(self, entry: ScoreEntry) -> None:
        self._change(lambda data: appended(data, entry))

    def rename(self, entry: ScoreEntry, name: str) -> None:
        """An entry that is not in the file is added."""
        old, renamed = line_of(entry), entry._replace(name=name)

        def swap(data: bytes) -> bytes:
            before, found, after = data.rpartition(b"\n" + old)
            if not found:
                return appended(data, renamed)
            return before + b"\n" + line_of(renamed) + after

        self._change(swap)

    def remove(self, doomed: Callable[[ScoreEntry], bool]) -> list[ScoreEntry]:
        """Returns what has gone. Their details go too, so that no twin is given them."""
        removed: list[ScoreEntry] = []

        def strike(data: bytes) -> bytes:
            found = {number: it for number, _, it in read_lines(data) if it and doomed(it)}
            removed[:] = found.values()
            lines = dict(enumerate(data.splitlines(keepends=True), 1))
            for number, entry in found.items():
                del lines[number]
                if entry.details() and lines.get(number - 1, b"").startswith(b"#:"):
                    del lines[number - 1]
            return b"".join(lines.values())

        if self.path.exists():
            self._change(strike)
        return removed

    def _data(self) -> bytes:
        data = read_if_present(self.path, SIZE_LIMIT)
        if count_lines(data) > MOST_LINES:
            raise StorageError(f"{self.path}: more than the limit of {MOST_LINES:,} lines")
        return data

    def _change(self, change: Callable[[bytes], bytes]) -> None:
        with reporting("write", self.path), lock_for(self.path):
            data = self._data()
            changed = change(data)
            if len(changed) > SIZE_LIMIT or count_lines(changed) > MOST_LINES:
                changed = change(self._archive(data))
            write_within(self.path, changed, SIZE_LIMIT)

    def _archive(self, data: bytes) -> bytes:
        """Copy a full file to another name. What is returned, its top tens, takes its place."""
        names = (self.path.with_stem(f"{self.path.stem}-old-{number}") for number in count(1))
        archive = next(name for name in names if not name.exists())
        write_within(archive, data, SIZE_LIMIT)
        tops = parse_scores(data, self.path).tables.values()
        note = f"# This file was full. Every line that it had is in {archive.name}\n"
        return HEADING + note.encode() + b"".join(_whole(entry) for top in tops for entry in top)


def append_score(path: Path, entry: ScoreEntry) -> None:
    """As `Board.add`, at a cost that does not grow with the file. A full disk leaves it whole."""
    with reporting("write", path), lock_for(path), open(path, "a+b", 0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        last = file.read()
        added = appended(last, entry)[len(last) :]
        if size + len(added) <= SIZE_LIMIT:
            if file.write(added) != len(added):
                file.truncate(size)
                raise StorageError(f"cannot write {path}: the disk is full")
            os.fsync(file.fileno())
            return
    Board(path).add(entry)


def count_lines(data: bytes) -> int:
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


def line_of(entry: ScoreEntry) -> bytes:
    return entry.line().encode("utf-8", "replace") + b"\n"


def _whole(entry: ScoreEntry) -> bytes:
    details = entry.details()
    return (f"{details}\n".encode() if details else b"") + line_of(entry)


def appended(data: bytes, entry: ScoreEntry) -> bytes:
    data = data or HEADING
    return data + (b"" if data.endswith(b"\n") else b"\n") + _whole(entry)
