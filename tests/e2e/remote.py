"""A terminal at the far end of a slow or long link whose buffers never fill."""

import os
import time
from collections import deque

from tests.e2e.harness import POLL, Terminal

PACKET = 16  # bytes
_END_OF_FRAME = None  # travels down the link in a packet's place


class Remote(Terminal):
    """A `Terminal` behind a simulated link of a given rate and round trip."""

    def __init__(self, *args, rate=1e8, round_trip=0.0, **options):
        self.rate, self.round_trip = rate, round_trip
        self.deliveries = []  # when each write was made, when its last byte was shown, its size
        self._down, self._up = deque(), deque()
        self._free = 0.0
        super().__init__(*args, **options)

    def send(self, keys):
        self._up.append((time.monotonic() + self.round_trip / 2, keys.encode()))

    def idle(self):
        """Whether nothing is on its way in either direction."""
        return not (self.pump(0) or self._down or self._up or self._frames.open)

    def pump(self, timeout=0.02):
        if self.master is None:
            return super().pump(timeout)
        due = [queue[0][0] - time.monotonic() for queue in (self._down, self._up) if queue]
        if self._frames.open:
            due.append(POLL)
        self._carry(self._frames.read(max(min([timeout, *due]), 0)))
        if self._frames.close():
            self._down.append((self._free + self.round_trip / 2, _END_OF_FRAME, None))
        now, shown, whole = time.monotonic(), b"", None
        while self._down and self._down[0][0] <= now:
            _, packet, write = self._down.popleft()
            if packet is _END_OF_FRAME:
                whole = len(shown)
            else:
                shown += packet
            if write:
                self.deliveries.append((write[0], now, write[1]))
        if whole is not None:
            self.display(shown[:whole])
        if rest := shown[whole or 0 :]:
            self.display(rest, whole=False)
        while self._up and self._up[0][0] <= now:
            os.write(self.master, self._up.popleft()[1])
        return shown

    def _between_frames(self):
        """A frame may be on its way for seconds, and a test may want to act meanwhile."""
        return True

    def _at_rest(self):
        return not self._down and super()._at_rest()

    def _carry(self, data):
        now = time.monotonic()
        for start in range(0, len(data), PACKET):
            packet = data[start : start + PACKET]
            self._free = max(self._free, now) + len(packet) / self.rate
            write = (now, len(data)) if start + PACKET >= len(data) else None
            self._down.append((self._free + self.round_trip / 2, packet, write))

    def _reply(self, text):
        if self.answers:
            self.send(text)
