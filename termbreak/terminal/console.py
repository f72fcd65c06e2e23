"""What the drivers share: input, signals, and taking and giving back the terminal."""

import os
import signal
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import perf_counter

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Redraw
from termbreak.storage.background import finish_writes
from termbreak.terminal.input.messages import CellSize, Control, Identity, Position, TerminalMessage
from termbreak.terminal.output.widths import WidthCheck
from termbreak.terminal.signals import Signals

if sys.platform == "win32":
    from termbreak.terminal.ports.windows import WindowsPort as Port
else:
    from termbreak.terminal.ports.posix import PosixPort as Port

__all__ = ["BaseConsole", "Port"]

# Focus reports and bracketed paste. Terminals ignore modes that they do not know, and many that
# know these do not answer a question about them, so they are set without asking. blessed's
# `dec_modes_enabled` asks first, and waits for the answer.
_MODES_ON, _MODES_OFF = b"\x1b[?1004h\x1b[?2004h", b"\x1b[?2004l\x1b[?1004l"
_SIGNAL_FOR = {Control.HUNG_UP: 1, Control.INTERRUPT: int(signal.SIGINT), Control.QUIT: 3}


class BaseConsole(ABC):
    """The base of both drivers: it turns input and signals into events, and owns the terminal."""

    colours: int  # what the terminal can do, whatever NO_COLOR says
    unicode: bool  # may turn false after the first frame, with a `Redraw`
    paced = False  # whether the terminal is asked how far it has got
    suspends = True  # whether there is a shell for Ctrl-Z to go to

    def __init__(self, port: Port, has_modes: bool) -> None:
        """`has_modes` says that xterm's private modes are safe to send."""
        self._port = port
        self._has_modes = has_modes and port.escapes
        self._signals = Signals()
        self._taken = ExitStack()
        self._size = (80, 24)
        self._mouse = False
        self._news = False
        self.widths = WidthCheck()
        self.identity = ""  # what the terminal has said that it is

    @property
    def releases(self) -> bool:
        """Whether the terminal is known to report key releases."""
        return self._port.releases

    @property
    def round_trip(self) -> float | None:
        """Seconds, once the terminal has answered."""
        return None

    @property
    def stalled(self) -> bool:
        """Whether the terminal's replies are being held up just now."""
        return False

    @property
    def places_images(self) -> bool:
        """Whether the terminal is known to place images well."""
        return False

    @property
    def graphics(self) -> bool:
        """Whether it places images, and the link has room for them. A change sends a `Redraw`."""
        return False

    @contextmanager
    def opened(self) -> Iterator["BaseConsole"]:
        with self._signals.caught(), self._taken:
            self._take()
            yield self

    def size(self) -> tuple[int, int]:
        return self._size

    def now(self) -> float:
        return perf_counter()

    def wait(self, timeout: float | None) -> list[Event]:
        signals = self._signals
        if signals.ending:
            signals.exit_if_ending()
        messages = self._port.receive(timeout)
        if signals.noted:
            messages += signals.take()
        events: list[Event] = []
        if self._news:
            self._news = False
            events.append(Redraw())
        for message in messages:
            if isinstance(message, (Control, Position, Identity, CellSize)):
                events += self._handle(message)
            else:
                events.append(message)
        if signals.ending:
            signals.exit_if_ending()
        return events

    def wake(self) -> None:
        """Make the `wait` in progress, or else the next, return. Any thread may call this."""
        self._port.wake()

    def announce(self) -> None:
        """Ask for a new frame, from any thread: something other than the terminal has news."""
        self._news = True
        self.wake()

    def show(self, canvas: Canvas) -> None:
        look = canvas.look
        if look.mouse != self._mouse:
            self._report_mouse(look.mouse)
        if self.widths.unasked and look.unicode:
            self._ask_widths()
        self._paint(canvas, canvas.bell)

    def enquire(self) -> None:
        """Ask all that a survey reports. The answers come during `wait`."""
        self._ask_widths()

    def ready(self) -> bool:
        return not self._port.clogged

    def lean(self) -> bool:
        return False

    def frozen(self) -> bool:
        return self._port.clogged

    @abstractmethod
    def _enter(self) -> None:
        """Switch to the game's screen."""

    @abstractmethod
    def _leave(self) -> None:
        """Switch back to the shell's screen."""

    @abstractmethod
    def _forget(self) -> None:
        """Assume nothing about what the screen shows."""

    @abstractmethod
    def _paint(self, canvas: Canvas, bell: bool) -> None:
        """Send what differs from the screen."""

    def _answered(self, position: Position) -> None:  # noqa: B027
        """Take the reply to a probe, in a driver that sends any."""

    def _ask_widths(self) -> None:
        self.widths.unasked = False
        if self.unicode and self._has_modes:
            self._port.send(self.widths.question(self.now()))
            self._forget()

    def _handle(self, message: TerminalMessage) -> list[Event]:
        match message:
            case Position() if not self.widths.answered_by(message):
                self._answered(message)
            case Position() if self.widths.doubled:
                self.unicode = False
                self._forget()
                return [Redraw()]
            case Identity(name):
                self.identity = self.identity or name
            case Control.HUNG_UP | Control.INTERRUPT | Control.QUIT:
                self._signals.end(_SIGNAL_FOR[message])
            case Control.REPAINT:
                self._forget()  # painting now would pile a frame on a slow link for each Ctrl-L
                return [Redraw()]
            case Control.RESIZED:
                before = self._size
                self._measure()
                self._forget()  # even at the same size: it may have been smaller meanwhile
                if self._size != before:
                    return [Interruption("resize")]
                return self._handle(Control.REPAINT)
            case Control.SUSPEND if not self.suspends:
                return [Interruption("suspend")]
            case Control.SUSPEND | Control.STOP | Control.CONTINUED if not self._signals.ending:
                self._taken.close()
                if message is not Control.CONTINUED:
                    finish_writes()
                    self._port.stop(whole_job=message is Control.SUSPEND)
                self._signals.exit_if_ending()
                self._take()
                return [*self._port.release_all(), Interruption("suspend")]
        return []

    def _take(self) -> None:
        while not self._port.in_foreground():
            self._signals.exit_if_ending()
        self._signals.take()  # any so far tell of a stop that is over
        self._taken.enter_context(self._port.taken())
        self._taken.callback(self._give_back)
        self._measure()
        self._enter()
        self._forget()
        if self._has_modes:
            self._port.send(_MODES_ON)

    def _give_back(self) -> None:
        self._port.make_room()
        if self._mouse:
            self._report_mouse(False)
        if self._has_modes:
            self._port.send(_MODES_OFF)
        self._leave()

    def _report_mouse(self, wanted: bool) -> None:
        self._mouse = wanted
        if self._has_modes or not self._port.escapes:
            self._port.report_mouse(wanted)

    def _measure(self) -> None:
        with suppress(OSError):
            columns, lines = os.get_terminal_size(1)
            # A side of 0 is unknown, as on a serial line.
            self._size = (columns or self._size[0], lines or self._size[1])
