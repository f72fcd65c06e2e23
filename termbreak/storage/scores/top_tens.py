"""The ten best games of each table."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection
from itertools import islice

from termbreak.storage.scores.tables import MOST_GUESTS, TOP, ScoreEntry, Table

MOST_TABLES = 50_000
_MOST_OWNERS = 20_000  # whose latest table is remembered


def table_among(tables: Collection[Table], own: Table) -> Table:
    """Where a game is ranked. A pack with no table yet joins one for the same bricks."""
    if own in tables or not (layout := own.layout):
        return own
    alike = [table for table in tables if layout in table.variant]
    same = [it for it in alike if (it.layout, it.first_level) == (layout, own.first_level)]
    # Prefer a table of the same difficulty and scoring, then one of the same pack name.
    same.sort(key=lambda it: (it._replace(variant=own.variant) != own, it.variant != own.variant))
    return own._replace(variant=same[0].variant) if same else own


class Scores:
    """The top tens. Other lines are not kept, so a long file takes no more memory."""

    def __init__(self, one_per_name: bool = False) -> None:
        """Where a name is one person's, `one_per_name` keeps only the best line of each."""
        self._one_per_name = one_per_name
        self.tables: dict[Table, list[ScoreEntry]] = {}
        self.latest: dict[str, Table] = {}  # each owner's last table; the most recent is last
        self.tables_elsewhere = 0  # how many of the file's tables are not in `tables`
        self.plays: Counter[str] = Counter()  # the games on each pack, by its hash
        self.problems: list[str] = []
        self.more_problems = 0

    def top(self, table: Table) -> list[ScoreEntry]:
        return self.tables.get(table, [])

    def high_score(self, table: Table) -> int:
        return max((entry.score for entry in self.top(table)), default=0)

    def table_for(self, own: Table) -> Table:
        return table_among(self.tables, own)

    def latest_for(self, owner: str) -> Table | None:
        """The table of their last game, or else of anyone's that was not on a pack."""
        others = (it for it in reversed(self.latest.values()) if not it.pack)
        return self.latest.get(owner) or next(others, None) or next(iter(self.tables), None)

    def in_order(self) -> list[Table]:
        return sorted(self.tables, key=Table.order)

    def has_room_for(self, table: Table) -> bool:
        return table in self.tables or len(self.tables) + self.tables_elsewhere < MOST_TABLES

    def count(self, entry: ScoreEntry) -> int | None:
        """Rank an entry, and return its place in the top ten. Of equals the earlier leads."""
        table, owner = entry.table, entry.owner
        if layout := table.layout:
            self.plays[layout] += 1
        self.latest.pop(owner, None)
        self.latest[owner] = table
        if len(self.latest) > _MOST_OWNERS:
            self.latest = dict(islice(self.latest.items(), _MOST_OWNERS // 2, None))
        top = self.tables.setdefault(table, [])
        rank = entry.rank()
        if len(top) == TOP and rank >= top[-1].rank():
            return None
        if rival := self._must_beat(entry, top):
            if rank >= rival.rank():
                return None
            top.remove(rival)
        ahead = bisect_right(top, rank, key=ScoreEntry.rank)
        top.insert(ahead, entry)
        del top[TOP:]
        return ahead + 1

    def _must_beat(self, entry: ScoreEntry, top: list[ScoreEntry]) -> ScoreEntry | None:
        """The row that the entry can only replace: its player's own, or the last guest's."""
        if own := next((it for it in top if self._same_player(it, entry)), None):
            return own
        guests = [it for it in top if it.by_guest] if entry.by_guest else []
        return guests[-1] if len(guests) >= MOST_GUESTS else None

    def _same_player(self, one: ScoreEntry, other: ScoreEntry) -> bool:
        if one.player and other.player:
            return one.player == other.player
        return self._one_per_name and one.name == other.name
