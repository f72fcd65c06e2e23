"""Starts processes through the fork server, and follows them. Nothing here blocks."""

import asyncio
import os
import pickle
import socket
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from time import monotonic
from typing import TypeVar

from termbreak.arcade.log import log, log_fault
from termbreak.arcade.process.fork_server import NO_PID

START_SECONDS = 30  # after which a fork server that has not answered is replaced
# In place of an exit status. No process can have these.
NOT_STARTED, KILLED = 1000, 1001
_POLL_SECONDS = 0.2  # between looks at a fork server that has not answered yet
_IMPORT_PATH = [os.path.abspath(folder) for folder in sys.path]  # before the server leaves its own
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from termbreak.arcade.process.fork_server import main; main()"
)

Found = TypeVar("Found")


class ForkServer:
    """The server's end of the fork server, which is started when needed and again if it dies."""

    def __init__(self) -> None:
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def request(self, descriptors: Sequence[int]) -> subprocess.Popen[bytes]:
        """Returns the process that has been asked. Raises OSError."""
        if self._running:
            process, requests = self._running
            with suppress(ConnectionError):
                socket.send_fds(requests, [b"+"], descriptors)
                return process
            log("problem", "the process that starts visits had ended, and is started again")
            requests.close()
            process.poll()
            self._running = None
        process, requests = self._running = self._start()
        socket.send_fds(requests, [b"+"], descriptors)
        return process

    def _start(self) -> tuple[subprocess.Popen[bytes], socket.socket]:
        ours, theirs = socket.socketpair()
        with theirs, ExitStack() as undo:
            undo.enter_context(ours)
            ours.setblocking(False)
            command = [sys.executable, "-c", _PROGRAM, *_IMPORT_PATH]
            process = subprocess.Popen(command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL)
            undo.pop_all()
        return process, ours


_fork_server = ForkServer()


class Fork:
    """A job in a process of its own. `status` becomes its exit status, KILLED or NOT_STARTED."""

    def __init__(self, job: Callable[..., object], descriptors: Sequence[int]) -> None:
        """The job is called with copies of the descriptors. Raises OSError."""
        self._pid = NO_PID
        self._early_signal = 0  # that was sent before there was a process
        pickled = pickle.dumps(job)
        with ExitStack() as undo, ExitStack() as far_ends:
            ours, theirs = socket.socketpair()
            undo.enter_context(ours)
            sent = [far_ends.enter_context(theirs).fileno()]
            for descriptor in descriptors:
                sent.append(os.dup(descriptor))
                far_ends.callback(os.close, sent[-1])
            self._parent = _fork_server.request(sent)
            # Until they have arrived: macOS may discard a socket that is held only in transit.
            self._far_ends = far_ends.pop_all()
            undo.pop_all()
        self.status = asyncio.ensure_future(self._follow(ours, pickled))

    def send_signal(self, number: int) -> None:
        if self._pid == NO_PID:
            self._early_signal = number
        elif not self.status.done():
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)

    async def _follow(self, link: socket.socket, job: bytes) -> int:
        reader, writer = await asyncio.open_connection(sock=link)
        try:
            writer.write(job)
            with self._far_ends:
                self._pid = await self._wait_for_pid(reader)
            if self._pid <= NO_PID:  # a child that is killed at once has only a status
                self._pid = NO_PID
                return NOT_STARTED
            if self._early_signal:
                self.send_signal(self._early_signal)
            # Neither the child nor its parent says anything if both were killed.
            return int(await reader.readline() or KILLED)
        except ConnectionError:
            return KILLED
        finally:
            writer.close()

    async def _wait_for_pid(self, reader: asyncio.StreamReader) -> int:
        deadline = monotonic() + START_SECONDS
        while True:
            with suppress(asyncio.TimeoutError):
                return int(await asyncio.wait_for(reader.readline(), _POLL_SECONDS))
            if self._parent.poll() is not None:
                return NO_PID
            if monotonic() > deadline:
                self._parent.kill()


async def run_forked(work: Callable[..., Found], *arguments: object) -> Found | None:
    """Run long work in another process, so that no frame waits for it. None if it fails."""
    try:
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                fork = Fork(partial(_work, partial(work, *arguments)), [theirs.fileno()])
            ours.setblocking(False)
            result = bytearray()
            while piece := await asyncio.get_running_loop().sock_recv(ours, 1 << 20):
                result += piece
    except OSError as error:
        log_fault(f"starting {work.__name__}", error)
        return None
    if await fork.status:
        log("problem", f"{work.__name__} did not finish")
        return None
    found: Found = pickle.loads(result)
    return found


def _work(work: Callable[[], object], results: int) -> None:
    with suppress(ConnectionError), open(results, "wb") as stream:  # the server may be ending
        pickle.dump(work(), stream)
