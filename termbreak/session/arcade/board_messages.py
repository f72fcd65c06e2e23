"""A visit's questions about places and seasons. `arcade/board_answers.py` answers them."""

from typing import NamedTuple

from termbreak.storage.scores.season import Standing
from termbreak.storage.scores.tables import ScoreEntry, Table


class AskTables(NamedTuple):
    """A request for a `TableList`."""

    owner: str


class AskTops(NamedTuple):
    """A request for a list of the top tens of a few tables."""

    tables: list[Table]


class AskRows(NamedTuple):
    """A request for a list of every player's row in a table, as plain tuples."""

    table: Table


class AskPage(NamedTuple):
    """A request for a table's `Page`, as that player sees it."""

    table: Table
    player: str
    name: str


class AskPlace(NamedTuple):
    """A request for the `Place` that a game's player has once it is entered."""

    entry: ScoreEntry


class AskPlayed(NamedTuple):
    """A question whether the file has any game by that player."""

    player: str
    name: str


class AskSeason(NamedTuple):
    """A request for the present `Season`."""

    player: str
    most: int | None  # standings; None for all


BoardQuestion = AskTables | AskTops | AskRows | AskPage | AskPlace | AskPlayed | AskSeason


class TableList(NamedTuple):
    """Which tables the board has."""

    tables: list[tuple[str, ...]]  # plain tuples are several times as quick to pickle
    latest: Table | None  # as in `Scores.latest_for`


class Season(NamedTuple):
    """A season as one player sees it, with the names that the score file has."""

    month: str
    players: int
    standings: list[Standing]  # the best of them
    own: Standing | None
    ahead: Standing | None  # the nearest who has more points
    champions: list[tuple[str, Standing]]  # as in `Seasons.champions`
