"""Which table High Scores shows: first its mode, and then one of that mode's tables."""

from collections.abc import Iterable

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES, PACK
from termbreak.storage.scores.tables import DAILY, Table

LEAP = 30  # tables; of dailies, a month
_QUEST, _PACKS, _OTHER = "Quest", "Packs", "Other"


def group_of(table: Table) -> str:
    """The label of its mode's tab."""
    if table.mode == PACK.name:
        return _PACKS
    known = table.mode in (*MODES, _QUEST.lower()) and (table.mode != DAILY or table.day)
    return table.mode.capitalize() if known else _OTHER


class TableChoice:
    """A cursor over a board's tables. Dailies go back from today, one difficulty at a time."""

    def __init__(self, tables: Iterable[Table], first: Table, today: str) -> None:
        self._today = today
        labels = [*(mode.capitalize() for mode in MODES), _PACKS, _QUEST, _OTHER]
        self._by_group: dict[str, list[Table]] = {label: [] for label in labels}
        for table in sorted({first, *tables}, key=Table.order):
            self._by_group[group_of(table)].append(table)
        self.groups = [label for label in labels if self._by_group[label]]
        self.tables: list[Table] = []  # that the arrows go through
        self.index = 0
        self._go_to(first)

    @property
    def table(self) -> Table:
        return self.tables[self.index]

    @property
    def group(self) -> str:
        return group_of(self.table)

    @property
    def has_difficulties(self) -> bool:
        return self.table.difficulty in DIFFICULTIES

    def step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.tables)

    def leap(self, by: int) -> None:
        self.index = min(max(self.index + by * LEAP, 0), len(self.tables) - 1)

    def next_group(self) -> None:
        self.choose_group(self.groups[(self.groups.index(self.group) + 1) % len(self.groups)])

    def choose_group(self, label: str) -> None:
        """The difficulty stays, if that mode has it."""
        tables = self._by_group[label]
        table = next((it for it in tables if it.difficulty == self.table.difficulty), tables[0])
        self._go_to(Table(DAILY, self._today, table.difficulty) if table.day else table)

    def choose_difficulty(self, difficulty: str) -> None:
        if self.has_difficulties:
            self._go_to(self.table._replace(difficulty=difficulty))

    def _go_to(self, table: Table) -> None:
        """It need not have a score."""
        tables = {table, *self._by_group[group_of(table)]}
        if table.day:
            tables.add(Table(DAILY, self._today, table.difficulty))
            tables = {it for it in tables if it.difficulty == table.difficulty}
        self.tables = sorted(tables, key=Table.order, reverse=bool(table.day))
        self.index = self.tables.index(table)
