"""Runs the real program on a pseudo-terminal, and shows a test what a player would see.

    def test_pause(play):
        game = play("--difficulty", "easy", "--ascii")
        game.wait_for("Score")
        game.send("p")
        game.wait_for("Paused")

`TERMBREAK_COMMAND` replaces the command, to play an installed copy.
"""

import contextlib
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

ROOT = Path(__file__).parents[2]
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, ESCAPE, BACKSPACE = "\r", "\x1b", "\x7f"
CTRL_C, CTRL_L, CTRL_Z = "\x03", "\x0c", "\x1a"
PATIENCE = 20
_KEPT = ("PATH", "HOME", "USER", "LOGNAME", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH")
# What pyte would print or misread: the kitty protocol, other private forms, and strings.
_FOREIGN = re.compile(rb"\x1b\[([?<>=])([\d;]*)([umqc])|\x1bP.*?\x1b\\")
_UNFINISHED = re.compile(rb"\x1b(\[[0-?]*)?\Z")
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
        env["PYTHONPATH"] = str(ROOT)
    return {name: value for name, value in (env | (changes or {})).items() if value is not None}


def mouse(x, y, click=False):
    """The report of a move to, or a click on, a cell counted from zero."""
    place = f"{x + 1};{y + 1}"
    return f"\x1b[<0;{place}M\x1b[<0;{place}m" if click else f"\x1b[<35;{place}M"


class Terminal:
    """A program in a terminal. The terminal reads and answers only while a test waits on it.

    `answers=False` makes one that never replies, and `kitty=True` one with key releases.
    """

    def __init__(
        self, *args, data_dir, env=None, size=(80, 24), command=None, answers=True, kitty=False
    ):
        self.data_dir = Path(data_dir)
        self.answers = answers
        self.output = b""  # every byte so far
        self.kitty_flags = [0] if kitty else None
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = self._reply
        self._stream = pyte.ByteStream(self.screen)
        self._held_back = b""
        self.master, self._slave = os.openpty()
        self._set_size(*size)
        self.line_settings_before = self.line_settings()
        self.process = subprocess.Popen(
            [sys.executable, "-Sc", _ADOPT, *(command or termbreak_command()), *map(str, args)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=environment(data_dir, env) | {"PYTHONCOERCECLOCALE": "0"},
            cwd=self.data_dir.parent,
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def cell(self, x, y):
        """A pyte character: `.data`, `.fg`, `.bg`, `.bold`, `.reverse`."""
        return self.screen.buffer[y][x]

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
        """Read and show what has been sent. Returns those bytes."""
        if self.master is None:
            time.sleep(timeout)
            return b""
        data = b""
        # All that is waiting, so that a test seldom sees half a frame.
        while len(data) < 1 << 16 and select.select([self.master], [], [], timeout)[0]:
            data += os.read(self.master, 1 << 16)
            timeout = 0.002 if len(data) > 1000 else 0
        self.display(data)
        return data

    def display(self, data):
        self.output += data
        data = self._held_back + data
        cut = found.start() if (found := _UNFINISHED.search(data)) else len(data)
        data, self._held_back, done = data[:cut], data[cut:], 0
        for found in _FOREIGN.finditer(data):
            self._stream.feed(data[done : found.start()])
            done = found.end()
            if found[3] == b"u" and self.kitty_flags:
                self._kitty(found[1], found[2])
        self._stream.feed(data[done:])

    def wait_for(self, wanted, timeout=PATIENCE):
        """Wait for text, a compiled pattern or a function's true result, and return the result."""
        deadline = time.monotonic() + timeout
        while not (result := self._holds(wanted)):
            if time.monotonic() > deadline:
                raise AssertionError(f"never saw {wanted!r}; the screen is:\n{self.text}")
            self.pump()
        return result

    def wait_until_gone(self, text, timeout=PATIENCE):
        self.wait_for(lambda: text not in self.text, timeout)

    def wait_for_quiet(self, seconds=0.3, timeout=PATIENCE):
        """Wait until nothing has been sent for `seconds`."""
        self.wait_for(lambda: not self.pump(seconds), timeout)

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
