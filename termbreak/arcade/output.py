"""Keeps a stopped terminal, a full pipe or a closed one from holding up the arcade."""

import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from queue import SimpleQueue
from threading import Thread

from termbreak.arcade.log import log

MOST_WAITING = 10_000  # lines of the log; further ones are dropped, and counted
LAST_LINES_SECONDS = 2  # that the log has to take them at the end
_LONGEST_LINE = 4096  # bytes
_OUT, _ERROR = 1, 2
_END = b"\0\n"  # the pipe itself does not end while a child still has it


class LogRelay:
    """Two threads between a pipe and the real log. The first always reads; the second may wait."""

    def __init__(self, pipe: int, destination: int) -> None:
        self._waiting: SimpleQueue[bytes] = SimpleQueue()
        self._dropped = 0  # counted by the first thread alone
        self._writer = Thread(target=self._write, args=[destination], daemon=True)
        self._writer.start()
        Thread(target=self._read, args=[pipe], daemon=True).start()

    def wait(self, seconds: float) -> None:
        """Until all before the end mark is written."""
        self._writer.join(seconds)

    def _read(self, pipe: int) -> None:
        with open(pipe, "rb") as stream:
            while (line := stream.readline(_LONGEST_LINE)) and not line.endswith(_END):
                if self._waiting.qsize() < MOST_WAITING:
                    self._waiting.put(line)
                else:
                    self._dropped += 1
        self._waiting.put(_END)

    def _write(self, destination: int) -> None:
        failed = reported = 0
        while (line := self._waiting.get()) != _END:
            if not _write_all(destination, line):
                failed += 1
            elif self._waiting.empty() and (lost := self._dropped + failed - reported):
                reported += lost
                log("problem", f"{lost:,} lines were lost while the log could not be written")


@contextmanager
def relayed_log() -> Iterator[None]:
    """Standard error becomes a pipe that is always read, for this process and all that it starts.

    So it also covers what Python and the libraries print there.
    """
    _open_standard_streams()
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # `stty tostop` would stop a background job
    destination, (outlet, inlet) = os.dup(_ERROR), os.pipe()
    os.dup2(inlet, _ERROR)
    os.close(inlet)
    relay = LogRelay(outlet, destination)
    try:
        with (
            open(_ERROR, "w", buffering=1, errors="backslashreplace", closefd=False) as stream,
            redirect_stderr(stream),
        ):
            yield
    finally:
        os.write(_ERROR, _END)
        relay.wait(LAST_LINES_SECONDS)
        os.dup2(destination, _ERROR)


def announce(text: str) -> None:
    """Print on standard output, without waiting for it."""
    data = f"{text}\n".encode(sys.getfilesystemencoding(), "replace")
    Thread(target=_write_all, args=[_OUT, data], daemon=True).start()


def _open_standard_streams() -> None:
    """The number of a closed one would go to the next socket, which would then get the log."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _ERROR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def _write_all(descriptor: int, data: bytes) -> bool:
    while data:
        try:
            data = data[os.write(descriptor, data) :]
        except BlockingIOError:  # whoever shares it has made it non-blocking
            select.select([], [descriptor], [])
        except OSError:
            return False
    return True
