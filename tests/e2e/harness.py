"""Runs the real program on a pseudo-terminal, and shows a test what a player would see.

    def test_pause(play):
        game = play("--difficulty", "easy", "--ascii")
        game.wait_for("Score")
        game.send("p")
        game.wait_for("Paused")

`lines`, `text`, `cell` and `find` show whole frames only; `Frames` says how those are told apart.
`screen` and `output` hold every byte so far.

`TERMBREAK_COMMAND` replaces the command, to play an installed copy.
"""

import contextlib
import copy
import fcntl
import os
import re
import select
import shlex
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

from tests.terminal.kitty_graphics import KittyGraphics

ROOT = Path(__file__).parents[2]
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, ESCAPE, BACKSPACE = "\r", "\x1b", "\x7f"
CTRL_C, CTRL_L, CTRL_Z = "\x03", "\x0c", "\x1a"
PATIENCE = 20
_KEPT = (
    *("PATH", "HOME", "USER", "LOGNAME", "PYTHONDONTWRITEBYTECODE"),
    *("LD_LIBRARY_PATH", "LD_PRELOAD"),
    *("PYTHONPATH", "TEST_CLOCK_STARTED", "TZ"),  # these pin the date: see tests/clock
)
# What pyte would print or misread: the kitty protocol, other private forms, and strings.
_FOREIGN = re.compile(rb"\x1b\[([?<>=])([\d;]*)([umqc])|\x1b[P_].*?\x1b\\|\x1b\[16t")
_UNFINISHED = re.compile(rb"\x1b(\[[0-?]*|[P_][^\x1b]*\x1b?)?\Z")
_QUESTION = re.compile(rb"\x1b\[(6n|c|\?u|>q|16t)")
_MOST = 1 << 16  # bytes in one read
_SYNC_ON, _SYNC_OFF = b"\x1b[?2026h", b"\x1b[?2026l"
# These pass on the output of a program that is not their descendant.
_RELAYS = ("mosh", "mosh-client", "screen", "ssh", "tmux", "wine")
_THREADS_SHOW = os.path.exists("/proc/thread-self/children")
_THREAD = re.compile(rb"\nState:\s+(\w).*\nvoluntary_ctxt_switches:\s+(\d+)", re.DOTALL)
_BUSY = (b"R", b"D")  # runnable, or waiting for the disk

# Seconds.
POLL = 0.001  # between looks at a program that may be in mid-frame
_HOLD = 0.005  # the longest that a reply waits for the end of a frame
_GAP = 0.005  # the silence that passes for the end of a frame where nothing better is known
_RESTLESS = 3.0  # a program that has not slept for this long is taken never to sleep
# Python code cannot safely run between fork and exec, so a small program takes the terminal.
_ADOPT = (
    "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
    "del os.environ['PYTHONCOERCECLOCALE']; os.execvp(sys.argv[1], sys.argv[1:])"
)


def termbreak_command():
    chosen = os.environ.get("TERMBREAK_COMMAND")
    return shlex.split(chosen) if chosen else [sys.executable, "-m", "termbreak"]


def environment(data_dir, changes=None):
    """A plain 256-colour UTF-8 environment. A change to None removes the variable."""
    env = {name: os.environ[name] for name in _KEPT if name in os.environ}
    env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", "TERMBREAK_DATA_DIR": str(data_dir)}
    if "TERMBREAK_COMMAND" not in os.environ:
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), env.get("PYTHONPATH")]))
    return {name: value for name, value in (env | (changes or {})).items() if value is not None}


def mouse(x, y, click=False):
    """The report of a move to, or a click on, a cell counted from zero."""
    place = f"{x + 1};{y + 1}"
    return f"\x1b[<0;{place}M\x1b[<0;{place}m" if click else f"\x1b[<35;{place}M"


def _threads(pid):
    """The state of each thread of a process and its descendants, and how often it has slept."""
    found = {}
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # it has ended
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                found[thread.name] = _THREAD.search((thread / "status").read_bytes()).groups()
                for child in (thread / "children").read_text().split():
                    found |= _threads(child)
    return found


