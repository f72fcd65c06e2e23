"""Paces frames to the link, by the terminal's replies to cursor-position probes.

sshd and TCP buffer megabytes, so a write never says that the link is full. A reply does say that
all before its probe is on the screen, and the position in it says which probe that was.
"""

from collections import deque
from enum import Enum, auto
from operator import itemgetter

from termbreak.terminal.input.messages import Position
from termbreak.terminal.link.estimate import BEHIND, LEAN_RATE, LinkEstimate, Probe
from termbreak.terminal.output.painter import Chunk

PROBE = b"\x1b[6n"
PROBE_SECONDS = 0.1  # between probes, on the clock or in the time that their bytes take
# A terminal this near is on the same machine or next to it. It is seldom cut off, and each of its
# replies costs the program as much as a frame, so it is asked less often.
NEAR, NEAR_PROBE_SECONDS = 0.005, 0.3
SHORT = 0.02  # a round trip that is not felt
TRIPS_REMEMBERED = 15  # so that a few slow replies move nothing, and a new route takes a second
FIRST_REPLY_SECONDS = 1.0  # a terminal silent for this long is not asked again
RETIME_SECONDS = 2.0  # the longest that frames wait for a drained link to be timed afresh
TIMINGS = 2  # of an empty link, of which the shorter counts
TOO_LONG_TO_TIME_AGAIN = 0.6  # seconds; no frame goes meanwhile
STALLED = 0.2  # seconds of queue at which nothing more is sent until it drains

# Seconds of silence past the time that a reply was due.
JITTER = 0.02
NUDGE_AFTER = 0.12
FROZEN_AFTER = 0.25
GIVE_UP_AFTER = 10.0
FROZEN_NUDGE_SECONDS = 1.0  # the least between nudges once it is frozen
_BYTES = itemgetter(0)  # of a chunk


class LinkState(Enum):
    """Whether frames are paced, held back or sent unpaced."""

    UNHEARD = auto()  # no reply yet, so frames go unpaced
    PACED = auto()
    RETIMING = auto()  # frames wait until the link is empty and has been timed
    FROZEN = auto()  # a reply is overdue, so frames and the game wait
    GIVEN_UP = auto()  # keys come but replies do not, so frames go unpaced


