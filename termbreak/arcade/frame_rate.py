"""Decides whether the visits draw every tick, or every other because the cores cannot keep up."""

from collections.abc import Sequence
from math import inf
from statistics import median

from termbreak.arcade.cores import CoreTimes

LOOK_SECONDS = 1
LEAST_CROWD = 5  # of moving pictures; fewer are not what keeps the cores busy
MOST_MISSED = 0.12  # of the middle visit's frames
LARGE_CROWD, BUSY_IDLE = 32, 0.1  # so many overload cores that are idle for less than this share
OVERLOAD_SECONDS = 2  # so that a hiccup changes nothing
# Of the cores' time at half rate. The full rate was measured to take 1.4 times as much.
LEAST_IDLE = 0.36
CALM_SECONDS, LONGEST_CALM_SECONDS = 5, 600  # before the full rate is tried again
PROVEN_SECONDS = 60  # after which a try has succeeded
THINNED = 0.75  # of the crowd that was too large


class FrameRate:
    """One rate for all. Missed frames or busy cores halve it, and idle cores bring it back."""

    def __init__(self) -> None:
        self.ticks_a_frame = 1
        self._times: CoreTimes | None = None
        self._steady_at = 0.0  # when there was last no reason to change
        self._restored_at = -inf
        self._calm_seconds = CALM_SECONDS
        self._too_many = 0

    def look(self, now: float, missed: Sequence[float], times: CoreTimes | None) -> None:
        """`missed` has, for each visit whose picture moves, the share of its frames just missed."""
        before, self._times = self._times, times
        crowd = len(missed)
        overloaded = crowd >= LEAST_CROWD and median(missed) > MOST_MISSED
        # Visits can keep their frames at the server's cost, so the cores judge a large crowd.
        overloaded |= crowd >= LARGE_CROWD and not _has_room(before, times, BUSY_IDLE)
        if self.ticks_a_frame == 1:
            if not overloaded:
                self._steady_at = now
            elif now >= self._steady_at + OVERLOAD_SECONDS:
                self._halve(now, crowd)
            return
        if overloaded or (crowd >= LEAST_CROWD and not _has_room(before, times, LEAST_IDLE)):
            self._steady_at = now
        thinned = crowd <= THINNED * self._too_many
        if now >= self._steady_at + (CALM_SECONDS if thinned else self._calm_seconds):
            self.ticks_a_frame, self._steady_at, self._restored_at = 1, now, now

    def _halve(self, now: float, crowd: int) -> None:
        """Each try that fails delays the next, since cores can look idle, as under a quota."""
        failed = now < self._restored_at + PROVEN_SECONDS
        longer = min(4 * self._calm_seconds, LONGEST_CALM_SECONDS)
        self._calm_seconds = longer if failed else CALM_SECONDS
        self.ticks_a_frame, self._steady_at, self._too_many = 2, now, crowd


def _has_room(before: CoreTimes | None, after: CoreTimes | None, share: float) -> bool:
    """Where the system does not say, only a try can tell."""
    if not (before and after):
        return True
    return after.idle - before.idle >= share * (after.total - before.total)
