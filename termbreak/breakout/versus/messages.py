"""The messages between the two sides of a match. They arrive in order, but may be late."""

from typing import NamedTuple

WINS_NEEDED = 2  # rounds


class Attack(NamedTuple):
    """Rows sent to the other side."""

    round: int
    rows: int


class Ending(NamedTuple):
    """How a side's round ended. It is sent when the side falls or has outlasted the other."""

    round: int
    lasted: int  # ticks of the round, by the sender's own clock
    fell: bool
    score: int  # of the round

    def merit(self) -> tuple[bool, int, int]:
        """A sort key: the greater of two endings wins the round."""
        return not self.fell, self.lasted, self.score


Message = Attack | Ending
