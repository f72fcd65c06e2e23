"""Every player's best game in each table, and so everyone's place."""

import marshal
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from termbreak.storage.scores.tables import MOST_GUESTS, ScoreEntry, Table


class TablePlace(NamedTuple):
    """Where one player stands in a table."""

    number: int  # from 1
    of: int
    best: ScoreEntry
    ahead: ScoreEntry | None  # the row just above
    listed: bool = True  # false for a guest who would stand there, but for the limit on guests


class Ranking:
    """One table with a row for each player, best first. Its first ten are an arcade's top ten."""

    def __init__(self, entries: Iterable[ScoreEntry] = ()) -> None:
        self.rows: list[ScoreEntry] = []
        self._by_owner: dict[str, ScoreEntry] = {}
        self._by_name: dict[str, ScoreEntry] = {}
        self._guests: list[ScoreEntry] = []
        for entry in entries:
            self.count(entry)

    def count(self, entry: ScoreEntry) -> None:
        """Of equals the earlier leads."""
        if rival := self._must_beat(entry):
            if entry.rank() >= rival.rank():
                return
            self._remove(rival)
        self.rows.insert(bisect_right(self.rows, entry.rank(), key=ScoreEntry.rank), entry)
        self._by_owner[entry.owner] = self._by_name[entry.name] = entry
        if entry.by_guest:
            self._guests = sorted([*self._guests, entry], key=ScoreEntry.rank)

    def place_of(self, player: str, name: str = "") -> TablePlace | None:
        """`player` is a mark. The name finds a line that has none."""
        own = self._row_of(player, name)
        return self._place(self._index(own), len(self.rows), own) if own else None

    def place_with(self, entry: ScoreEntry) -> TablePlace | None:
        """Its player's place once it is counted. A game without points changes nothing."""
        own = self._row_of(entry.player, entry.name)
        if entry.score <= 0 or (own and own.rank() <= entry.rank()):
            return self.place_of(entry.player, entry.name)
        rival = self._must_beat(entry)
        replaces = bool(rival and entry.rank() < rival.rank())
        index = bisect_right(self.rows, entry.rank(), key=ScoreEntry.rank)
        place = self._place(index, len(self.rows) + (not replaces), entry)
        return place._replace(listed=replaces or not rival)

    def _place(self, index: int, of: int, best: ScoreEntry) -> TablePlace:
        return TablePlace(index + 1, of, best, self.rows[index - 1] if index else None)

    def _row_of(self, player: str, name: str) -> ScoreEntry | None:
        if player and (marked := self._by_owner.get(player)):
            return marked
        named = self._by_name.get(name)
        return named if named and not (player and named.player) else None

    def _must_beat(self, entry: ScoreEntry) -> ScoreEntry | None:
        """The row that the entry can only replace: its player's own, or the last guest's."""
        if own := self._row_of(entry.player, entry.name):
            return own
        return self._guests[-1] if len(self._guests) >= MOST_GUESTS and entry.by_guest else None

    def _index(self, row: ScoreEntry) -> int:
        return self.rows.index(row, bisect_left(self.rows, row.rank(), key=ScoreEntry.rank))

    def _remove(self, row: ScoreEntry) -> None:
        del self.rows[self._index(row)]
        self._by_owner.pop(row.owner, None)
        if self._by_name.get(row.name) is row:
            del self._by_name[row.name]
        self._guests = [guest for guest in self._guests if guest is not row]


class Rankings:
    """The ranking of every table. Old dailies are most of them, and are kept compressed."""

    def __init__(self) -> None:
        self.owners: set[str] = set()  # of every game that was counted
        self._open: dict[Table, Ranking] = {}
        self._compressed: dict[Table, bytes] = {}

    def of(self, table: Table) -> Ranking:
        """To read; `count` changes it."""
        if ranking := self._open.get(table):
            return ranking
        return Ranking(self.rows(table))

    def rows(self, table: Table) -> list[ScoreEntry]:
        if data := self._compressed.get(table):
            return [*map(ScoreEntry._make, marshal.loads(zlib.decompress(data)))]
        return self._open[table].rows if table in self._open else []

    def count(self, entry: ScoreEntry) -> None:
        self.owners.add(entry.owner)
        table = entry.table
        ranking = self._open[table] = self.of(table)
        self._compressed.pop(table, None)
        ranking.count(entry)

    def compress_dailies_before(self, day: str) -> None:
        for table in [it for it in self._open if it.day and it.day < day]:
            rows = [*map(tuple, self._open.pop(table).rows)]
            self._compressed[table] = zlib.compress(marshal.dumps(rows), 1)

    def places_of(self, player: str) -> Iterator[tuple[Table, TablePlace]]:
        """In every table where that mark has a row, but for the compressed dailies."""
        for table, ranking in self._open.items():
            if place := ranking.place_of(player):
                yield table, place
