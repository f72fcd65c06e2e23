"""The Windows console, read as input records, because only those report key releases."""
# ruff: noqa: E402

import sys

assert sys.platform == "win32"

import ctypes
import msvcrt
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from ctypes import wintypes
from time import perf_counter

from jinxed import win32  # type: ignore[import-untyped]

from termbreak.display.events import Release
from termbreak.terminal.environment import NoTerminal
from termbreak.terminal.input.messages import TerminalMessage
from termbreak.terminal.input.windows_records import MENU, Records

# No line editing or processed input: Ctrl-C comes as a key.
_MODE = win32.ENABLE_EXTENDED_FLAGS | win32.ENABLE_WINDOW_INPUT
_LONGEST_WAIT = 0.25  # a signal does not end the wait
_MOST_RECORDS = 1024


class WindowsPort:
    """Reads the Windows console's input records, and writes to it."""

    escapes = False
    releases = True
    clogged = False

    def __init__(self, key_names: Callable[[], Mapping[str, str]]) -> None:
        self._input = win32.ConsoleInput(0)
        self._records = Records()

    @contextmanager
    def taken(self) -> Iterator[None]:
        output = msvcrt.get_osfhandle(1)
        try:
            before = {end: win32.get_console_mode(end) for end in (self._input.handle, output)}
        except OSError as error:  # NUL passes for a terminal
            raise NoTerminal("needs a console for both input and output") from error
        try:
            self.set_line()
            win32.enable_vt_mode(output)
            yield
        finally:
            for handle, mode in before.items():
                win32.set_console_mode(handle, mode)

    def in_foreground(self) -> bool:
        return True

    def set_line(self) -> None:
        self.report_mouse(False)

    def report_mouse(self, wanted: bool) -> None:
        # The mouse goes either to the game or to quick edit, which selects text.
        mouse = win32.ENABLE_MOUSE_INPUT if wanted else win32.ENABLE_QUICK_EDIT_MODE
        win32.set_console_mode(self._input.handle, _MODE | mouse)

    def release_all(self) -> list[Release]:
        return self._records.release_all()

    def note_link(self, slow: bool) -> None:
        """Does nothing: the console hands over a paste in large batches, whatever the link."""

    def send(self, data: bytes) -> None:
        # This stream takes UTF-8 whatever the console's code page.
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()

    def receive(self, timeout: float | None) -> list[TerminalMessage]:
        timeout = _LONGEST_WAIT if timeout is None else min(timeout, _LONGEST_WAIT)
        if (deadline := self._records.deadline) is not None:
            timeout = min(timeout, max(deadline - perf_counter(), 0))
        # Rounded up, or the last part of each millisecond would be spent spinning.
        self._input.wait(timeout + 0.0009)
        records: list[object] = []
        while len(records) < _MOST_RECORDS and self._input.peek() is not None:
            records.append(self._input.read())
        return self._records.decode(records, perf_counter())

    def wake(self) -> None:
        """End the wait by posting a menu record, which is otherwise ignored."""
        record, written = win32.INPUT_RECORD(EventType=MENU), wintypes.DWORD()
        handle = wintypes.HANDLE(self._input.handle)
        win32.KERNEL32.WriteConsoleInputW(handle, ctypes.byref(record), 1, ctypes.byref(written))

    def make_room(self) -> None:
        """Does nothing: writes here are never left half done."""

    def stop(self, whole_job: bool) -> None:
        """Windows has no job control, so Ctrl-Z only pauses."""
