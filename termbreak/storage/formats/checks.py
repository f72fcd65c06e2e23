"""The bounds that the formats share."""

from typing import Annotated

from msgspec import Meta

from termbreak.breakout.measures import ticks
from termbreak.display.text import TEXT_LIMIT

MOST_FRAMES = ticks(24 * 3600)
_ONE_FIELD = r"^[^\s,;\x00-\x1f\x7f-\x9f]+\Z"  # of the score file

Text = Annotated[str, Meta(max_length=TEXT_LIMIT)]
Word = Annotated[str, Meta(min_length=1, max_length=100, pattern=_ONE_FIELD)]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Points = Annotated[int, Meta(ge=-(10**15), le=10**15)]
Frames = Annotated[int, Meta(ge=0, le=MOST_FRAMES)]


class Newer(Exception):
    """The file may be sound, but it is from a later release."""

    def __str__(self) -> str:
        return "made by a newer termbreak; upgrade to open it"


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
