"""Seasons: a month of daily runs on Medium, scored by place. They follow from the rankings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from termbreak.storage.scores.rankings import Rankings
from termbreak.storage.scores.tables import GUEST, ScoreEntry, Table

DIFFICULTY = "medium"
BEST_DAYS = 20
FIRST_POINTS = (100, 90, 85, 80)  # after these, each place gives one fewer
LEAST_POINTS = 10


class Standing(NamedTuple):
    """One player's season."""

    place: int  # equal points share one
    name: str
    points: int
    days: int  # played, whether they count or not
    wins: int  # days in first place
    player: str  # the mark; or the name, for lines that have none


def month_of(day: str) -> str:
    """As `2027-01`, which names a season."""
    return day[:7]


def month_name(month: str) -> str:
    """As `January 2027`."""
    return f"{date.fromisoformat(f'{month}-01'):%B %Y}"


def points_for(place: int) -> int:
    if place <= len(FIRST_POINTS):
        return FIRST_POINTS[place - 1]
    return max(FIRST_POINTS[-1] - (place - len(FIRST_POINTS)), LEAST_POINTS)


def standings_of(days: Sequence[Sequence[ScoreEntry]]) -> list[Standing]:
    """From each day's ranking, the earliest first. A player has the name of their latest row."""
    marks = {row.name: row.player for rows in days for row in rows if row.player}
    earned: defaultdict[str, list[int]] = defaultdict(list)
    names: dict[str, str] = {}
    for rows in days:
        members = [row for row in rows if not row.name.startswith(GUEST)]
        for place, row in zip(_places(row.score for row in members), members, strict=True):
            player = row.player or marks.get(row.name, row.name)
            earned[player].append(points_for(place))
            names[player] = row.name
    totals = {player: sum(sorted(each)[-BEST_DAYS:]) for player, each in earned.items()}
    order = sorted(totals, key=lambda player: (-totals[player], names[player].lower()))
    return [
        Standing(place, names[it], totals[it], len(earned[it]), earned[it].count(points_for(1)), it)
        for place, it in zip(_places(map(totals.__getitem__, order)), order, strict=True)
    ]


def _places(figures: Iterable[int]) -> Iterator[int]:
    """Of falling figures. Equals share the better place: 1, 2, 2, 4."""
    place, last = 0, None
    for number, figure in enumerate(figures, 1):
        if figure != last:
            place, last = number, figure
        yield place


class Seasons:
    """The seasons of some rankings. A month is worked out again only after it has changed."""

    def __init__(self, rankings: Rankings) -> None:
        self._rankings = rankings
        self._tables: defaultdict[str, set[Table]] = defaultdict(set)  # by month
        self._champions: dict[str, list[Standing]] = {}
        self._latest: tuple[str, list[Standing]] = "", []

    def note(self, table: Table) -> None:
        """That table's ranking may have changed."""
        if table.difficulty == DIFFICULTY and table.day and not table.scoring:
            month = month_of(table.day)
            self._tables[month].add(table)
            self._champions.pop(month, None)
            if self._latest[0] == month:
                self._latest = "", []

    def standings(self, month: str) -> list[Standing]:
        if self._latest[0] != month:
            self._latest = month, self._worked_out(month)
        return self._latest[1]

    def champions(self, before: str) -> list[tuple[str, Standing]]:
        """Of the months before that one, each with its month, the latest first."""
        months = sorted((month for month in self._tables if month < before), reverse=True)
        for month in months:
            if month not in self._champions:
                self._champions[month] = [it for it in self._worked_out(month) if it.place == 1]
        return [(month, champion) for month in months for champion in self._champions[month]]

    def _worked_out(self, month: str) -> list[Standing]:
        return standings_of([self._rankings.rows(it) for it in sorted(self._tables.get(month, ()))])


class SeasonRecord(NamedTuple):
    """What a player's card says of the seasons."""

    standing: Standing | None  # in this one
    players: int  # in this one
    titles: tuple[str, ...]  # the months that they won, the latest first
