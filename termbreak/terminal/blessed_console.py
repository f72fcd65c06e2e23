"""The usual console: true colour, key releases, and frames paced to the link."""

from itertools import cycle

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption
from termbreak.terminal import environment
from termbreak.terminal.console import BaseConsole, Port
from termbreak.terminal.description import Description
from termbreak.terminal.link import Link
from termbreak.terminal.messages import Control, Message, Position
from termbreak.terminal.painter import Painter

_ASK_KITTY, _IDENTIFY = b"\x1b[?u", b"\x1b[c"
# Every key, with its releases, its text and its place on a Latin layout.
_KITTY_ON, _KITTY_OFF = b"\x1b[>31u", b"\x1b[<u"
_SYNC_ON, _SYNC_OFF = b"\x1b[?2026h", b"\x1b[?2026l"
_MAY_TEAR = 1000  # bytes; a smaller frame arrives in one piece
_LONGEST_GOODBYE = 5.0


class BlessedConsole(BaseConsole):
    def __init__(self) -> None:
        term = self._term = Description()
        names = term.key_names()
        port = Port(names.get, [sequence.encode("latin-1") for sequence in names])
        self.paced = port.escapes and term.u7 == "\x1b[6n"
        super().__init__(port, has_modes=self.paced and not environment.is_basic())
        self.colours = term.number_of_colors
        self.unicode = environment.draws_unicode()
        self._painter = Painter(term)
        self._link = Link(self.now())
        self._kitty = False
        self._frame_waits = False
        self._nudge_columns = cycle(range(1, 16))

    @property
    def round_trip(self) -> float | None:
        return self._link.round_trip

    def wait(self, timeout: float | None) -> list[Event]:
        link, now = self._link, self.now()
        for moment in (link.nudge_at(), link.ready_at(now) if self._frame_waits else None):
            if moment is not None and (timeout is None or moment < now + timeout):
                timeout = max(moment - now, 0)
        self._frame_waits = False
        was_frozen = link.frozen
        events = super().wait(timeout)
        link, now = self._link, self.now()
        if link.check(now):
            events.append(Interruption("silence"))
        elif was_frozen and not link.frozen:
            events.append(Interruption("link"))
        if (nudge := link.nudge_at()) is not None and nudge <= now:
            self._probe_at(next(self._nudge_columns))
        return events

    def ready(self) -> bool:
        now = self.now()
        self._frame_waits = self._link.ready_at(now) != now
        return not self._frame_waits and super().ready()

    def lean(self) -> bool:
        return self._link.lean()

    def frozen(self) -> bool:
        return self._link.behind(self.now()) or super().frozen()

    def _enter(self) -> None:
        term = self._term
        self._link = Link(self.now())
        self._port.send(str(term.enter_fullscreen).encode())
        if self.paced:
            self._probe_at(0)  # ahead of all else, to time the empty link
        # The clear comes last, in case a terminal prints the question that it does not know.
        start = term.hide_cursor + term.disable_line_wrap + term.normal + term.clear
        self._port.send(_ASK_KITTY * self._has_modes + start.encode())

    def _leave(self) -> None:
        term = self._term
        end = term.normal + term.enable_line_wrap + (term.exit_fullscreen or term.clear)
        end += term.normal_cursor
        patience = self._link.patience(self.now()) if self.paced else 0
        self._port.send(_KITTY_OFF * self._kitty + end.encode() + _IDENTIFY * (patience > 0))
        self._kitty = False
        self._swallow_replies(patience)
        self._port.make_room()

    def _forget(self) -> None:
        self._painter.forget()

    def _paint(self, canvas: Canvas, bell: bool) -> None:
        strokes = self._painter.paint(canvas)
        if self.paced:
            frame = self._link.frame(strokes, self.now())
        else:
            frame = b"".join([data for data, _, _ in strokes])
        if len(frame) > _MAY_TEAR and self._has_modes and not self.lean():
            frame = _SYNC_ON + frame + _SYNC_OFF
        if frame or bell:
            self._port.send(frame + b"\a" * bell)

    def _obey(self, message: Message) -> list[Event]:
        if isinstance(message, Position):
            self._link.answered(message, self.now())
        elif message is Control.HAS_KITTY_KEYS and not self._kitty:
            self._kitty = True
            self._port.send(_KITTY_ON + _ASK_KITTY)  # the answer says how much was granted
        return super()._obey(message)

    def _probe_at(self, column: int) -> None:
        self._port.send(self._link.frame([self._painter.jump(column, 0)], self.now(), bare=True))

    def _swallow_replies(self, patience: float) -> None:
        """Read up to the last question's reply, or those under way would reach the shell."""
        limit = self.now() + _LONGEST_GOODBYE
        deadline = self.now() + patience
        while (left := min(deadline, limit) - self.now()) > 0:
            for message in self._port.receive(left):
                if message in (Control.IDENTIFIED, Control.HUNG_UP):
                    return
                if isinstance(message, Position):  # a slow link is still working through a frame
                    self._link.answered(message, self.now())
                    deadline = max(deadline, self.now() + self._link.patience(self.now()))
