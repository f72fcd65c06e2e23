"""The usual console: true colour, key releases, and frames paced to the link."""

from itertools import cycle

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key, Mouse, Paste, Redraw
from termbreak.terminal import environment
from termbreak.terminal.console import BaseConsole, Port
from termbreak.terminal.graphics_check import ASK_CELL_SIZE, GraphicsCheck
from termbreak.terminal.input.messages import CellSize, Control, Identity, Position, TerminalMessage
from termbreak.terminal.link.pacing import PROBE, Link, LinkState
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.image_painter import ImagePainter
from termbreak.terminal.output.painter import Painter

# blessed has a method for each of these, but one that asks the terminal and waits for the answer.
_ASK_KITTY, _IDENTIFY = b"\x1b[?u", b"\x1b[c"
_ASK_VERSION, _ASK_MODEL, _ASK_WIN32 = b"\x1b[>q", b"\x1b[>c", b"\x1b[?9001$p"
# Every key, with its releases, its text and its place on a Latin layout.
_KITTY_ON, _KITTY_OFF = b"\x1b[>31u", b"\x1b[<u"
# Windows Terminal's way to report releases. A terminal that has both ways picks one.
_WIN32_ON, _WIN32_OFF = b"\x1b[?9001h", b"\x1b[?9001l"
_SYNC_ON, _SYNC_OFF = b"\x1b[?2026h", b"\x1b[?2026l"

_MAY_TEAR = 1000  # bytes; a smaller frame arrives in one piece
_LONGEST_EXIT_SECONDS = 5.0
_NUDGE_COLUMNS = range(1, 16)  # each in turn, so that a reply says which nudge it is for


