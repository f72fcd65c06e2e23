"""A board as High Scores shows it: its tables, each of which is fetched when it is turned to."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.storage.scores.rankings import TablePlace
from termbreak.storage.scores.tables import ScoreEntry, Table
from termbreak.storage.scores.top_tens import Scores


class Page(NamedTuple):
    """One table's top ten, and where its reader stands."""

    top: list[ScoreEntry]
    players: int = 0  # who have a place in it; none are counted in one's own score file
    own: TablePlace | None = None


class Pages(NamedTuple):
    """The tables of a board, for one reader."""

    tables: list[Table]
    latest: Table | None  # as in `Scores.latest_for`
    page: Callable[[Table], Page]
    problem: str = ""  # the first with the file
    more_problems: int = 0

    @classmethod
    def of(cls, scores: Scores, owner: str) -> "Pages":
        """With top tens only."""
        return cls(
            [*scores.tables],
            scores.latest_for(owner),
            lambda table: Page(scores.top(table)),
            next(iter(scores.problems), ""),
            len(scores.problems[1:]) + scores.more_problems,
        )
