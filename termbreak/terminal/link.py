"""Paces frames to the link, by the terminal's replies to cursor-position probes.

sshd and TCP buffer megabytes, so a write never says that the link is full. A reply does say that
all before its probe is on the screen, and the position in it says which probe that was.
"""

from collections import deque
from typing import NamedTuple

from termbreak.terminal.messages import Position
from termbreak.terminal.painter import Stroke

PROBE = b"\x1b[6n"
PROBE_SECONDS = 0.1  # between probes, on the clock or in the time that their bytes take
FIRST_REPLY_SECONDS = 1.0  # a terminal silent for this long is not asked again
RETIME_SECONDS = 2.0  # the longest that frames wait for the link to be timed afresh

# Bytes a second.
STARTING_RATE = 800.0  # until more is proved
LEAN_RATE = 4000.0  # below this, decoration is shed
LOWEST_RATE = 300.0

# Seconds past the round trip of an empty link.
LATE = 0.1  # a queue is building
STALLED = 0.2  # send no more until it drains
BEHIND = 0.5  # the player cannot see the game as it is

# Seconds of silence past the time that a reply was due.
NUDGE = 0.12
FROZEN = 0.25
GIVEN_UP = 10.0


class _Probe(NamedTuple):
    position: tuple[int, int]
    sent: float
    total: int  # bytes sent up to and with it
    burst: int  # those of them that went in the same write
    alone: bool  # it was bare, and all before it had been answered