class BlessedConsole(BaseConsole):
    """The default driver. It draws with escape sequences, and paces frames by probing the link."""

    def __init__(self) -> None:
        term = self._term = Description()
        port = Port(term.key_names)
        self.paced = port.escapes and term.u7.encode() == PROBE
        super().__init__(port, has_modes=self.paced and not environment.is_basic())
        self.colours = term.number_of_colors
        self.unicode = environment.draws_unicode()
        self._painter = Painter(term)
        self._images = ImagePainter(self._painter)
        self._graphics = GraphicsCheck()
        self._link = Link(self.now())
        self._kitty = False
        self._frame_waits = False
        self._nudge_columns = cycle(_NUDGE_COLUMNS)

    @property
    def round_trip(self) -> float | None:
        return self._link.round_trip

    @property
    def stalled(self) -> bool:
        return self._link.stalled(self.now())

    @property
    def places_images(self) -> bool:
        return self._graphics.cell is not None

    @property
    def graphics(self) -> bool:
        return self._graphics.cell is not None and self._graphics.link_has_room

    def wait(self, timeout: float | None) -> list[Event]:
        if self._link.settled and not self._frame_waits:
            return super().wait(timeout)
        was_frozen = self._link.state is LinkState.FROZEN
        events = super().wait(self._until_link_needs_us(timeout))
        link, now = self._link, self.now()
        if not link.settled:
            player_heard = any(isinstance(event, (Key, Mouse, Paste)) for event in events)
            link.judge_silence(now, player_heard)
            if (nudge := link.nudge_at()) is not None and nudge <= now:
                self._probe_at(next(self._nudge_columns))
        if was_frozen and link.state is not LinkState.FROZEN:
            events.append(Interruption("link"))
        return events

    def ready(self) -> bool:
        now = self.now()
        self._frame_waits = self._link.ready_at(now) != now
        return not (self._frame_waits or self._port.clogged)

    def lean(self) -> bool:
        return self._link.lean

    def frozen(self) -> bool:
        return self._port.clogged or (not self._link.settled and self._link.behind(self.now()))

    def enquire(self) -> None:
        if self.paced:
            self._probe_at(next(self._nudge_columns))
        super().enquire()
        if self._has_modes:
            self._port.send(_ASK_MODEL + _ASK_WIN32)

    def _until_link_needs_us(self, timeout: float | None) -> float | None:
        """`timeout`, cut short for the next nudge or for a frame that is being held back."""
        link, now = self._link, self.now()
        frame_at = link.ready_at(now) if self._frame_waits else None
        self._frame_waits = False
        for moment in (link.nudge_at(), frame_at):
            if moment is not None and (timeout is None or moment < now + timeout):
                timeout = max(moment - now, 0)
        return timeout

    def _enter(self) -> None:
        term = self._term
        self._link = Link(self.now())
        self._port.send(str(term.enter_fullscreen).encode())
        if self.paced:
            self._probe_at(0)  # ahead of all else, to time the empty link
        questions = _WIN32_ON + _ASK_KITTY + _ASK_VERSION if self._has_modes else b""
        # The clear comes last, in case a terminal prints the question that it does not know.
        start = term.hide_cursor + term.disable_line_wrap + term.normal + term.clear
        self._port.send(questions + start.encode())

    def _leave(self) -> None:
        term = self._term
        keyboard = _KITTY_OFF * self._kitty + _WIN32_OFF * self._has_modes
        # GNU screen and mosh have no other screen to go back to, whatever TERM says.
        wipe = term.normal + term.home + term.clear_eos
        end = wipe + term.enable_line_wrap + term.exit_fullscreen + term.normal_cursor
        patience = self._link.patience(self.now()) if self.paced else 0
        images = self._images.delete_all()
        self._port.send(images + keyboard + end.encode() + _IDENTIFY * (patience > 0))
        self._kitty = False
        self._discard_replies(patience)
        self._port.make_room()

    def _forget(self) -> None:
        self._painter.forget()
        self._delete_images()

    def _delete_images(self) -> None:
        if deletions := self._images.delete_all():
            self._port.send(deletions)

    def _paint(self, canvas: Canvas, bell: bool) -> None:
        chunks = self._painter.paint(canvas)
        if (canvas.images or self._images.shown) and (cell := self._graphics.cell):
            chunks += self._images.paint(canvas.images, cell)
        if not (chunks or bell):
            return
        if self.paced:
            frame = self._link.frame(chunks, self.now())
        else:
            frame = b"".join([data for data, _, _ in chunks])
        if len(frame) > _MAY_TEAR and self._has_modes and not self._link.lean:
            frame = _SYNC_ON + frame + _SYNC_OFF
        self._port.send(frame + b"\a" * bell)

    def _answered(self, position: Position) -> None:
        self._link.answered(position, self.now())
        self._port.note_link(slow=self._link.lean)
        self._graphics.note_rate(self._link.rate)

    def _handle(self, message: TerminalMessage) -> list[Event]:
        check, had_graphics = self._graphics, self.graphics
        match message:
            case Control.HAS_KITTY_KEYS if not self._kitty:
                self._kitty = True
                self._port.send(_KITTY_ON + _ASK_KITTY)  # the answer says how much was granted
            case Identity(name) if not environment.multiplexer():
                check.note_name(name)
                self._ask_cell_size()
            case Control.RESIZED:  # the font may be what changed
                self._ask_cell_size()
            case CellSize() if message != check.cell:
                check.note_cell(message, self.size())
                self._delete_images()
                return [Redraw()]
        events = super()._handle(message)
        return events if self.graphics == had_graphics else [*events, Redraw()]

    def _ask_cell_size(self) -> None:
        if self._graphics.listed:
            self._port.send(ASK_CELL_SIZE)

    def _probe_at(self, column: int) -> None:
        self._port.send(self._link.frame([self._painter.jump(column, 0)], self.now(), bare=True))

    def _discard_replies(self, patience: float) -> None:
        """Read the replies that are still on their way, or they would reach the shell."""
        limit = self.now() + _LONGEST_EXIT_SECONDS
        deadline = self.now() + patience
        while (left := min(deadline, limit) - self.now()) > 0:
            for message in self._port.receive(left):
                if message in (Control.IDENTIFIED, Control.HUNG_UP):
                    return
                if isinstance(message, Position) and not self.widths.answered_by(message):
                    # A slow link is still working through a frame.
                    self._link.answered(message, self.now())
                    deadline = max(deadline, self.now() + self._link.patience(self.now()))
