"""All that a visit and its server tell each other. Both ends are this program, so it is pickled."""

import pickle
import struct
from typing import NamedTuple

from termbreak.session.activity import Activity
from termbreak.session.arcade.board_messages import BoardQuestion
from termbreak.session.arcade.card_messages import AskCard, AskPeople, Rated, Rivalry
from termbreak.session.arcade.shelf_messages import AskAuthors, AskShelf
from termbreak.session.arcade.social_messages import SocialToServer, SocialToVisit
from termbreak.storage.arcade.opt_outs import OptOuts
from termbreak.storage.scores.tables import ScoreEntry, Table

LENGTH = struct.Struct("!I")  # goes ahead of each message
FORFEIT_SECONDS = 10  # of a dead link, in a match


class Person(NamedTuple):
    """A visitor, as others see them."""

    name: str
    activity: Activity = Activity()
    wins: int = 0
    losses: int = 0
    opt_outs: OptOuts = OptOuts()  # only in the lobby


class LiveFrames(NamedTuple):
    """A moment of someone's game. The server passes it on unread."""

    name: str
    pickled: bytes


class Steps(NamedTuple):
    """A few ticks of one side of a match: each packed command, and how many messages it heard."""

    challenge_number: int  # as in `AskMatch`, of whoever is at the visit's end of the line
    ticks: list[tuple[int, int]]
    connected: bool = True  # whether the player is receiving frames


# From a visit.


class InputSeen:
    """The player has used a key or the mouse."""


class FramesMissed(NamedTuple):
    """How a moving picture fared in the last second."""

    share: float  # of the frames that were due


class Watch(NamedTuple):
    """A request for a player's frames."""

    name: str  # none to stop


class AskMatch(NamedTuple):
    """A request to be paired for a match."""

    challenge_number: (
        int  # a new number each time, so that late news of an earlier one can be told apart
    )
    room: str
    invited: str = ""  # the name of someone to be told


class Finished(NamedTuple):
    """The player's side of a match has been played to its end."""

    won: bool


class Withdraw:
    """The player has stopped waiting for a match, or has left one."""


class UnwrittenScore(NamedTuple):
    """A score that the visit could not write, for the server to try again."""

    entry: ScoreEntry
    why: str


class Failed(NamedTuple):
    """Why a command has failed, for the client's standard error."""

    why: str


class AskScores(NamedTuple):
    """A request for the tables that one game could enter."""

    near: Table


class AskDailyRuns(NamedTuple):
    """A request for one player's daily runs of a day."""

    day: str
    player: str


class AskName(NamedTuple):
    """A request to be called by this name. The answer says why not, or is empty."""

    name: str


# From the server.


class Lobby(NamedTuple):
    """What every visitor is told about the arcade."""

    people: tuple[Person, ...]  # the best to watch come first
    daily: tuple[tuple[ScoreEntry, ...], ...]  # today's table for each difficulty that has one
    challengers: int  # who wait for a match against anyone
    disk_full: bool
    welcome: str = ""  # from the host
    ticks_a_frame: int = 1

    def named(self, name: str) -> Person | None:
        return next((it for it in self.people if it.name.lower() == name.lower()), None)


class WatcherCount(NamedTuple):
    """How many are watching this visit."""

    watchers: int


class IdleWarning(NamedTuple):
    """A warning that the visit ends unless the player uses a key or the mouse."""

    seconds_left: int  # 0 takes the warning back


class QuietLine(NamedTuple):
    """One line for the visitor, shown for a few seconds at the foot of any screen."""

    text: str


class Paired(NamedTuple):
    """A rival has been found."""

    challenge_number: int
    seed: int
    seat: int
    rival: Person
    rivalry: Rivalry | None = None  # if the match is rated


class MatchEnded(NamedTuple):
    """The match is over for the server, and no more steps will come."""

    challenge_number: int
    won: bool


class Answer(NamedTuple):
    """The reply to a question, whose docstring says what it is."""

    value: object


ToServer = (
    Activity
    | LiveFrames
    | Steps
    | InputSeen
    | FramesMissed
    | Watch
    | AskMatch
    | Finished
    | Withdraw
    | UnwrittenScore
    | Failed
    | AskScores
    | BoardQuestion
    | AskDailyRuns
    | AskName
    | AskPeople
    | AskCard
    | AskShelf
    | AskAuthors
    | SocialToServer
)
# A `Person` is the visitor.
ToVisit = (
    Lobby
    | Person
    | WatcherCount
    | IdleWarning
    | QuietLine
    | LiveFrames
    | Paired
    | Steps
    | MatchEnded
    | SocialToVisit
    | Rated
    | Answer
)


def packed(message: ToServer | ToVisit) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data
