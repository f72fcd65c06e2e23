"""A score file: one's own, a shared one or an arcade's.

It is changed in place, under a lock on the file itself. Short of archiving a full file, no write
moves another line. So one that is cut short harms no other score, and a reader needs no lock.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from itertools import count
from pathlib import Path

from termbreak.breakout.setup import Setup
from termbreak.storage.files import SpaceCheck, StorageError, read_if_present, write_atomically
from termbreak.storage.locked_file import LockedFile, locked
from termbreak.storage.scores.lines import daily_runs_in, parse_scores, read_lines
from termbreak.storage.scores.pages import Page, Pages
from termbreak.storage.scores.rankings import Ranking, Rankings, TablePlace
from termbreak.storage.scores.tables import ScoreEntry, Table
from termbreak.storage.scores.top_tens import Scores

SIZE_LIMIT = 50_000_000
MOST_LINES = 3_000_000  # more than scores could fill that with; junk would take long to read
HEADING = b"# termbreak scores, one game a line: score  date  mode  difficulty  name\n"
# Each is shorter than any score's line, which it is written over.
MOVED, REMOVED = b"# signed below", b"# removed"
_MOST_KEPT = 0.8  # of the limit, in a file that has started afresh
_CHUNK = 1_000_000  # bytes

ReplayWriter = Callable[[Path, ScoreEntry, SpaceCheck], None]


class ScoreFile:
    """A score file. If it is `shared`, it is made so that other accounts can write it."""

    def __init__(self, path: Path, shared: bool = False) -> None:
        self.path = path
        self.shared = shared

    @classmethod
    def in_folder(cls, folder: Path) -> "ScoreFile":
        return cls(folder / "scores.txt")

    def read(self, source: str = "", near: Table | None = None) -> Scores:
        """The problems call the file `source`, or else by its path.

        With `near`, only the tables that such a game could be ranked in are sure to be there.
        """
        return parse_scores(self.content(), source or self.path)

    def pages(self, source: str, player: str, name: str) -> Pages:
        """As that player sees them. In a shared file, each name has a place."""
        if not self.shared:
            return Pages.of(self.read(source), player or name)
        rankings = Rankings()
        scores = parse_scores(self.content(), source, also=rankings.count)

        def page(table: Table) -> Page:
            ranking = rankings.of(table)
            return Page(scores.top(table), len(ranking.rows), ranking.place_of(player, name))

        return Pages.of(scores, player or name)._replace(page=page)

    def place_with(self, entry: ScoreEntry) -> TablePlace | None:
        """Its player's place among the others once it is entered; if the file has others."""
        if not self.shared:
            return None
        entries = (it for _, _, it in read_lines(self.content()) if it and it.mode == entry.mode)
        return Ranking(it for it in entries if it.table == entry.table).place_with(entry)

    def may_have_games_by(self, player: str, name: str) -> bool:
        """Only an arcade can rule that out without reading the file."""
        return True

    def content(self) -> bytes:
        data = read_if_present(self.path, SIZE_LIMIT)
        if _count_lines(data) > MOST_LINES:
            raise StorageError(f"{self.path}: more than the limit of {MOST_LINES:,} lines")
        return data

    def daily_runs(self, day: str) -> list[ScoreEntry]:
        """That day's, in the order of the file. In an arcade, only the visitor's own."""
        return daily_runs_in(self.content(), day)

    def archives(self) -> list[Path]:
        """The copies that were made of it when it was full."""
        return sorted(self.path.parent.glob(self._archive_path("*").name))

    def add(self, entry: ScoreEntry) -> None:
        with locked(self.path, self.shared) as file:
            self._append(file, entry)

    def for_game(self, setup: Setup) -> "ScoreFile":
        """Where that game is entered. Only an arcade has another place, for private levels."""
        return self

    def check_allowed(self, table: Table) -> None:
        """Raises StorageError if no game may enter it. Only an arcade's host can rule that."""

    def keep_replay(self, entry: ScoreEntry, write: ReplayWriter) -> None:
        """Called before `add`. Only an arcade keeps replays apart from each player's own."""

    def rename(self, entry: ScoreEntry, name: str) -> None:
        """An entry that is not in the file is added."""
        renamed = entry._replace(name=name)
        line = _line(renamed)
        with locked(self.path, self.shared) as file:
            start, end = _find(entry, self._content_of(file))
            if not end:
                self._append(file, renamed)
            elif file.read(end, 2) == b"\n" and start + len(line) < SIZE_LIMIT:  # the last line
                file.replace_end(start, line + b"\n")
            elif len(line) <= end - start:
                file.overwrite({start: line.ljust(end - start)})  # readers drop the spaces
            else:
                # In this order, a kill between the two cannot lose the score.
                self._append(file, renamed)
                start, end = _find(entry, file.read())  # archiving may have moved it
                if end:
                    file.overwrite({start: MOVED.ljust(end - start)})

    def remove(self, doomed: Callable[[ScoreEntry], bool]) -> list[ScoreEntry]:
        """Returns what has gone. Their details go too, so that no twin is given them."""
        if not self.path.exists():
            return []
        with locked(self.path, self.shared) as file:
            data = self._content_of(file)
            found = {number: it for number, _, it in read_lines(data) if it and doomed(it)}
            start = len(BOM_UTF8) if data.startswith(BOM_UTF8) else 0
            blanks = {}
            for number, line in enumerate(data[start:].splitlines(keepends=True), 1):
                below = found.get(number + 1)
                if number in found or (below and below.details() and line.startswith(b"#:")):
                    length = len(line.rstrip(b"\r\n"))
                    blanks[start] = REMOVED.ljust(length)[:length]
                start += len(line)
            file.overwrite(blanks)
        return list(found.values())

    def _content_of(self, file: LockedFile) -> bytes:
        if file.size > SIZE_LIMIT:
            raise StorageError(f"{self.path}: larger than the limit of {SIZE_LIMIT / 1e6:g} MB")
        return file.read()

    def _append(self, file: LockedFile, entry: ScoreEntry) -> None:
        size, added = file.size, _with_details(entry)
        if not size:
            added = HEADING + added
        elif file.read(size - 1) != b"\n":
            added = b"\n" + added
        if _has_room(file, added):
            file.replace_end(size, added)
        else:
            self._start_afresh(file, entry)

    def _start_afresh(self, file: LockedFile, entry: ScoreEntry) -> None:
        """Copy a full file to another name, and go on with its best games and `entry`."""
        data = self._content_of(file)
        archive = next(it for it in map(self._archive_path, count(1)) if not it.exists())
        note = f"# This file was full. Every line that it had is in {archive.name}\n"
        kept = _best_lines(data)
        fresh = b"".join([HEADING, note.encode(errors="replace"), *kept, _with_details(entry)])
        try:
            if len(fresh) > SIZE_LIMIT:
                raise StorageError("its top tens alone fill it")
            write_atomically(archive, [data])
        except StorageError as error:
            raise StorageError(f"{self.path} is full, and {error}") from error
        file.replace_end(0, fresh)

    def _archive_path(self, number: object) -> Path:
        return self.path.with_stem(f"{self.path.stem}-old-{number}")


