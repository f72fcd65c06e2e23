"""The messages about challenges, reactions and runs sent to race."""

from typing import NamedTuple

from termbreak.storage.arcade.opt_outs import OptOuts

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


SocialToServer = React | Decline | OptOuts
SocialToVisit = Challenged | NoMatch | OptOuts


def room_for(one: str, other: str) -> str:
    """That of two people. It is the same whoever asks, and nobody can type it."""
    return " ".join(sorted([one.lower(), other.lower()]))
