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
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import perf_counter
from typing import Any

from termbreak.display.events import Release
from termbreak.terminal.decoder import Decoder
from termbreak.terminal.messages import Control, Message
from termbreak.terminal.tokenizer import Tokenizer

_IN, _OUT = 0, 1
_DRAIN_SECONDS = 0.3
_MOUSE_ON = b"\x1b[?1000h\x1b[?1003h\x1b[?1006h"
_MOUSE_OFF = b"\x1b[?1006l\x1b[?1003l\x1b[?1000l"


class Port:
    escapes = True  # input modes are set, and replies come, as escape sequences

    def __init__(self, name_of: Callable[[str], str | None], keys: Iterable[bytes] = ()) -> None:
        self._tokenizer = Tokenizer(keys)
        self._decoder = Decoder(name_of)
        self._unsent = b""
        self._wakeup = -1
        self._hung_up = False

    @property
    def releases(self) -> bool:
        return self._decoder.releases

    @property
    def clogged(self) -> bool:
        return bool(self._unsent)

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Keys arrive at once and unechoed, and a signal ends a `receive`."""
        with ExitStack() as undo:
            self._wakeup, alarm = os.pipe()
            undo.callback(os.close, self._wakeup)
            undo.callback(os.close, alarm)
            os.set_blocking(alarm, False)
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(alarm))
            before = termios.tcgetattr(_IN)
            undo.callback(self._give_back, before)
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
        with suppress(termios.error):  # the next read finds that it has hung up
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
        return self._decoder.release_all()

    def send(self, data: bytes) -> None:
        """What does not fit now is sent during `receive`."""
        self._unsent += data
        # The shell shares this setting, so it lasts for one write only.
        os.set_blocking(_OUT, False)
        try:
            self._unsent = self._unsent[os.write(_OUT, self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._hang_up()
        finally:
            os.set_blocking(_OUT, True)

    def receive(self, timeout: float | None) -> list[Message]:
        if self._hung_up:
            return [Control.HUNG_UP]
        if (deadline := self._tokenizer.deadline) is not None:
            left = max(deadline - perf_counter(), 0)
            timeout = left if timeout is None else min(timeout, left)
        outputs = [_OUT] if self._unsent else []
        readable, writable, _ = select.select([_IN, self._wakeup], outputs, [], timeout)
        if writable:
            self.send(b"")
        if self._wakeup in readable:
            os.read(self._wakeup, 256)
        data = b""
        if _IN in readable:
            with suppress(OSError):
                data = os.read(_IN, 4096)
            if not data:
                self._hang_up()
                return [Control.HUNG_UP]
        tokens = self._tokenizer.feed(data, perf_counter())
        return self._decoder.decode(tokens) if tokens else []

    def make_room(self) -> None:
        """Finish sending, or, if nobody reads, drop the backlog so that last words fit."""
        deadline = perf_counter() + _DRAIN_SECONDS
        while (left := deadline - perf_counter()) > 0 and _writable(left):
            if not self._unsent:
                return
            self.send(b"")
        self._unsent = b""
        with suppress(termios.error):
            termios.tcflush(_OUT, termios.TCOFLUSH)
            termios.tcsetattr(_OUT, termios.TCSANOW, termios.tcgetattr(_OUT))  # wakes a writer

    def stop(self, whole_job: bool) -> None:
        """Return once the shell has continued this process."""
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

    def _give_back(self, mode: list[Any]) -> None:
        self._decoder.releases = False
        with suppress(termios.error):
            termios.tcflush(_IN, termios.TCIFLUSH)
            termios.tcsetattr(_IN, termios.TCSANOW, mode)

    def _hang_up(self) -> None:
        """Whatever is printed from now on goes nowhere, instead of failing."""
        self._hung_up, self._unsent = True, b""
        with open(os.devnull, "wb") as nowhere:
            if os.path.sameopenfile(_OUT, 2):
                os.dup2(nowhere.fileno(), 2)
            os.dup2(nowhere.fileno(), _OUT)


def _writable(timeout: float) -> bool:
    return bool(select.select([], [_OUT], [], timeout)[1])
