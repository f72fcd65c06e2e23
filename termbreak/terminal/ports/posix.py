"""A POSIX terminal device: its line settings, and reads and writes that never block."""
# ruff: noqa: E402

import sys

assert sys.platform != "win32"

import errno
import os
import select
import signal
import termios
import tty
import weakref
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING, Any

from termbreak.display.events import Release
from termbreak.terminal.input.messages import Control, TerminalMessage

if TYPE_CHECKING:
    from termbreak.terminal.input.reader import InputReader

_IN, _OUT = 0, 1
_READ_SIZE = 4096
_DRAIN_SECONDS = 0.3
_MOUSE_ON = b"\x1b[?1000h\x1b[?1003h\x1b[?1006h"
_MOUSE_OFF = b"\x1b[?1006l\x1b[?1003l\x1b[?1000l"


class PosixPort:
    """Reads and writes the terminal on standard input and output."""

    escapes = True  # input modes are set, and replies come, as escape sequences

    def __init__(self, key_names: Callable[[], Mapping[str, str]]) -> None:
        self.clogged = False  # whether some output has not fitted yet
        self._key_names = key_names
        self._unsent = b""
        self._hung_up = False
        self._own_output: int | None = None
        # These last as long as the port, so that a late `wake` cannot write to some other file.
        self._wakeup, self._alarm = os.pipe()
        weakref.finalize(self, os.close, self._wakeup).atexit = False
        weakref.finalize(self, os.close, self._alarm).atexit = False
        os.set_blocking(self._alarm, False)

    @cached_property
    def _reader(self) -> "InputReader":
        """Loaded on first use, since the first frame needs neither its patterns nor key names."""
        from termbreak.terminal.input.reader import InputReader

        return InputReader(self._key_names())

    @property
    def releases(self) -> bool:
        return self._reader.decoder.releases

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Set it up for play: keys arrive at once, unechoed, and a signal ends `receive`."""
        with ExitStack() as undo:
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(self._alarm))
            try:
                undo.callback(self._give_back, termios.tcgetattr(_IN))
            except termios.error:
                self._hang_up()
            with suppress(OSError):  # after su, the device belongs to someone else
                flags = os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY
                self._own_output = os.open(os.ttyname(_OUT), flags)
            self.set_line()
            yield

    def in_foreground(self) -> bool:
        """In the background this stops the process, and is false once a signal has woken it."""
        try:
            termios.tcflow(_IN, termios.TCOON)
        except termios.error as error:
            return bool(error.args[0] != errno.EINTR)
        return True

    def set_line(self) -> None:
        with suppress(termios.error, OSError):  # the next read finds that it has hung up
            tty.setcbreak(_IN, termios.TCSANOW)
            mode = termios.tcgetattr(_IN)
            mode[tty.IFLAG] &= ~termios.IXON  # a stray Ctrl-S would look like a hang
            mode[tty.LFLAG] &= ~termios.IEXTEN
            mode[tty.LFLAG] |= termios.NOFLSH  # Ctrl-C must not cut a sequence in half
            # Ctrl-Z comes as a key, so that a parent such as make stops only after the clean-up.
            mode[tty.CC][termios.VSUSP] = os.fpathconf(_IN, "PC_VDISABLE")
            termios.tcsetattr(_IN, termios.TCSANOW, mode)

    def report_mouse(self, wanted: bool) -> None:
        self.send(_MOUSE_ON if wanted else _MOUSE_OFF)

    def release_all(self) -> list[Release]:
        return self._reader.decoder.release_all()

    def note_link(self, slow: bool) -> None:
        self._reader.guard.slow_link = slow

    def send(self, data: bytes) -> None:
        """What does not fit now is sent during `receive`."""
        data = self._unsent + data
        try:
            own = self._own_output
            written = _write_shared(data) if own is None else os.write(own, data)
        except BlockingIOError:
            written = 0
        except OSError:
            self._hang_up()
            return
        self._unsent = data[written:]
        self.clogged = written < len(data)

    def receive(self, timeout: float | None) -> list[TerminalMessage]:
        if self._hung_up:
            return [Control.HUNG_UP]
        reader = self._reader
        if reader.deadline is not None:
            left = max(reader.deadline - perf_counter(), 0)
            timeout = left if timeout is None else min(timeout, left)
        readable = self._sleep_or_send(timeout) if self.clogged else self._sleep(timeout)
        if not readable and reader.deadline is None:
            return []
        if self._wakeup in readable:
            os.read(self._wakeup, _READ_SIZE)
        if _IN not in readable:
            return [] if reader.deadline is None else reader.feed(b"", perf_counter())
        try:
            data = os.read(_IN, _READ_SIZE)
        except OSError:
            data = b""
        if not data:
            self._hang_up()
            return [Control.HUNG_UP]
        return reader.feed(data, perf_counter())

    def _sleep_or_send(self, timeout: float | None) -> Container[int]:
        outputs = (_OUT,) if self.clogged else ()
        readable, writable, _ = select.select((_IN, self._wakeup), outputs, (), timeout)
        if writable:
            self.send(b"")
        return readable

    @cached_property
    def _sleep(self) -> Callable[[float | None], Container[int]]:
        """Wait for input. This is a fifth of what a frame costs, and with epoll a little less."""
        if sys.platform != "linux":
            return self._sleep_or_send
        inputs = select.epoll()
        inputs.register(_IN, select.EPOLLIN)
        inputs.register(self._wakeup, select.EPOLLIN)
        return lambda timeout: dict(inputs.poll(timeout, 2))

    def wake(self) -> None:
        with suppress(BlockingIOError):  # the pipe is full of earlier calls
            os.write(self._alarm, b"\0")

    def make_room(self) -> None:
        """Finish sending. If nobody reads, drop the backlog so that the exit sequences fit."""
        deadline = perf_counter() + _DRAIN_SECONDS
        while (left := deadline - perf_counter()) > 0 and _writable(left):
            if not self.clogged:
                return
            self.send(b"")
        self._unsent, self.clogged = b"", False
        with suppress(termios.error):
            termios.tcflush(_OUT, termios.TCOFLUSH)
            termios.tcsetattr(_OUT, termios.TCSANOW, termios.tcgetattr(_OUT))  # wakes a writer

    def stop(self, whole_job: bool) -> None:
        """Return once the shell has continued this process."""
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

    def _give_back(self, mode: list[Any]) -> None:
        self._reader.decoder.forget_modes()
        self._close_own_output()
        with suppress(termios.error):
            termios.tcflush(_IN, termios.TCIFLUSH)
            termios.tcsetattr(_IN, termios.TCSANOW, mode)

    def _hang_up(self) -> None:
        """Whatever is printed from now on goes nowhere, instead of failing."""
        self._hung_up, self._unsent, self.clogged = True, b"", False
        self._close_own_output()
        with open(os.devnull, "wb") as nowhere:
            if os.path.sameopenfile(_OUT, 2):
                os.dup2(nowhere.fileno(), 2)
            os.dup2(nowhere.fileno(), _OUT)

    def _close_own_output(self) -> None:
        if self._own_output is not None:
            os.close(self._own_output)
            self._own_output = None


def _write_shared(data: bytes) -> int:
    """Write to standard output, made non-blocking for this write only: the shell shares it."""
    os.set_blocking(_OUT, False)
    try:
        return os.write(_OUT, data)
    finally:
        os.set_blocking(_OUT, True)


def _writable(timeout: float) -> bool:
    return bool(select.select([], [_OUT], [], timeout)[1])
