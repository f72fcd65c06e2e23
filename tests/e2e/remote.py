"""A terminal at the far end of a slow or long link whose buffers never fill."""

import os
import select
import time
from collections import deque

from tests.e2e.harness import Terminal

PACKET = 16  # bytes


class Remote(Terminal):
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
        return not (self.pump(0) or self._down or self._up)

    def pump(self, timeout=0.02):
        due = [queue[0][0] - time.monotonic() for queue in (self._down, self._up) if queue]
        if select.select([self.master], [], [], max(min([timeout, *due]), 0))[0]:
            self._carry(os.read(self.master, 1 << 16))
        now, shown = time.monotonic(), b""
        while self._down and self._down[0][0] <= now:
            _, packet, write = self._down.popleft()
            shown += packet
            if write:
                self.deliveries.append((write[0], now, write[1]))
        self.display(shown)
        while self._up and self._up[0][0] <= now:
            os.write(self.master, self._up.popleft()[1])
        return shown

    def _carry(self, data):
        now = time.monotonic()
        for start in range(0, len(data), PACKET):
            packet = data[start : start + PACKET]
            self._free = max(self._free, now) + len(packet) / self.rate
            write = (now, len(data)) if start + PACKET >= len(data) else None
            self._down.append((self._free + self.round_trip / 2, packet, write))

    def _reply(self, text):
        self.send(text)
