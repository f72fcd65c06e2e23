"""The board's tables, kept up with the score file, and the replays of their rows."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termbreak.arcade.log import log
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.storage.board import SIZE_LIMIT, Board, append_score
from termbreak.storage.files import Stamp, StorageError, read_if_present, remove, stamp_of
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.scores import ScoreEntry, Scores, Table, parse_scores, read_lines

MOST_NEW = 100_000  # bytes that are read on the spot; for more, the whole file is read aside
_SEAM = 200  # bytes that must be as they were, for what follows to count as appended
_REPLAY_WAIT = 60  # seconds for which a replay may be ahead of its line
_A_ROWS_REPLAY = r".*_[0-9a-f]{16}\.tbr"  # any other is the host's own


class Reading(NamedTuple):
    scores: Scores
    stamp: Stamp
    size: int  # of what was read
    seam: bytes


def read_whole(arcade: Path) -> Reading:
    """Slow, so it is for another process. It also clears away the replays of no row."""
    path = Board.in_folder(arcade).path
    stamp = stamp_of(path) or Stamp()
    try:
        data = read_if_present(path, SIZE_LIMIT)
    except StorageError as error:
        scores = Scores(one_a_name=True)
        scores.problems = [str(error)]
        return Reading(scores, stamp, -1, b"")
    scores = parse_scores(data, path, one_a_name=True)
    if data and not scores.problems:  # an unreadable line may be a top score
        _sweep(ReplayShelf(arcade), scores)
    return Reading(scores, stamp, len(data), data[-_SEAM:])


class Ledger:
    def __init__(self, arcade: Path) -> None:
        self.scores = Scores(one_a_name=True)
        self.edition = 0  # rises with each change
        self.unwritten: list[ScoreEntry] = []  # that visits could not append
        self._path = Board.in_folder(arcade).path
        self._shelf = ReplayShelf(arcade)
        self._stamp, self._size, self._seam = Stamp(), 0, b""

    def adopt(self, reading: Reading) -> None:
        self.scores, self._stamp, self._size, self._seam = reading
        for problem in self.scores.problems:
            log("problem", problem)
        self.scores.problems, self.scores.more_problems = [], 0  # they are not for visitors
        self.edition += 1

    def catch_up(self) -> bool:
        """Count what has been appended. False if the file has changed in any other way."""
        stamp = stamp_of(self._path) or Stamp()
        if stamp == self._stamp:
            return True
        same_file = stamp.file == self._stamp.file or not self._size
        if not (same_file and 0 <= self._size < stamp.size <= self._size + MOST_NEW):
            return False
        try:
            with self._path.open("rb") as file:
                file.seek(self._size - len(self._seam))
                data = file.read(len(self._seam) + stamp.size - self._size)
        except OSError:
            return False
        entries = [entry for _, _, entry in read_lines(data[len(self._seam) :])]
        if not (data.startswith(self._seam) and data.endswith(b"\n") and entries and all(entries)):
            return False
        self._stamp, self._size, self._seam = stamp, stamp.size, data[-_SEAM:]
        for entry in filter(None, entries):
            self._count(entry)
        self.edition += 1
        return True

    def write_unwritten(self) -> None:
        """It may wait for the file's lock, so it is for a thread."""
        with suppress(StorageError):
            while self.unwritten:
                append_score(self._path, self.unwritten[0])
                del self.unwritten[0]

    def near(self, table: Table) -> Scores:
        """The tables that `Scores.table_for` chooses from."""
        layout, tables = table.layout, self.scores.tables
        alike = [it for it in tables if layout in it.variant] if layout else [table]
        scores = Scores(one_a_name=True)
        scores.tables = {it: tables[it] for it in alike if it in tables}
        return scores

    def best_of_day(self, day: str) -> tuple[ScoreEntry, ...]:
        """Each player's best daily run, on any difficulty."""
        merged = Scores(one_a_name=True)
        tops = [self.scores.top(Table("daily", day, difficulty)) for difficulty in DIFFICULTIES]
        originals = {it._replace(difficulty=""): it for top in tops for it in top}
        for entry in originals:
            merged.count(entry)
        return tuple(originals[it] for top in merged.tables.values() for it in top)

    def _count(self, entry: ScoreEntry) -> None:
        contenders = {entry, *self.scores.top(entry.table)}
        if self.scores.has_room_for(entry.table):
            self.scores.count(entry)
        for beaten in contenders.difference(self.scores.top(entry.table)):
            if beaten.player:
                with suppress(StorageError):
                    remove(self._shelf.path_of(beaten))


def _sweep(shelf: ReplayShelf, scores: Scores) -> None:
    ranked = shelf.ranked_in(scores)
    for path in shelf.paths():
        if path not in ranked and re.fullmatch(_A_ROWS_REPLAY, path.name):
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - _REPLAY_WAIT:
                    path.unlink()
