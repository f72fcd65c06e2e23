"""All that one side of a match tells the other. Each is heard in order, however late."""

from typing import NamedTuple


class Attack(NamedTuple):
    round: int
    rows: int


class Ending(NamedTuple):
    """Each side sends one a round: when it falls, or once it has outlasted the other."""

    round: int
    lasted: int  # ticks of the round, by the sender's own clock
    fell: bool
    score: int  # of the round

    def merit(self) -> tuple[bool, int, int]:
        return not self.fell, self.lasted, self.score


Message = Attack | Ending
