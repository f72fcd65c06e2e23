"""Many terminals at once, for little processor time: each knows only its cursor and the ball.

What they are sent is kept, and shown on a real emulated screen afterwards.
"""

import os
import re
import select
import time

import pyte

from tests.bench.watch import QUADRANTS, looks
from tests.e2e.harness import mouse

_TOKEN = re.compile(r"\x1b\[([^@-~]*)([@-~])|\x1b\(?.|([\r\n\b])|([^\x00-\x1f]+)")
_UNFINISHED = re.compile(rb"(\x1b(\[[^@-~]*|\()?|[\xe0-\xef][\x80-\xbf]?|[\xc2-\xdf])\Z")
_FOREIGN = re.compile(rb"\x1b\[[?<>=][\d;]*[umqc]")
_BALL_INKS = ("38;5;231", "38;5;208")
STEER_SECONDS = 0.1


class Visitor:
    """One of the crowd. It takes over the reading of a `Terminal`."""

    def __init__(self, terminal, steers):
        self.terminal = terminal
        self.reads = []  # when, and what
        self.text = ""  # of the screen at the end, once the updates have been counted
        self._steers = steers
        self._x = self._y = 0
        self._ink = ""
        self._ball = None
        self._sway = 3  # columns
        self._rest = b""
        self._steered_at = 0.0

    def read(self, now):
        data = os.read(self.terminal.master, 65536)
        self.reads.append((now, data))
        data = self._rest + data
        cut = found.start() if (found := _UNFINISHED.search(data, len(data) - 24)) else len(data)
        self._rest = data[cut:]
        for numbers, final, control, text in _TOKEN.findall(data[:cut].decode(errors="replace")):
            if text:
                if self._ink in _BALL_INKS and text[0] in QUADRANTS:
                    self._ball = self._x, self._y
                self._x += len(text)
            elif final:
                self._obey(numbers, final)
            elif control:
                self._x = {"\r": 0, "\b": self._x - 1}.get(control, self._x)
                self._y += control == "\n"
        if self._steers and self._ball and now > self._steered_at + STEER_SECONDS:
            self._steered_at = now
            # From side to side of the ball, since a frame in which nothing moves is not sent.
            (x, y), self._sway = self._ball, -self._sway
            self.terminal.send(mouse(x + self._sway, y, click=True))

    def updates_a_second(self, began, ended):
        """Reads after which the screen looks different."""
        screen = pyte.Screen(self.terminal.screen.columns, self.terminal.screen.lines)
        stream, shown, updates = pyte.ByteStream(screen), {}, 0
        for when, data in self.reads:
            screen.dirty.clear()
            stream.feed(_FOREIGN.sub(b"", data))
            touched = {y: looks(screen.buffer[y]) for y in screen.dirty}
            changed = any(row != shown.get(y) for y, row in touched.items())
            updates += changed and began <= when < ended
            shown |= touched
        self.text = "\n".join(screen.display)
        return updates / (ended - began)

    def _obey(self, numbers, final):
        if final == "m":
            if found := re.search(r"38;(5;\d+|2)", numbers):
                self._ink = found[0]
        elif final == "H":
            line, _, column = numbers.partition(";")
            self._x, self._y = int(column or 1) - 1, int(line or 1) - 1
        elif final in "ABCDGd":
            count = int(numbers or 1)
            self._x = {"C": self._x + count, "D": self._x - count, "G": count - 1}.get(
                final, self._x
            )
            self._y = {"B": self._y + count, "A": self._y - count, "d": count - 1}.get(
                final, self._y
            )
        elif final == "n":
            self.terminal.send(f"\x1b[{self._y + 1};{self._x + 1}R")


class Crowd:
    """Reads and steers all the terminals from one loop."""

    def __init__(self):
        self.visitors = {}
        self._inputs = select.epoll()

    def add(self, terminal, steers):
        self.visitors[terminal.master] = Visitor(terminal, steers)
        self._inputs.register(terminal.master, select.EPOLLIN)

    def run(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            for descriptor, _ in self._inputs.poll(left):
                self.visitors[descriptor].read(time.monotonic())