class Frames:
    """Reads a program's output, and tells when what has been read ends with a whole frame.

    It does if, at one moment, nothing is left to read and every thread sleeps: a program does not
    sleep in mid-frame unless the terminal is full, and emptying the terminal wakes it.

    The threads cannot be seen behind a relay such as ssh or tmux, or off Linux. There, and for a
    program that never sleeps, a gap in the output has to do, outside any synchronized update.
    """

    def __init__(self, master, process, relayed):
        self.open = False  # whether what has been read may end in mid-frame
        self._master, self._process = master, process
        self._needs_gap = relayed or not _THREADS_SHOW
        self._opened_at = self._read_at = 0.0
        self._synchronizing, self._tail = False, b""

    def read(self, timeout):
        """All that is waiting, or else the first to come within `timeout`."""
        data = b""
        while len(data) < _MOST and self._readable(0 if data else timeout):
            data += os.read(self._master, _MOST)
        if data:
            self._read_at = time.monotonic()
            if not self.open:
                self.open, self._opened_at = True, self._read_at
            recent = self._tail + data  # a read may end within a sequence
            if _SYNC_ON in recent or _SYNC_OFF in recent:
                self._synchronizing = recent.rfind(_SYNC_ON) > recent.rfind(_SYNC_OFF)
            self._tail = recent[-len(_SYNC_ON) :]
        return data

    def close(self):
        """True, once, when the open frame turns out to be over."""
        if not self.open:
            return False
        now = time.monotonic()
        silence = now - self._read_at
        if self._synchronizing and self._process.poll() is None:
            over = silence > _RESTLESS  # its writer was killed, or it would have ended by now
        elif silence > _GAP and now > self._opened_at + _RESTLESS:
            over = not self._readable(0)
        elif self._needs_gap and silence <= _GAP and self._tail != _SYNC_OFF:
            over = False
        else:
            over = self.at_rest()
        if over:
            self.open = self._synchronizing = False
        return over

    def at_rest(self):
        """Whether the program sleeps, as far as can be seen, and all its output has been read."""
        if not _THREADS_SHOW:
            return not self._readable(0)
        before = _threads(self._process.pid)
        if any(state in _BUSY for state, _ in before.values()) or self._readable(0):
            return False
        # Threads are looked at one by one, so one may have woken another behind our back.
        return _threads(self._process.pid) == before

    def _readable(self, timeout):
        return bool(select.select([self._master], [], [], timeout)[0])


