"""Estimates how long and how fast the link is, from the time that each probe takes."""

from typing import NamedTuple

# Bytes a second.
STARTING_RATE = 800.0  # until more is proved
LEAN_RATE = 4000.0  # below this, decoration is left out
LOWEST_RATE = 300.0  # an estimate below this is taken for a mistake

# Seconds past the round trip of an empty link.
_NO_QUEUE = 0.01
_SLUGGISH = 0.05
_LATE = 0.1  # a queue is building
BEHIND = 0.5  # the player cannot see the game as it is

_SMOOTHING = 1 / 8  # the weight of one reply in the usual round trip

# A burst that arrives shows a rate that the link has at least.
_TELLING_BURST = 48  # bytes
_TIMING_ERROR = 0.01  # seconds
_SHARE_BELIEVED = 0.9
_LARGEST_RISE = 1.5

# While the rate holds frames back, it is adjusted toward the most that forms no queue.
_CREEP_UP, _EASE_OFF = 1.02, 0.96

# Lateness that lasts is not jitter, and the replies then come at the link's own pace.
_LASTING_REPLIES, _LASTING_SECONDS = 4, 0.2
_LATE_REMEMBERED = 2.0  # seconds
_SHARE_WHILE_DRAINING = 0.8

# Lateness that sending less does not cure is no queue: the route is longer now.
_MOST_SLUGGISH_WRITES = 25


class Probe(NamedTuple):
    """A request for the cursor's position that has been sent."""

    position: tuple[int, int]
    sent: float
    total: int  # bytes sent up to and with it
    burst: int  # those of them that went in the same write
    bare: bool  # it went with no frame
    alone: bool  # it was bare, and all before it had been answered


class _Arrival(NamedTuple):
    """When a reply came, and how many bytes had then reached the terminal."""

    time: float
    total: int


class LinkEstimate:
    """The link's round trip in seconds, and its rate in bytes a second."""

    def __init__(self) -> None:
        self.round_trip = 0.0  # that of an empty link
        self.usual_trip = 0.0  # a recent average
        self.rate = STARTING_RATE
        self.throttled = False  # whether the rate has held a frame back since the last reply
        self._late: list[_Arrival] = []  # each late reply in a row
        self._sluggish: set[float] = set()  # when each write since the last prompt reply went
        self._last_queued = 0.0

    def set_round_trip(self, seconds: float) -> None:
        self.round_trip = self.usual_trip = seconds

    def forget_rate(self) -> None:
        self.rate, self._late, self._sluggish = STARTING_RATE, [], set()

    def learn(self, probe: Probe, now: float, sure: bool) -> bool:
        """Take in a reply, `sure` if it is this probe's. False if the estimates no longer fit."""
        took = now - probe.sent
        if sure:  # a stray reply must not set a record
            self.round_trip = min(self.round_trip, took)
        self.usual_trip += (min(took, self.round_trip + _LATE) - self.usual_trip) * _SMOOTHING
        delay = max(took - self.round_trip, 0.0)
        self._credit_burst(probe.burst, delay)
        self._follow_queue(delay - probe.burst / self.rate, _Arrival(now, probe.total))
        if delay > _SLUGGISH and self.rate < LEAN_RATE:
            self._sluggish.add(probe.sent)
        else:
            self._sluggish.clear()
        route_is_longer = len(self._sluggish) > _MOST_SLUGGISH_WRITES
        return self.rate >= LOWEST_RATE and not route_is_longer and delay <= BEHIND

    def _credit_burst(self, burst: int, delay: float) -> None:
        if burst >= _TELLING_BURST:
            shown = _SHARE_BELIEVED * burst / (delay + _TIMING_ERROR)
            self.rate = max(self.rate, min(shown, _LARGEST_RISE * self.rate))

    def _follow_queue(self, queued: float, arrival: _Arrival) -> None:
        """`queued` is how long the probe's write waited behind earlier ones."""
        standing = min(queued, self._last_queued)  # the lesser of two, to ignore jitter
        self._last_queued = queued
        if queued > _LATE:
            self._slow_down(arrival)
        else:
            self._late = []
            if self.throttled:
                self.rate *= _CREEP_UP if standing < _NO_QUEUE else _EASE_OFF
        self.throttled = False

    def _slow_down(self, arrival: _Arrival) -> None:
        recent = [late for late in self._late if late.time > arrival.time - _LATE_REMEMBERED]
        self._late = [*recent, arrival]
        first = self._late[0]
        seconds = arrival.time - first.time
        if len(self._late) >= _LASTING_REPLIES and seconds >= _LASTING_SECONDS:
            pace = (arrival.total - first.total) / seconds
            self.rate = min(self.rate, _SHARE_WHILE_DRAINING * pace)
            self._late = []
