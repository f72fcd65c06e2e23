"""What a visit and its server tell each other about ratings, the list of people, and cards."""

from typing import NamedTuple

from termbreak.storage.scores.rankings import TablePlace
from termbreak.storage.scores.season import SeasonRecord


class Rivalry(NamedTuple):
    """How two accounts stand, as one of them sees it."""

    rating: int
    rival_rating: int
    wins: int  # against this rival
    losses: int


class Rated(NamedTuple):
    """How the two stand now that their match has been counted."""

    challenge_number: int
    change: int  # of the rating
    rivalry: Rivalry


class AskPeople:
    """A request for a `Roster`."""


class AskCard(NamedTuple):
    """A request for a `Card`. The answer is None if no account has that name."""

    name: str


class Roster(NamedTuple):
    """Every account, in the forms that cost the server least to send."""

    accounts: bytes  # a list of them, in MessagePack
    ratings: dict[str, int]  # by mark
    latest: list[str]  # marks, with that of the latest score last


class Card(NamedTuple):
    """What the server knows of one account that anyone may see."""

    name: str
    player: str  # the mark
    folder: str  # its name in players/
    rating: int | None  # none before a rated match
    wins: int
    losses: int
    rivalry: Rivalry | None  # as the viewer sees it; none on their own card, or for a guest
    season: SeasonRecord
    places: list[TablePlace]  # the best in each mode and pack on the board
