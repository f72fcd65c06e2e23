"""How many ticks the picture runs ahead of the game."""

from termbreak.breakout.measures import TICKS_PER_SECOND, ticks

SHORTEST_TRIP = 0.025  # seconds; a shorter one is not felt, and is not worth a forecast
# A full machine delays replies itself, and forecasts for that would only make it fuller.
SHORTEST_TRIP_IN_A_CROWD = 0.09
MOST = ticks(0.25)
SLACK = 0.75  # of a tick, by which the round trip may wander before the lead follows
TICKS_BETWEEN_CHANGES = 6


class Lead:
    """It follows the round trip one tick at a time, so that the picture never jumps or shakes."""

    def __init__(self) -> None:
        self.ticks = 0
        self._wait = 0

    def follow(self, round_trip: float | None, crowded: bool = False) -> int:
        """Call once a tick. Returns the lead."""
        shortest = SHORTEST_TRIP_IN_A_CROWD if crowded else SHORTEST_TRIP
        far = round_trip is not None and round_trip >= shortest
        wanted = min(round_trip * TICKS_PER_SECOND, MOST) if round_trip and far else 0
        if self._wait:
            self._wait -= 1
        elif abs(wanted - self.ticks) > SLACK:
            self.ticks += 1 if wanted > self.ticks else -1
            self._wait = TICKS_BETWEEN_CHANGES
        return self.ticks