def _best_lines(data: bytes) -> list[bytes]:
    """The top tens. An arcade's places and seasons need each player's best too, if those fit."""
    rankings = Rankings()

    def rank(entry: ScoreEntry) -> None:
        if entry.player:
            rankings.count(entry)

    tops: list[bytes] = []
    others: list[bytes] = []
    for table, top in parse_scores(data, "", also=rank).tables.items():
        tops += map(_with_details, top)
        others += [_with_details(it) for it in rankings.rows(table) if it not in top]
    lines = tops + others
    return lines if sum(map(len, lines)) <= SIZE_LIMIT * _MOST_KEPT else tops


def _has_room(file: LockedFile, added: bytes) -> bool:
    size = file.size + len(added)
    if size > SIZE_LIMIT or size <= MOST_LINES:
        return size <= SIZE_LIMIT
    chunks = (file.read(start, _CHUNK) for start in range(0, file.size, _CHUNK))
    return sum(map(_count_lines, chunks)) + _count_lines(added) <= MOST_LINES


def _count_lines(data: bytes) -> int:
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


def _find(entry: ScoreEntry, data: bytes) -> tuple[int, int]:
    """Where the entry's last line starts and ends, with any spaces that a longer name left."""
    pattern = rb"\n(%b *)(?![^\r\n])" % re.escape(_line(entry))
    spans = [found.span(1) for found in re.finditer(pattern, data)]
    return spans[-1] if spans else (0, 0)


def _line(entry: ScoreEntry) -> bytes:
    return entry.line().encode("utf-8", "replace")


def _with_details(entry: ScoreEntry) -> bytes:
    details = entry.details()
    return (f"{details}\n".encode() if details else b"") + _line(entry) + b"\n"
