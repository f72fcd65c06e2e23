"""Measures a program from outside, as its terminal sees it. Linux only."""

import random
import re
import select
import time
from pathlib import Path
from typing import NamedTuple

from termbreak.terminal.link.pacing import PROBE
from tests.e2e.harness import mouse

# The shell waits for Enter, so that the clock starts with the program and not with the harness.
ON_ENTER = ["sh", "-c", 'echo go; read _; exec "$@"', "sh"]
QUADRANTS = set("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")


class Usage(NamedTuple):
    """What a program did in a span of time: screen updates, bytes sent and CPU seconds."""

    seconds: float
    updates: int
    sent: int
    cpu: float

    @classmethod
    def total(cls, parts):
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def updates_a_second(self):
        return self.updates / self.seconds

    @property
    def bytes_a_second(self):
        return self.sent / self.seconds

    @property
    def percent(self):
        return 100 * self.cpu / self.seconds


def cpu_seconds(pid):
    return time.clock_gettime(~pid << 3 | 2)  # what clock_getcpuclockid gives


def megabytes(pid, field="VmRSS"):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6


def start(terminal, text="Score"):
    """Seconds until that text of the first frame has arrived."""
    terminal.wait_for("go")
    began = time.perf_counter()
    terminal.send("\n")
    while text.encode() not in terminal.output.replace(PROBE, b""):
        assert terminal.process.poll() is None, terminal.text
        arrived = _next_output(terminal)
        terminal.pump(0)
    return arrived - began


def watch(terminal, seconds, act=None, until=None, every=0.1):
    """Call `act` every so many seconds, and count the reads after which the screen differs."""
    screen, pid = terminal.screen, terminal.process.pid
    rows = {y: dict(screen.buffer[y]) for y in range(screen.lines)}
    began, cpu, sent, updates, acted = time.monotonic(), cpu_seconds(pid), 0, 0, 0.0
    while (now := time.monotonic()) < began + seconds:
        if now > acted + every:
            acted = now
            if until and until():
                break
            if act:
                act(terminal)
        screen.dirty.clear()
        sent += len(terminal.pump())
        touched = {y: dict(screen.buffer[y]) for y in screen.dirty}
        updates += any(looks(row) != looks(rows[y]) for y, row in touched.items())
        rows |= touched
    return Usage(time.monotonic() - began, updates, sent, cpu_seconds(pid) - cpu)


def serve(terminal):
    """Only when asked to: any key makes the peer take an extra step."""
    if "Space serve" in (text := terminal.text) or "Press SPACE" in text:
        terminal.send(" ")


def follow_ball(terminal):
    """Steer with the mouse to the lowest ball, and serve."""
    for y in reversed(range(3, terminal.screen.lines)):
        for x, cell in terminal.screen.buffer[y].items():
            bright = cell.fg in ("ffffff", "ff8700") and cell.bg < "3"  # on the dark ground
            if cell.data in ("O", "@") or (cell.data in QUADRANTS and bright):
                terminal.send(mouse(x + random.randint(-2, 2), y))
                serve(terminal)
                return


def key_delays(terminal, paddle_line, presses, stop=""):
    """Seconds from each steering key to the change in the paddle's row."""
    delays = []
    for press in range(presses):
        terminal.send(stop)
        watch(terminal, 0.03)
        while watch(terminal, random.uniform(0.1, 0.12)).updates:
            pass
        time.sleep(random.uniform(0, 1 / 60))  # anywhere within a frame
        before = looks(terminal.screen.buffer[paddle_line])
        began = time.perf_counter()
        terminal.send("a" if press % 2 else "d")
        while looks(terminal.screen.buffer[paddle_line]) == before:
            assert time.perf_counter() < began + 5, terminal.text
            arrived = _next_output(terminal)
            terminal.pump(0)
        delays.append(arrived - began)
    return delays


def looks(row):
    """The ink of a space does not show."""
    return {
        x: cell.bg if cell.data == " " and not cell.reverse else cell for x, cell in row.items()
    }


def _next_output(terminal):
    """The time at which there is something to read, before any is spent on showing it."""
    select.select([terminal.master], [], [], 0.1)
    return time.perf_counter()
