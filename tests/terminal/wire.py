"""The real console, loop and game on a simulated link and clock."""

import heapq
import random
from contextlib import nullcontext, suppress
from itertools import count

import pyte

from termbreak import loop
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import new_game
from termbreak.display.events import Interruption
from termbreak.display.style import Style, rgb
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.view import FieldView
from termbreak.screens.screen import Screen
from termbreak.terminal import blessed_console
from termbreak.terminal.input.reader import InputReader


class Wire:
    """A port whose buffers never fill. `spoil(now, reply)` may alter or lose a reply."""

    escapes, releases, clogged = True, False, False

    def __init__(self, rate=1e7, round_trip=0.002, jitter=0.0, spoil=lambda now, reply: reply):
        self.rate, self.round_trip, self.jitter, self.spoil = rate, round_trip, jitter, spoil
        self.now = 0.0
        self.changes = {}  # the attributes to set at each time
        self.outage = (0, 0)
        self.writes = []  # when each was sent and shown, and its size
        self.until = 0.0
        self._free = self._shown = 0.0
        self._replies, self._order = [], count()
        self._random = random.Random(1)
        self._screen = pyte.Screen(80, 24)
        self._screen.write_process_input = self._reply
        self._stream = pyte.ByteStream(self._screen)
        self._reader = InputReader({})

    def in_foreground(self):
        return True

    def taken(self):
        return nullcontext()

    def report_mouse(self, wanted):
        pass

    def make_room(self):
        pass

    def note_link(self, slow):
        pass

    def type_at(self, moment, text):
        heapq.heappush(self._replies, (moment, next(self._order), text.encode()))

    def send(self, data):
        for part in data.replace(b"\x1b[6n", b"\x1b[6n\0").split(b"\0"):
            self._free = max(self._free, self.now) + len(part) / self.rate
            if self.outage[0] <= self._free < self.outage[1]:
                self._free = self.outage[1]
            arrival = self._free + self.round_trip / 2 + self._random.uniform(0, self.jitter)
            self._shown = max(self._shown, arrival)
            self._display(part.replace(b"\x1b[<u", b""))
        self.writes.append((self.now, self._shown, len(data)))

    def receive(self, timeout):
        if self.until and self.now >= self.until:
            self.until = 0.0
            raise SystemExit
        limit = self.now + (1.0 if timeout is None else min(timeout, 1.0))
        self.now = max(self.now + 1e-5, min([limit, *(reply[0] for reply in self._replies[:1])]))
        for moment in [moment for moment in self.changes if moment <= self.now]:
            vars(self).update(self.changes.pop(moment))
        data = b""
        while self._replies and self._replies[0][0] <= self.now:
            data += heapq.heappop(self._replies)[2]
        return self._reader.feed(data, self.now)

    def lag(self, since, share=0.98):
        """The seconds within which this share of the frames were shown."""
        lags = sorted(shown - sent for sent, shown, _ in self.writes if sent >= since)
        return lags[round((len(lags) - 1) * share)]

    def _display(self, data):
        self._stream.feed(data)

    def _reply(self, text):
        if text := self.spoil(self.now, text):
            self.type_at(self._shown + self.round_trip / 2, text)


class Rally(Screen):
    """The autopilot plays Hard, and the times of all that happens are noted."""

    real_time = moving = True

    def __init__(self, wire):
        self._wire = wire
        self._game, self._pilot, self._view = (
            new_game("hard", 1, "classic"),
            Autopilot(1),
            FieldView(),
        )
        self._camera = Camera(self._game)
        self._frame = self._camera.shoot()
        self.ticks, self.frames, self.lean_frames, self.interruptions = [], [], [], []

    def handle(self, event):
        if isinstance(event, Interruption):
            self.interruptions.append(event.cause)

    def tick(self):
        self.ticks.append(self._wire.now)
        _, events = self._pilot.play(self._game)
        self._frame = self._camera.shoot(events)
        self._view.particles.watch(self._frame)

    def draw(self, canvas):
        self.frames.append(self._wire.now)
        if not canvas.look.effects:
            self.lean_frames.append(self._wire.now)
        self._view.draw(canvas, self._frame, Caption("Rally"))


class Sweep(Screen):
    """A paddle is swept to and fro under a colourful wall, faster than a slow link can show."""

    real_time = moving = True

    def __init__(self, wire):
        self._wire = wire

    def handle(self, event):
        pass

    def tick(self):
        pass

    def draw(self, canvas):
        for y in range(12):
            for x in range(0, 80, 5):
                canvas.text(x, y, "====", Style(rgb(0x10305 * (x + y))))
        left = round(abs(self._wire.now % 1 - 0.5) * 130)
        canvas.text(left, 20, "▀" * 12, Style(rgb(0xFF8700)))


def play_over(wire, seconds, monkeypatch, screen=Rally):
    monkeypatch.setattr(blessed_console, "Port", lambda *_: wire)
    monkeypatch.setattr(blessed_console.BlessedConsole, "now", lambda _: wire.now)
    monkeypatch.setattr(blessed_console.BlessedConsole, "size", lambda _: (80, 24))
    rally, wire.until = screen(wire), seconds
    with suppress(SystemExit), blessed_console.BlessedConsole().opened() as console:
        loop.run(console, loop.Stack([rally], lambda: Look(pixels=console.graphics)))
    return rally


def per_second(times, start, end):
    return sum(start <= time < end for time in times) / (end - start)
