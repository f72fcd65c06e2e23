"""What one side did in a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from termbreak.breakout.events import GameEvent, LifeLost, MatchMessage, RowsBlocked
from termbreak.breakout.game import Game
from termbreak.breakout.versus.messages import Attack


@dataclass
class MatchFigures:
    """One side's counts, over all the rounds."""

    rows_sent: int = 0
    rows_blocked: int = 0
    best_chain: int = 0
    misses: int = 0

    def count(self, side: Game, events: Sequence[GameEvent]) -> None:
        """Add a tick's events."""
        for event in events:
            self.best_chain = max(self.best_chain, side.best_chain)
            match event:
                case MatchMessage(Attack(rows=rows), sent=True):
                    self.rows_sent += rows
                case RowsBlocked(rows):
                    self.rows_blocked += rows
                case LifeLost():
                    self.misses += 1
