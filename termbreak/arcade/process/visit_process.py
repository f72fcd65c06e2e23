"""One visit's process, as the server sees it: a pseudo-terminal and a socket for messages."""

import asyncio
import os
import pickle
import signal
import socket
import tty
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import Protocol

from termbreak.arcade.log import surviving
from termbreak.arcade.process.buffered_writer import BufferedWriter
from termbreak.arcade.process.forks import Fork
from termbreak.arcade.process.pseudo_terminal import PseudoTerminal
from termbreak.arcade.visit.setup import VisitSetup
from termbreak.session.arcade.messages import LENGTH, ToServer

GRACE_SECONDS = 8  # to save and give the terminal back, before it is killed
MOST_BEHIND = 200_000  # bytes of unsent messages, past which droppable ones are dropped


class VisitListener(Protocol):
    """Receives a visit's output, its messages and its exit status."""

    def show(self, output: bytes) -> None: ...

    def hear(self, message: ToServer) -> None: ...

    def visit_ended(self, status: int) -> None: ...


class VisitProcess:
    """Starts a visit's process, exchanges data with it, and ends it. Nothing blocks."""

    def __init__(
        self, visit_setup: VisitSetup, size: tuple[int, int] | None, listener: VisitListener
    ) -> None:
        """Without a `size` the client has no terminal. Raises OSError if there is no room."""
        self._listener = listener
        self._running = True  # until it closes its end of the socket
        self._kill_timer: asyncio.TimerHandle | None = None
        with ExitStack() as undo, ExitStack() as far_ends:
            master, slave = os.openpty()
            far_ends.callback(os.close, slave)
            self.terminal = PseudoTerminal(master, listener.show)
            undo.callback(self.terminal.close)
            if size:
                self.terminal.resize(*size)
            else:
                tty.setraw(slave)
            ours, theirs = socket.socketpair()
            undo.enter_context(ours)
            far_ends.enter_context(theirs)
            self._outgoing = BufferedWriter(os.dup(ours.fileno()))
            undo.callback(self._outgoing.close)
            self._process = Fork(partial(_visit, visit_setup), [slave, theirs.fileno()])
            undo.pop_all()
        self._task = asyncio.create_task(self._follow(ours))

    def send(self, data: bytes, droppable: bool) -> None:
        if not (droppable and len(self._outgoing.backlog) > MOST_BEHIND):
            self._outgoing.write(data)

    def end(self, hung_up: bool) -> None:
        """End it by a hang-up or by SIGTERM. Either way the game is saved."""
        if hung_up:
            self.terminal.close()
        elif not self._kill_timer:
            self._signal(signal.SIGTERM)
        if not self._kill_timer:
            loop = asyncio.get_running_loop()
            self._kill_timer = loop.call_later(GRACE_SECONDS, self._signal, signal.SIGKILL)

    def _signal(self, number: int) -> None:
        if self._running:
            self._process.send_signal(number)

    async def _follow(self, connection: socket.socket) -> None:
        """Pass on every message and all output, and only then the exit status."""
        with surviving("reading a visit's messages"):
            await self._read_messages(connection)
            self._running = False
        status = await self._process.status
        if self._kill_timer:
            self._kill_timer.cancel()
        with surviving("ending a visit"):
            self.terminal.read_remaining()
            self.terminal.close()
            self._outgoing.close()
            self._listener.visit_ended(status)

    async def _read_messages(self, connection: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=connection)
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                (length,) = LENGTH.unpack(await reader.readexactly(LENGTH.size))
                self._listener.hear(pickle.loads(await reader.readexactly(length)))


def _visit(visit_setup: VisitSetup, terminal: int, connection: int) -> None:
    from termbreak.arcade.visit import run  # the server's own process never loads the game

    run.run(visit_setup, terminal, socket.socket(fileno=connection))
