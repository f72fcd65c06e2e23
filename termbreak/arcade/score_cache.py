"""The server's copy of the board's tables, kept up with the score file."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from termbreak.arcade.log import log
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.session.play.games import today
from termbreak.session.profile import utc_date
from termbreak.storage.files import Stamp, StorageError, stamp_of
from termbreak.storage.scores.lines import daily_runs_in, parse_scores, read_lines
from termbreak.storage.scores.rankings import Rankings, TablePlace
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.season import SeasonRecord, Seasons, month_of
from termbreak.storage.scores.tables import ScoreEntry, Table, is_daily_run
from termbreak.storage.scores.top_tens import Scores

MOST_NEW = 100_000  # bytes that are read at once; for more, another process reads the whole file
RECENT_DAYS = 31  # dailies that are older are kept compressed
_TAIL = 200  # bytes that must be as they were, for what follows to count as appended
_CHUNK = 1_000_000  # bytes


class ReadPosition(NamedTuple):
    """How much of the file has been read, and what that was."""

    stamp: Stamp = Stamp()
    size: int = 0  # -1 if it could not be read
    tail: bytes = b""
    checksum: int = 0


class WholeFile(NamedTuple):
    """What the whole file holds."""

    scores: Scores
    rankings: Rankings
    seasons: Seasons
    daily_runs: list[ScoreEntry]
    seen: ReadPosition


def read_whole(arcade: Path) -> WholeFile:
    """Read and rank the whole score file. It is slow, so run it in another process."""
    board = ScoreFile.in_folder(arcade)
    stamp = stamp_of(board.path) or Stamp()
    rankings = Rankings()
    seasons = Seasons(rankings)
    try:
        data = board.content()
    except StorageError as error:
        scores = Scores(one_per_name=True)
        scores.problems = [str(error)]
        return WholeFile(scores, rankings, seasons, [], ReadPosition(stamp, -1))
    scores = parse_scores(data, board.path, one_per_name=True, also=rankings.count)
    for table in scores.tables:
        seasons.note(table)
    # Both are worked out here, so that the server need not.
    seasons.champions(before=this_month())
    seasons.standings(this_month())
    rankings.compress_dailies_before(_first_recent_day())
    seen = ReadPosition(stamp, len(data), data[-_TAIL:], crc32(data))
    return WholeFile(scores, rankings, seasons, daily_runs_in(data, today()), seen)


def this_month() -> str:
    return month_of(today())


def _first_recent_day() -> str:
    return (utc_date() - timedelta(RECENT_DAYS)).isoformat()


class ScoreCache:
    """The tables of an arcade's score file, its seasons, and every daily run of the day."""

    def __init__(self, arcade: Path) -> None:
        self.scores = Scores(one_per_name=True)
        self.rankings = Rankings()
        self.seasons = Seasons(self.rankings)
        self.unwritten: list[ScoreEntry] = []  # that visits could not append
        self._board = ScoreFile.in_folder(arcade)
        self._daily_runs: list[ScoreEntry] = []
        self._seen = self._checked = ReadPosition()

    def adopt(self, reading: WholeFile) -> None:
        self.scores, self.rankings, self.seasons, self._daily_runs, self._seen = reading
        self._checked = self._seen
        for problem in self.scores.problems:
            log("problem", problem)
        self.scores.problems, self.scores.more_problems = [], 0  # they are not for visitors

    def catch_up(self) -> bool:
        """Count what has been appended. False if the file has plainly changed in another way."""
        seen, stamp = self._seen, stamp_of(self._board.path) or Stamp()
        if stamp == seen.stamp:
            return True
        same_file = stamp.file == seen.stamp.file or not seen.size
        if not (same_file and 0 <= seen.size < stamp.size <= seen.size + MOST_NEW):
            return False
        try:
            with self._board.path.open("rb") as file:
                file.seek(seen.size - len(seen.tail))
                data = file.read(len(seen.tail) + stamp.size - seen.size)
        except OSError:
            return False
        new = data[len(seen.tail) :]
        entries = [entry for _, _, entry in read_lines(new)]
        if not (data.startswith(seen.tail) and data.endswith(b"\n") and entries and all(entries)):
            return False
        self._seen = ReadPosition(stamp, stamp.size, data[-_TAIL:], crc32(new, seen.checksum))
        self._daily_runs = [it for it in self._daily_runs if it.table.variant >= today()]
        for entry in filter(None, entries):
            self._count(entry)
        self.rankings.compress_dailies_before(_first_recent_day())
        return True

    @property
    def unchecked(self) -> bool:
        """Whether lines were appended, which may hide a change made at the same moment."""
        return self._checked != self._seen

    def check(self) -> bool:
        """Whether the file still starts with all that was read. Slow, so it is for a thread."""
        seen, checksum = self._seen, 0
        with suppress(OSError), self._board.path.open("rb") as file:
            for start in range(0, seen.size, _CHUNK):
                checksum = crc32(file.read(min(_CHUNK, seen.size - start)), checksum)
        if checksum == seen.checksum:
            self._checked = seen
        return checksum == seen.checksum

    def write_unwritten(self) -> None:
        """Append the scores that visits could not. It may wait for a lock, so use a thread."""
        with suppress(StorageError):
            while self.unwritten:
                self._board.add(self.unwritten[0])
                del self.unwritten[0]

    def near(self, table: Table) -> Scores:
        """The tables that `Scores.table_for` chooses from."""
        layout, tables = table.layout, self.scores.tables
        alike = [it for it in tables if layout in it.variant] if layout else [table]
        scores = Scores(one_per_name=True)
        scores.tables = {it: tables[it] for it in alike if it in tables}
        scores.tables_elsewhere = len(tables) - len(scores.tables)
        return scores

    def daily_tops(self, day: str) -> tuple[tuple[ScoreEntry, ...], ...]:
        """That day's table for each difficulty that has one."""
        tops = (self.scores.top(Table("daily", day, difficulty)) for difficulty in DIFFICULTIES)
        return tuple(tuple(top) for top in tops if top)

    def daily_runs(self, day: str, player: str) -> list[ScoreEntry]:
        return [it for it in self._daily_runs if it.player == player and is_daily_run(it, day)]

    def places_of(self, player: str) -> dict[Table, TablePlace]:
        """A mark's place in each table but the dailies that are no longer recent.

        Those ahead of them are `rankings.rows(table)[: place.number - 1]`.
        """
        return dict(self.rankings.places_of(player))

    def season_of(self, player: str) -> SeasonRecord:
        """A mark's standing in this season, and the seasons that it has won."""
        standings = self.seasons.standings(this_month())
        champions = self.seasons.champions(before=this_month())
        own = next((it for it in standings if it.player == player), None)
        titles = tuple(month for month, champion in champions if champion.player == player)
        return SeasonRecord(own, len(standings), titles)

    def _count(self, entry: ScoreEntry) -> None:
        if self.scores.has_room_for(entry.table):
            self.scores.count(entry)
            self.rankings.count(entry)
            self.seasons.note(entry.table)
        if is_daily_run(entry, entry.table.variant):
            self._daily_runs.append(entry)