class Terminal:
    """A program in a terminal. The terminal reads and answers only while a test waits on it.

    `answers=False` makes one that never replies, and `kitty=True` one with key releases.
    One with a `name` gives it when asked, and keeps the images that it is sent in `graphics`.
    """

    def __init__(
        self,
        *args,
        data_dir,
        env=None,
        size=(80, 24),
        command=None,
        answers=True,
        kitty=False,
        name=None,
    ):
        self.data_dir = Path(data_dir)
        self.answers = answers
        self.output = b""  # every byte so far
        self.kitty_flags = [0] if kitty else None
        self.graphics = KittyGraphics(name)
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = self._reply
        self._stream = pyte.ByteStream(self.screen)
        self._held_back = b""
        self._last_whole = None  # the rows of the frame before, while `screen` is in mid-frame
        self.master, self._slave = os.openpty()
        self._set_size(*size)
        self.line_settings_before = self.line_settings()
        command = command or termbreak_command()
        self.process = subprocess.Popen(
            [sys.executable, "-Sc", _ADOPT, *command, *map(str, args)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=environment(data_dir, env) | {"PYTHONCOERCECLOCALE": "0"},
            cwd=self.data_dir.parent,
            start_new_session=True,
        )
        self._frames = Frames(self.master, self.process, Path(command[0]).name in _RELAYS)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def lines(self):
        columns = range(self.screen.columns)
        rows = (self._row(y) for y in range(self.screen.lines))
        return ["".join(row[x].data for x in columns).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def cell(self, x, y):
        """A pyte character: `.data`, `.fg`, `.bg`, `.bold`, `.reverse`."""
        return self._row(y)[x]

    def find(self, text):
        """The column and line at which `text` starts, or None."""
        found = ((line.find(text), y) for y, line in enumerate(self.lines))
        return next((place for place in found if place[0] >= 0), None)

    def mode(self, number):
        """Whether a DEC private mode is set."""
        return number << 5 in self.screen.mode

    def line_settings(self):
        return termios.tcgetattr(self._slave)

    def unread_input(self):
        """What a shell would find typed at its prompt."""
        settings = self.line_settings()
        settings[3] &= ~termios.ICANON
        termios.tcsetattr(self._slave, termios.TCSANOW, settings)
        return os.read(self._slave, 4096) if select.select([self._slave], [], [], 0.05)[0] else b""

    def send(self, keys):
        data = keys.encode() if isinstance(keys, str) else keys
        while data:
            data = data[os.write(self.master, data[:1024]) :]
            if data:
                self.pump(0)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self._set_size(columns, lines)

    def signal(self, number):
        self.process.send_signal(number)

    def pump(self, timeout=0.02):
        """Read and show what has been sent, up to the end of a frame. Returns those bytes."""
        if self.master is None:
            time.sleep(timeout)
            return b""
        data, deadline = b"", time.monotonic() + timeout
        while True:
            left = max(deadline - time.monotonic(), 0)
            data += self._frames.read(min(left, POLL) if self._frames.open else left)
            if _QUESTION.search(data):
                deadline = min(deadline, time.monotonic() + _HOLD)
            if self._frames.close() or time.monotonic() >= deadline:
                break
        self.display(data, whole=not self._frames.open)
        return data

    def display(self, data, whole=True):
        """Put bytes on the screen. Unless they end a `whole` frame, tests still see the last."""
        if whole:
            self._last_whole = None
        elif data and self._last_whole is None:
            self._last_whole = copy.copy(self.screen.buffer)
            self._last_whole.update({y: copy.copy(row) for y, row in self.screen.buffer.items()})
        self.output += data
        data = self._held_back + data
        cut = found.start() if (found := _UNFINISHED.search(data)) else len(data)
        data, self._held_back, done = data[:cut], data[cut:], 0
        for found in _FOREIGN.finditer(data):
            self._stream.feed(data[done : found.start()])
            done = found.end()
            if found[3] == b"u" and self.kitty_flags:
                self._kitty(found[1], found[2])
            elif self.graphics.name:
                self._reply(self.graphics.answer(found[0], self.screen.cursor))
        self._stream.feed(data[done:])

    def wait_for(self, wanted, timeout=PATIENCE):
        """Wait for text, a compiled pattern or a function's true result, and return the result."""
        deadline = time.monotonic() + timeout
        while not (result := self._between_frames() and self._holds(wanted)):
            if time.monotonic() > deadline:
                raise AssertionError(f"never saw {wanted!r}; the screen is:\n{self.text}")
            # Showing output is slow, and the program may sleep and wake unseen meanwhile. So the
            # rest of a frame is waited for before any more is shown.
            self.pump(0.02 if self._between_frames() else 0.25)
        return result

    def wait_until_gone(self, text, timeout=PATIENCE):
        self.wait_for(lambda: text not in self.text, timeout)

    def wait_for_quiet(self, seconds=0.3, timeout=PATIENCE):
        """Wait until nothing has been sent for `seconds`, and not for want of a processor."""
        self.wait_for(lambda: not self.pump(seconds) and self._at_rest(), timeout)

    def clog(self):
        """Fill the terminal's buffer, so that the program's writes block until the next read."""
        filler = os.open(os.ttyname(self._slave), os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
        while select.select([], [filler], [], 0.1)[1]:
            with contextlib.suppress(BlockingIOError):
                os.write(filler, bytes(4096))
        os.close(filler)

    def wait_for_exit(self, timeout=PATIENCE):
        """The exit status, once all that was printed is on the screen."""
        self.wait_for(lambda: self.process.poll() is not None, timeout)
        while self.pump(0.01):
            pass
        return self.process.returncode

    def hang_up(self):
        """Close the terminal under the program, as a dropped connection does."""
        os.close(self.master)
        self.master = None

    def close(self):
        if self.process.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        if self.master is not None:
            self.hang_up()
        if self._slave is not None:
            os.close(self._slave)
            self._slave = None

    def _row(self, y):
        return (self.screen.buffer if self._last_whole is None else self._last_whole)[y]

    def _between_frames(self):
        """Only then do `output` and the modes agree with `text`."""
        return self.master is None or not self._frames.open

    def _at_rest(self):
        return self.master is None or (not self._frames.open and self._frames.at_rest())

    def _holds(self, wanted):
        if callable(wanted):
            return wanted()
        return wanted in self.text if isinstance(wanted, str) else wanted.search(self.text)

    def _reply(self, text):
        if self.answers:
            os.write(self.master, text.encode())

    def _kitty(self, action, flags):
        if action == b">":
            self.kitty_flags.append(int(flags))
        elif action == b"<":
            self.kitty_flags = self.kitty_flags[:-1] or [0]
        elif action == b"?":
            self._reply(f"\x1b[?{self.kitty_flags[-1]}u")

    def _set_size(self, columns, lines):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