class Link:
    """Adds probes to frames, and decides from the replies when the next frame may go."""

    def __init__(self, now: float) -> None:
        self._estimate = LinkEstimate()
        self._opened = now
        self._probes: deque[Probe] = deque()  # those not answered yet
        self._total = self._probed_total = self._answered_total = 0  # bytes
        self._probed_at = self._heard_at = now
        self._retime_by = now
        self._timings: list[float] = []  # of the empty link
        self._empty_at = now  # when the link will have carried all that was sent
        self._trips: deque[float] = deque(maxlen=TRIPS_REMEMBERED)
        self._middle_trip = 0.0
        self._enter(LinkState.UNHEARD)

    @property
    def round_trip(self) -> float | None:
        """The median of the latest round trips; None while nothing answers.

        On a short link it is the shortest, since there the rest is the terminal's time to draw.
        """
        if not self._answers:
            return None
        shortest = self._estimate.round_trip
        return shortest if shortest < SHORT else max(self._middle_trip, shortest)

    @property
    def rate(self) -> float:
        """The bytes a second that the link has been seen to carry; 0 while nothing answers."""
        return self._estimate.rate if self._answers else 0.0

    def stalled(self, now: float) -> bool:
        """Whether a reply is overdue, so that keys may be held up too."""
        due = self._due()
        return due is not None and now > due + JITTER

    def frame(self, chunks: list[Chunk], now: float, bare: bool = False) -> bytes:
        """The chunks as one write, with probes where they are due. `bare` forces one."""
        data = b"".join(map(_BYTES, chunks))
        if not self._answers and now > self._opened + FIRST_REPLY_SECONDS:
            return data
        rate = self._estimate.rate
        spacing = rate * PROBE_SECONDS
        probe_is_due = bare or now >= self._probed_at + self._probe_seconds
        if probe_is_due or self._total + len(data) - self._probed_total >= spacing:
            data = self._with_probes(chunks, now, spacing, probe_is_due, bare)
        else:
            self._total += len(data)
        self._empty_at = max(self._empty_at, now) + len(data) / rate
        return data

    def answered(self, position: Position, now: float) -> None:
        if not self._probes:
            return
        probe = self._take_probe(position)
        estimate, took = self._estimate, now - probe.sent
        in_flight = min(max(self._empty_at - now, 0) * estimate.rate, self._total - probe.total)
        if self.state in (LinkState.FROZEN, LinkState.GIVEN_UP):
            state = self._start_retiming(now)
            self._go_on_retiming(probe, now)
        elif self.state is LinkState.RETIMING and probe.alone:
            state = self._time_empty_link(took)
        elif self.state is LinkState.RETIMING:
            state = self._go_on_retiming(probe, now)
        else:
            if self.state is LinkState.UNHEARD:
                # This reply waited to be read while the first frame was built, so it reads long.
                # A slow link would keep the error as a queue, but its first frame has it retimed.
                estimate.set_round_trip(took)
            else:
                self._note_trip(took)
            fits = estimate.learn(probe, now, sure=probe.position == position)
            state = LinkState.PACED if fits else self._start_retiming(now)
        self._heard_at, self._answered_total = now, probe.total
        self._empty_at = now + in_flight / estimate.rate
        self._enter(state)

    def ready_at(self, now: float) -> float | None:
        """When the next frame may go; None if that depends on a reply."""
        if not self._answers:
            return now
        if not self.settled and (self.state is not LinkState.PACED or self._queued(now) > STALLED):
            return None
        if self._empty_at <= now:
            return now
        self._estimate.throttled = True
        return self._empty_at

    def behind(self, now: float) -> bool:
        return self.state is LinkState.FROZEN or self._queued(now) > BEHIND

    def nudge_at(self) -> float | None:
        """When to send a bare probe: to time an empty link, or in case a reply was lost."""
        due = self._due()
        if due is None:
            return self._heard_at if self.state is LinkState.RETIMING else None
        if self.state is LinkState.FROZEN:  # ever more seldom, so that a dead link piles up little
            return self._probed_at + max(FROZEN_NUDGE_SECONDS, (self._probed_at - due) / 2)
        return max(due, self._probed_at + self._estimate.usual_trip) + NUDGE_AFTER

    def judge_silence(self, now: float, player_heard: bool) -> None:
        due = self._due()
        if due is None or now <= due + FROZEN_AFTER:
            return
        stopped_answering = player_heard and now > due + GIVE_UP_AFTER
        self._enter(LinkState.GIVEN_UP if stopped_answering else LinkState.FROZEN)

    def patience(self, now: float) -> float:
        """How long one more reply is worth waiting for."""
        if not self._answers:
            return self._opened + FIRST_REPLY_SECONDS - now
        return self._estimate.usual_trip + 2 * FROZEN_AFTER

    def _enter(self, state: LinkState) -> None:
        """Change state, and work out the values that are read at every frame."""
        self.state = state
        self._answers = state not in (LinkState.UNHEARD, LinkState.GIVEN_UP)
        self.lean = self._answers and self._estimate.rate < LEAN_RATE
        near = self._answers and not self.lean and self._estimate.round_trip < NEAR
        self._probe_seconds = NEAR_PROBE_SECONDS if near else PROBE_SECONDS
        # Whether there is no reply to watch for.
        self.settled = not self._answers or (state is LinkState.PACED and not self._probes)

    def _note_trip(self, took: float) -> None:
        self._trips.append(took)
        self._middle_trip = sorted(self._trips)[(len(self._trips) - 1) // 2]

    def _with_probes(
        self, chunks: list[Chunk], now: float, spacing: float, at_end: bool, bare: bool
    ) -> bytes:
        """Join the chunks with probes between, so that a slow link does not look frozen."""
        start, parts = self._total, []
        alone = bare and start == self._answered_total
        for number, (data, x, y) in enumerate(chunks, 1):
            parts.append(data)
            self._total += len(data)
            if self._total - self._probed_total >= spacing or (at_end and number == len(chunks)):
                parts.append(PROBE)
                self._total += len(PROBE)
                self._probed_total, self._probed_at = self._total, now
                burst = self._total - start
                self._probes.append(Probe((x, y), now, self._total, burst, bare, alone))
        self._enter(self.state)
        return b"".join(parts)

    def _take_probe(self, position: Position) -> Probe:
        """Remove the probe that was answered, and any before it. With no match, the oldest."""
        positions = [probe.position for probe in self._probes]
        lost = positions.index(position) if position in positions else 0
        for _ in range(lost):
            self._probes.popleft()
        return self._probes.popleft()

    def _start_retiming(self, now: float) -> LinkState:
        """The link may have become slower or longer, so it is drained and timed afresh."""
        self._estimate.forget_rate()
        self._retime_by, self._timings = now + RETIME_SECONDS, []
        return LinkState.RETIMING

    def _time_empty_link(self, took: float) -> LinkState:
        """Record a timing. The shortest counts, since one that is too long would hide a queue."""
        self._timings.append(took)
        self._estimate.set_round_trip(min(self._timings))
        enough = len(self._timings) == TIMINGS or took > TOO_LONG_TO_TIME_AGAIN
        return LinkState.PACED if enough else LinkState.RETIMING

    def _go_on_retiming(self, probe: Probe, now: float) -> LinkState:
        estimate = self._estimate
        # Expect replies as late as this one, or nudges would keep the link from ever being empty.
        estimate.usual_trip = max(estimate.usual_trip, min(now - probe.sent, RETIME_SECONDS))
        if not probe.bare:  # a frame is still draining, which may take any time
            self._retime_by = now + RETIME_SECONDS
        return LinkState.RETIMING if now < self._retime_by else LinkState.PACED

    def _due(self) -> float | None:
        """When the next reply should come, if one is awaited."""
        if not (self._answers and self._probes):
            return None
        return max(self._probes[0].sent + self._estimate.usual_trip, self._heard_at)

    def _queued(self, now: float) -> float:
        if not (self._answers and self._probes):
            return 0.0
        return now - self._probes[0].sent - self._estimate.round_trip
