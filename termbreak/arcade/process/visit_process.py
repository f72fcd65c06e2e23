"""The server's hold on one visit's process: its pseudo-terminal and its line. Nothing blocks."""

import asyncio
import fcntl
import os
import pickle
import signal
import socket
import struct
import termios
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Protocol

from termbreak.arcade.process.forks import Fork
from termbreak.arcade.visit.setup import VisitSetup
from termbreak.session.arcade.messages import LENGTH, ToServer

GRACE_SECONDS = 8  # to save and give the terminal back, before it is killed
_READ_SIZE = 65_536


class VisitListener(Protocol):
    def show(self, output: bytes) -> None: ...

    def hear(self, message: ToServer) -> None: ...

    def visit_ended(self, status: int) -> None: ...


class BufferedWriter:
    """Writes to a descriptor, and keeps what does not fit yet."""

    def __init__(self, descriptor: int) -> None:
        os.set_blocking(descriptor, False)
        self.backlog = bytearray()
        self.descriptor: int | None = descriptor
        self._loop = asyncio.get_running_loop()

    def write(self, data: bytes) -> None:
        if self.descriptor is not None:
            waiting = bool(self.backlog)
            self.backlog += data
            if not waiting:
                self._flush(self.descriptor)
                if self.backlog:
                    self._loop.add_writer(self.descriptor, self._go_on, self.descriptor)

    def close(self) -> None:
        if self.descriptor is not None:
            self._loop.remove_reader(self.descriptor)
            self._loop.remove_writer(self.descriptor)
            os.close(self.descriptor)
            self.descriptor = None

    def _go_on(self, descriptor: int) -> None:
        self._flush(descriptor)
        if not self.backlog:
            self._loop.remove_writer(descriptor)

    def _flush(self, descriptor: int) -> None:
        try:
            del self.backlog[: os.write(descriptor, self.backlog)]
        except BlockingIOError:
            pass
        except OSError:  # the process has ended
            self.backlog.clear()


class VisitProcess:
    def __init__(
        self, visit_setup: VisitSetup, size: tuple[int, int] | None, listener: VisitListener
    ) -> None:
        """Without a `size` the client has no terminal. Raises OSError if there is no room."""
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._heard = bytearray()
        self._running = True  # until its end of the line is closed
        self._status: int | None = None
        self._deadline: asyncio.TimerHandle | None = None
        with ExitStack() as undo, ExitStack() as far_ends:
            master, slave = os.openpty()
            far_ends.callback(os.close, slave)
            self.terminal = BufferedWriter(master)
            undo.callback(self.terminal.close)
            if size:
                self.resize(*size)
            else:
                tty.setraw(slave)
            near_line, far_line = socket.socketpair()
            far_ends.enter_context(far_line)
            self.line = BufferedWriter(near_line.detach())
            undo.callback(self.line.close)
            self._process = Fork(partial(_visit, visit_setup), [slave, far_line.fileno()])
            undo.pop_all()
        self._process.status.add_done_callback(self._note_status)
        self._watch(self.line, self._read_line)
        self.hold_output(False)

    def resize(self, columns: int, lines: int) -> None:
        if self.terminal.descriptor is not None:
            size = struct.pack("4H", lines, columns, 0, 0)
            fcntl.ioctl(self.terminal.descriptor, termios.TIOCSWINSZ, size)

    def hold_output(self, held: bool) -> None:
        """The terminal then fills, and the game waits as it does for any frozen link."""
        if not held:
            self._watch(self.terminal, self._read_terminal)
        elif self.terminal.descriptor is not None:
            self._loop.remove_reader(self.terminal.descriptor)

    def end(self, hung_up: bool) -> None:
        """Either way the game is saved."""
        if hung_up:
            self.terminal.close()
        elif not self._deadline:
            self._signal(signal.SIGTERM)
        if not self._deadline:
            self._deadline = self._loop.call_later(GRACE_SECONDS, self._signal, signal.SIGKILL)

    def _signal(self, number: int) -> None:
        if self._running:
            self._process.send_signal(number)

    def _watch(self, outlet: BufferedWriter, read: Callable[[], object]) -> None:
        if outlet.descriptor is not None:
            self._loop.add_reader(outlet.descriptor, read)

    def _read(self, outlet: BufferedWriter) -> bytes | None:
        """None once the far end is closed."""
        if outlet.descriptor is None:
            return None
        with suppress(OSError):  # as a terminal's far end says that it is closed
            try:
                if data := os.read(outlet.descriptor, _READ_SIZE):
                    return data
            except BlockingIOError:
                return b""
        self._loop.remove_reader(outlet.descriptor)
        return None

    def _read_terminal(self) -> bool:
        if output := self._read(self.terminal):
            self._listener.show(output)
        return bool(output)

    def _read_line(self) -> None:
        if (data := self._read(self.line)) is None:
            self._running = False
            self._finish_if_ended()
            return
        heard = self._heard
        heard += data
        while len(heard) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(heard)[0]
            if len(heard) < end:
                break
            pickled = heard[LENGTH.size : end]
            del heard[:end]
            self._listener.hear(pickle.loads(pickled))

    def _note_status(self, status: asyncio.Future[int]) -> None:
        if status.cancelled():  # the server is ending
            return
        self._status = status.result()
        self._finish_if_ended()

    def _finish_if_ended(self) -> None:
        """A status alone does not do: the last messages may still be on the line."""
        if self._running or self._status is None:
            return
        if self._deadline:
            self._deadline.cancel()
        while self._read_terminal():
            pass
        self.terminal.close()
        self.line.close()
        self._listener.visit_ended(self._status)


def _visit(visit_setup: VisitSetup, terminal: int, line: int) -> None:
    from termbreak.arcade.visit import run

    run.run(visit_setup, terminal, socket.socket(fileno=line))
