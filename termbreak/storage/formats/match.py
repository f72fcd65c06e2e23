"""What only a match has, as a replay holds it."""

from typing import Annotated

from msgspec import Meta, Struct

from termbreak.breakout.pieces import MatchStatus, Outcome
from termbreak.breakout.versus.messages import Attack, Ending, Message
from termbreak.storage.formats.checks import Count, Frames, Points, Text

Few = Annotated[int, Meta(ge=0, le=9)]


class StoredRival(Struct):
    """The other side, whose reels follow those of the first."""

    name: Text
    seat: Annotated[int, Meta(ge=0, le=1)]
    frames: Frames
    score: Points


class StoredStanding(Struct, array_like=True):
    wins: Few
    losses: Few
    next_row: Count
    incoming: Annotated[tuple[Count, ...], Meta(max_length=99)]
    outcome: Outcome

    @classmethod
    def of(cls, it: MatchStatus) -> "StoredStanding":
        return cls(it.wins, it.losses, it.next_row, it.incoming, it.outcome)

    def live(self) -> MatchStatus:
        return MatchStatus(
            wins=self.wins,
            losses=self.losses,
            next_row=self.next_row,
            incoming=self.incoming,
            outcome=self.outcome,
        )


class StoredAttack(Struct, array_like=True, tag="attack"):
    round: Few
    rows: Annotated[int, Meta(ge=1, le=999)]


class StoredEnding(Struct, array_like=True, tag="ending"):
    round: Few
    lasted: Frames
    fell: bool
    score: Points


StoredMessage = StoredAttack | StoredEnding


def stored_message(message: Message) -> StoredMessage:
    if isinstance(message, Attack):
        return StoredAttack(message.round, message.rows)
    return StoredEnding(message.round, message.lasted, message.fell, message.score)


def live_message(stored: StoredMessage) -> Message:
    if isinstance(stored, StoredAttack):
        return Attack(round=stored.round, rows=stored.rows)
    return Ending(round=stored.round, lasted=stored.lasted, fell=stored.fell, score=stored.score)
