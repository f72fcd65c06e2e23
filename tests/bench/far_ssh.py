"""Lets go of a key over real ssh, through a proxy that delays: `python -m tests.bench.far_ssh`."""

import random
import socket
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count, groupby
from queue import SimpleQueue
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.lag import JITTER, ROUND_TRIPS
from tests.bench.tables import heading, row
from tests.bench.watch import watch
from tests.e2e.arcade import Arcade

TRIES = 20
PADDLE_LINE, MIDDLE = 21, 40  # at 80×24


def carry(source, sink, delay, jitter):
    """Pass on all that comes, late and in order, until either end closes."""
    queue = SimpleQueue()

    def read():
        with suppress(OSError):
            while data := source.recv(1 << 16):
                queue.put((time.monotonic() + delay + random.uniform(-jitter, jitter) / 2, data))
        queue.put((0, b""))

    def write():
        with suppress(OSError), sink:
            while (item := queue.get())[1]:
                time.sleep(max(item[0] - time.monotonic(), 0))
                sink.sendall(item[1])

    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for work in (read, write):
        threading.Thread(target=work, daemon=True).start()


@contextmanager
def proxy(port, round_trip):
    """Yields a free port on loopback, which leads to `port` there."""
    jitter = JITTER if round_trip else 0

    def accept():
        with suppress(OSError):
            while True:
                client, server = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                carry(client, server, round_trip / 2, jitter)
                carry(server, client, round_trip / 2, jitter)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]


def paddle_column(terminal):
    """The middle of the longest run of paddle on its line."""
    cells = terminal.screen.buffer[PADDLE_LINE]
    runs = [[*run] for drawn, run in groupby(range(5, 75), lambda x: cells[x].data == "=") if drawn]
    longest = max(runs, key=len)
    return (longest[0] + longest[-1]) / 2


def let_go(terminal):
    """Run the paddle across the field. Returns how far it ends from where it was let go."""
    way, letter = (1, "C") if paddle_column(terminal) < MIDDLE else (-1, "D")
    goal, began = MIDDLE + way * random.uniform(10, 14), time.monotonic()
    terminal.send(f"\x1b[1;1:1{letter}")
    while way * (goal - (seen := paddle_column(terminal))) > 0 and time.monotonic() < began + 2:
        terminal.pump(0.002)
    terminal.send(f"\x1b[1;1:3{letter}")
    watch(terminal, 0.6)
    return way * (paddle_column(terminal) - seen)


def tries(arcade, names):
    """Each visit has time for a few, before its lives run out."""
    gaps = []
    while len(gaps) < TRIES:
        with arcade.visit(
            f"bot{next(names)}", "classic", "easy", "--ascii", kitty=True
        ) as terminal:
            terminal.wait_for("Ready")
            watch(terminal, 2)
            let_go(terminal)  # from the middle, which is too short a way
            gaps += [let_go(terminal) for _ in range(10)]
            assert "Game over" not in terminal.text
    return gaps


def main():
    heading("Round trip", "Columns past where it was let go: median", "least", "most")
    with TemporaryDirectory() as folder, Arcade(folder) as arcade:
        server_port, names = arcade.port, count()
        for round_trip in (0, *ROUND_TRIPS):
            with proxy(server_port, round_trip) as arcade.port:
                gaps = tries(arcade, names)
            row(f"{1000 * round_trip:.0f} ms", median(gaps), min(gaps), max(gaps))


if __name__ == "__main__":
    main()
