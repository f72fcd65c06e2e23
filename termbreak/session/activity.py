"""What a player is doing, as others in an arcade are told."""

from enum import Enum
from typing import NamedTuple


class Doing(Enum):
    """A kind of activity. Its value is how it is shown, around the activity's subject."""

    CHOOSING = "Choosing a game"
    PLAYING = "{}"  # the game's title
    OWN_LEVEL = "Playing a level of their own"
    CHOOSING_HERO = "Quest: choosing a hero"
    QUEST = "Quest"
    EDITING = "In the editor"
    WATCHING = "Watching"
    WANTS_MATCH = "Wants a match"
    AWAITS_FRIEND = "Waits for a friend"
    WANTS_REMATCH = "Wants a rematch"
    AGAINST_BOT = "Versus"
    IN_MATCH = "Versus {}"  # the rival's name


class Standstill(Enum):
    """Why a game does not move."""

    PAUSED = "paused"
    ENDED = "ended"
    WAITING = "waiting"  # for a key
    FROZEN = "frozen"  # its link


class Activity(NamedTuple):
    """What one player is doing."""

    doing: Doing = Doing.CHOOSING
    subject: str = ""
    score: int | None = None
    watchable: bool = False
    standstill: Standstill | None = None

    @property
    def under_way(self) -> bool:
        """Whether there is a moving game to watch."""
        return self.watchable and not self.standstill

    @property
    def description(self) -> str:
        """A standstill comes first, so that a narrow list does not cut it off."""
        what = self.doing.value.format(self.subject)
        return f"{self.standstill.value} · {what}" if self.standstill else what
