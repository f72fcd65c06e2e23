"""The messages about challenges, reactions and runs sent to race."""

from typing import NamedTuple

from termbreak.storage.arcade.opt_outs import OptOuts
from termbreak.storage.scores.tables import Table

CHALLENGE_SECONDS = 45  # for an answer
REACTIONS = {"nice": "Nice shot!", "wow": "Wow!", "ouch": "Ouch, so close!", "GG": "Good game!"}


class React(NamedTuple):
    """A reaction, for the rival or else for the player who is being watched."""

    number: int  # an index into REACTIONS


class Decline:
    """The player will not take the challenge that stands."""


class Challenged(NamedTuple):
    """Someone waits in a room for this player. Without a name, nobody does any longer."""

    name: str = ""
    room: str = ""


class NoMatch(NamedTuple):
    """A challenge to a person has come to nothing."""

    challenge_number: int
    why: str


class AskOwnPlaces:
    """A request for the visitor's `OwnPlaces`."""


class OwnPlace(NamedTuple):
    """Where the visitor stands in one table."""

    table: Table
    number: int
    ahead: dict[str, str]  # the name of each mark above; empty if they are too many


class OwnPlaces(NamedTuple):
    """The visitor's marks, and their places, the latest gained first."""

    marks: tuple[str, ...]
    places: list[OwnPlace]


class AskRecipient(NamedTuple):
    """A request to send someone a run. The answer is a `Recipient`, or why not."""

    name: str


class Recipient(NamedTuple):
    """A player who takes runs to race."""

    player: str  # their mark
    name: str


class RunSent(NamedTuple):
    """A run now waits for this player, who is told if they are here."""

    name: str


SocialQuestion = AskOwnPlaces | AskRecipient
SocialToServer = React | Decline | OptOuts | RunSent | SocialQuestion
SocialToVisit = Challenged | NoMatch | OptOuts


def room_for(one: str, other: str) -> str:
    """That of two people. It is the same whoever asks, and nobody can type it."""
    return " ".join(sorted([one.lower(), other.lower()]))
