"""The Windows port, on a made-up console."""

import ctypes
import runpy
import sys
from types import SimpleNamespace as Struct

import jinxed
import pytest

MOUSE_INPUT, QUICK_EDIT = 0x10, 0x40


class Record(ctypes.Structure):
    """Stands for `INPUT_RECORD`."""

    _fields_ = (("EventType", ctypes.c_ushort),)


class Console:
    """Stands for `jinxed.win32`, its kernel and its input queue."""

    ENABLE_EXTENDED_FLAGS, ENABLE_WINDOW_INPUT = 0x80, 0x8
    ENABLE_MOUSE_INPUT, ENABLE_QUICK_EDIT_MODE = MOUSE_INPUT, QUICK_EDIT
    INPUT_RECORD = Record

    def __init__(self):
        self.mode, self.queue, self.woken = 0, [], False
        self.KERNEL32 = Struct(WriteConsoleInputW=self._write)

    def ConsoleInput(self, _):
        return Struct(handle=3, wait=self._wait, peek=self._peek, read=self.queue.pop)

    def set_console_mode(self, _, mode):
        self.mode = mode

    def _write(self, handle, record, count, written):
        self.queue.append(record._obj)

    def _wait(self, timeout):
        self.woken = bool(self.queue)

    def _peek(self):
        return self.queue[0] if self.queue else None


@pytest.fixture
def windows(monkeypatch):
    console = Console()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setitem(sys.modules, "msvcrt", Struct())
        patch.setitem(vars(jinxed), "win32", console)
        module = runpy.run_module("termbreak.terminal.ports.windows")
    return console, module["WindowsPort"](dict)


@pytest.mark.parametrize(("wanted", "mode"), [(True, MOUSE_INPUT), (False, QUICK_EDIT)])
def test_the_mouse_selects_text_unless_the_game_wants_it(windows, wanted, mode):
    console, port = windows
    port.report_mouse(wanted)
    assert console.mode & (MOUSE_INPUT | QUICK_EDIT) == mode


def test_waking_ends_the_wait_with_no_message(windows):
    console, port = windows
    port.wake()
    assert port.receive(None) == []
    assert console.woken and not console.queue
