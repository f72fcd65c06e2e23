"""How many ticks the picture runs ahead of the game."""

from termbreak.breakout.measures import TICKS_PER_SECOND, ticks

SHORTEST_TRIP = 0.025  # seconds; a shorter one is not felt, and is not worth a forecast
MOST = ticks(0.25)
SLACK = 0.75  # of a tick, by which the round trip may wander before the lead follows
TICKS_BETWEEN_CHANGES = 6


class Lead:
    """It follows the round trip one tick at a time, so that the picture never jumps or shakes."""

    def __init__(self) -> None:
        self.ticks = 0
        self._wait = 0

    def follow(self, round_trip: float | None) -> int:
        """Call once a tick. Returns the lead."""
        far = round_trip is not None and round_trip >= SHORTEST_TRIP
        wanted = min(round_trip * TICKS_PER_SECOND, MOST) if round_trip and far else 0
        if self._wait:
            self._wait -= 1
        elif abs(wanted - self.ticks) > SLACK:
            self.ticks += 1 if wanted > self.ticks else -1
            self._wait = TICKS_BETWEEN_CHANGES
        return self.ticks
