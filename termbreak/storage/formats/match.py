"""What only a match has, as a replay holds it."""

from typing import Annotated

from msgspec import Meta, Struct

from termbreak.breakout.pieces import Outcome
from termbreak.breakout.versus.messages import Attack, Ending, Message
from termbreak.storage.formats.checks import Count, Frames, Points, Text
from termbreak.storage.formats.convert import convert

Few = Annotated[int, Meta(ge=0, le=9)]


class StoredRival(Struct):
    """The other side of a match, whose chunks follow those of the first."""

    name: Text
    seat: Annotated[int, Meta(ge=0, le=1)]
    frames: Frames
    score: Points


class StoredMatchStatus(Struct, array_like=True):
    """The stored form of a `MatchStatus`."""

    wins: Few
    losses: Few
    next_row: Count
    incoming: Annotated[tuple[Count, ...], Meta(max_length=99)]
    outcome: Outcome


class StoredAttack(Struct, array_like=True, tag="attack"):
    """The stored form of an `Attack`."""

    round: Few
    rows: Annotated[int, Meta(ge=1, le=999)]


class StoredEnding(Struct, array_like=True, tag="ending"):
    """The stored form of an `Ending`."""

    round: Few
    lasted: Frames
    fell: bool
    score: Points


StoredMessage = StoredAttack | StoredEnding


def stored_message(message: Message) -> StoredMessage:
    if isinstance(message, Attack):
        return convert(message, StoredAttack)
    return convert(message, StoredEnding)


def live_message(stored: StoredMessage) -> Message:
    return convert(stored, Attack) if isinstance(stored, StoredAttack) else convert(stored, Ending)