class Link:
    def __init__(self, now: float) -> None:
        self.round_trip: float | None = None  # the best seen; None while nothing answers
        self.rate = STARTING_RATE
        self.frozen = False
        self._opened = now
        self._probes: deque[_Probe] = deque()
        self._total = self._probed_total = self._answered_total = 0
        self._probed_at = self._heard_at = self._retimed_at = now
        self._usual = 0.0  # the round trip of late
        self._late: list[tuple[float, int]] = []  # time and total of each late reply in a row
        self._sluggish: set[float] = set()  # when each write since the last prompt reply went
        self._backlog, self._backlog_at = 0.0, now  # bytes that the link is still carrying
        self._last_queued = 0.0
        self._retiming = self._throttled = False

    def frame(self, strokes: list[Stroke], now: float, bare: bool = False) -> bytes:
        """The strokes as one write, with probes where they are due. `bare` forces one."""
        if self.round_trip is None and now > self._opened + FIRST_REPLY_SECONDS:
            return b"".join([data for data, _, _ in strokes])
        start, parts = self._total, []
        probe = bare or now >= self._probed_at + PROBE_SECONDS
        # Probes within a large frame tell a slow link from a frozen one.
        spacing = self.rate * PROBE_SECONDS
        for stroke in strokes:
            parts.append(stroke[0])
            self._total += len(stroke[0])
            if self._total - self._probed_total >= spacing or (probe and stroke is strokes[-1]):
                parts.append(PROBE)
                self._probed_total = self._total = self._total + len(PROBE)
                self._probed_at = now
                burst, alone = self._total - start, start == self._answered_total and bare
                self._probes.append(_Probe(stroke[1:], now, self._total, burst, alone))
        self._backlog = self._carrying(now) + self._total - start
        self._backlog_at = now
        return b"".join(parts)

    def answered(self, position: Position, now: float) -> None:
        if not self._probes:
            return
        # Probes before the one that matches lost their replies. With no match, it is the oldest.
        positions = [probe.position for probe in self._probes]
        for _ in range(positions.index(position) if position in positions else 0):
            self._probes.popleft()
        probe = self._probes.popleft()
        thawed = self.frozen or (self.round_trip is None and probe.sent < now - GIVEN_UP)
        if thawed:
            self.frozen, self.round_trip = False, self.round_trip or self._usual
            self._retime(now)
        self._heard_at = now
        self._backlog = min(self._carrying(now), self._total - probe.total)
        self._backlog_at = now
        if not self._retiming:
            self._learn(probe, now, sure=probe.position == position)
        elif not thawed and probe.alone:
            self.round_trip = self._usual = now - probe.sent
            self._retiming = False
        else:  # be patient, or nudges would keep the link from ever being empty
            self._usual = max(self._usual, min(now - probe.sent, RETIME_SECONDS))
            self._retiming = now < self._retimed_at + RETIME_SECONDS
        self._answered_total = probe.total

    def ready_at(self, now: float) -> float | None:
        """When the next frame may go; None if that depends on a reply."""
        if self.round_trip is None:
            return now
        if self._retiming or self._queued(now) > STALLED:
            return None
        wait = self._carrying(now) / self.rate
        self._throttled = self._throttled or wait > 0
        return now + wait

    def lean(self) -> bool:
        return self.round_trip is not None and self.rate < LEAN_RATE

    def behind(self, now: float) -> bool:
        return self.frozen or self._queued(now) > BEHIND

    def nudge_at(self) -> float | None:
        """When to send a bare probe: to time an empty link, or in case a reply was lost."""
        if (due := self._due()) is None:
            return self._heard_at if self._retiming else None
        return max(due + NUDGE, self._probed_at + (1.0 if self.frozen else NUDGE + self._usual))

    def check(self, now: float) -> bool:
        """Judge the silence. True if the link is given up on, and no longer paced."""
        due = self._due()
        self.frozen = due is not None and now > due + FROZEN
        if due is None or now < due + GIVEN_UP:
            return False
        self.frozen, self._retiming, self.round_trip = False, False, None
        return True

    def patience(self, now: float) -> float:
        """How long one more reply is worth waiting for."""
        if self.round_trip is None:
            return self._opened + FIRST_REPLY_SECONDS - now
        return self._usual + 2 * FROZEN

    def _due(self) -> float | None:
        if self.round_trip is None or not self._probes:
            return None
        return max(self._probes[0].sent + self._usual, self._heard_at)

    def _queued(self, now: float) -> float:
        if self.round_trip is None or not self._probes:
            return 0.0
        return now - self._probes[0].sent - self.round_trip

    def _carrying(self, now: float) -> float:
        return max(self._backlog - (now - self._backlog_at) * self.rate, 0.0)

    def _retime(self, now: float) -> None:
        """The link may have become slower or longer, so it is drained and timed afresh."""
        self._retiming, self._retimed_at, self.rate = True, now, STARTING_RATE
        self._late, self._sluggish = [], set()

    def _learn(self, probe: _Probe, now: float, sure: bool) -> None:
        took = now - probe.sent
        if self.round_trip is None:
            self.round_trip = self._usual = took
        elif sure:  # a stray reply must not set a record
            self.round_trip = min(self.round_trip, took)
        delay = max(took - self.round_trip, 0.0)
        self._usual += (min(took, self.round_trip + LATE) - self._usual) / 8
        if probe.burst >= 48:  # the link carried at least this; the margin is for timing errors
            self.rate = max(self.rate, min(0.9 * probe.burst / (delay + 0.01), 1.5 * self.rate))
        queued = delay - probe.burst / self.rate
        least, self._last_queued = min(queued, self._last_queued), queued  # sees through jitter
        if queued > LATE:
            self._late = [late for late in self._late if late[0] > now - 2] + [(now, probe.total)]
            self._slow_down()
        else:
            self._late = []
            if self._throttled:  # feel for the rate at which a queue just fails to form
                self.rate *= 1.02 if least < LATE / 10 else 0.96
        self._throttled = False
        # Lateness that sending less does not cure is no queue: the route is longer now.
        self._sluggish = (
            self._sluggish | {probe.sent} if delay > LATE / 2 and self.lean() else set()
        )
        # The first round trip is timed while the first frame is being built, so it reads long, and
        # on a slow link that error would stand as a queue. A drain after any long wait cures it.
        if self.rate < LOWEST_RATE or len(self._sluggish) > 25 or delay > BEHIND:
            self._retime(now)

    def _slow_down(self) -> None:
        """Lateness that lasts is not jitter, and the replies then come at the link's pace."""
        (first, before), (last, after) = self._late[0], self._late[-1]
        if len(self._late) >= 4 and last - first >= 2 * PROBE_SECONDS:
            self.rate = min(self.rate, 0.8 * (after - before) / (last - first))
            self._late = []
