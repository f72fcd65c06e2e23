"""The process that forks all others. It has the game loaded, and never holds a key or a client.

A request is one byte on standard input, with descriptors attached. The first is the job's own
socket: the pickled job comes in on it, and its process id and exit status go out, a line each.
The job is called with the other descriptors.

multiprocessing's fork server will not do: it listens in the temporary folder and fails for good
once that is cleaned, its callers block, and its death loses the status of every child.
"""

import gc
import os
import pickle
import select
import signal
import socket
from contextlib import suppress
from importlib import import_module

from termbreak.arcade.log import log_fault
from termbreak.storage.background import finish_writes

NO_PID = 0  # is sent for a job that could not be forked
CRASHED = 70  # the exit status of a job that raised an exception
_MOST_DESCRIPTORS = 3


class ForkLoop:
    """Forks a child for each request, and reports how each has ended."""

    def __init__(self) -> None:
        self._requests = socket.socket(fileno=0)
        self._children: dict[int, int] = {}  # the job's socket, by process id
        self._woken, self._wake = os.pipe()
        os.set_blocking(self._wake, False)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)  # only a handled signal wakes the loop

    def run(self) -> None:
        """Serve requests until the server has ended."""
        while True:
            ready, _, _ = select.select([self._requests.fileno(), self._woken], [], [])
            if self._woken in ready:
                os.read(self._woken, 4096)
                self._reap()
            if self._requests.fileno() in ready:
                request, descriptors, _, _ = socket.recv_fds(self._requests, 1, _MOST_DESCRIPTORS)
                if not request:
                    return
                self._fork(*descriptors)

    def _fork(self, link: int, *arguments: int) -> None:
        try:
            pid = os.fork()
        except OSError as error:
            log_fault("starting a process", error)
            _report(link, NO_PID)
            os.close(link)
        else:
            if not pid:
                self._be_child(link, arguments)
            self._children[pid] = link
        for descriptor in arguments:
            os.close(descriptor)

    def _be_child(self, link: int, arguments: tuple[int, ...]) -> None:
        """Never returns. The child reports its own status too, as it may outlive this loop."""
        status = CRASHED
        try:
            _report(link, os.getpid())
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for descriptor in (self._woken, self._wake, *self._children.values()):
                os.close(descriptor)
            os.dup2(1, 0)  # the null device takes the place of the requests
            status = _run_job(link, arguments)
            finish_writes()
            _report(link, status)
        finally:
            os._exit(status)

    def _reap(self) -> None:
        while self._children:
            pid, status = os.waitpid(-1, os.WNOHANG)
            if not pid:
                return
            link = self._children.pop(pid)
            _report(link, os.waitstatus_to_exitcode(status))
            os.close(link)


def main() -> None:
    # These reach every process in the host's terminal, and are for the server to act on.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_IGN)
    # A collection would leave gaps in the pages that are to be shared, and a later one would
    # write to them all. Either makes each child copy more of them.
    gc.disable()
    import_module("termbreak.arcade.process.preload")
    gc.freeze()
    gc.enable()
    ForkLoop().run()


def _run_job(link: int, arguments: tuple[int, ...]) -> int:
    try:
        with open(link, "rb", closefd=False) as stream:
            if not stream.peek():  # the server has gone
                return CRASHED
            job = pickle.load(stream)
        job(*arguments)
    except SystemExit as ending:
        return int(ending.code or 0)
    except Exception as error:
        log_fault("working in a process", error)
        return CRASHED
    return 0


def _report(link: int, number: int) -> None:
    with suppress(OSError):  # the server has closed the socket, or has ended
        os.write(link, b"%d\n" % number)
