"""A small console on the standard curses module and the system's terminfo."""

import curses
import locale
import math
import re
import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Colour, Style, channels
from termbreak.display.text import to_ascii
from termbreak.terminal import environment
from termbreak.terminal.console import BaseConsole, Port
from termbreak.terminal.environment import NoTerminal
from termbreak.terminal.input.messages import Control, Position
from termbreak.terminal.input.shifted_arrows import with_shifted_arrows

_COMMON_KEYS = {
    **{"\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "escape"},
    **{"\b": "backspace", "\x7f": "backspace", "\x1b[3~": "delete"},
    **{"\x1b[5~": "pageup", "\x1b[6~": "pagedown"},
    **{
        f"\x1b{form}{final}": name
        for form in "[O"
        for final, name in zip(
            "ABCDHF", ["up", "down", "right", "left", "home", "end"], strict=True
        )
    },
}
_CAPABILITIES = {
    **{"kcuu1": "up", "kcud1": "down", "kcuf1": "right", "kcub1": "left", "kent": "enter"},
    **{"khome": "home", "kend": "end", "kpp": "pageup", "knp": "pagedown", "kdch1": "delete"},
}
_CUBE = (0, 95, 135, 175, 215, 255)
_MOST_PAIRS = 256  # all that fit in a character's attributes
_WRITE_SECONDS = 0.1  # a frame that takes longer is left to finish by itself


class CursesConsole(BaseConsole):
    """The driver that draws with curses. It reads keys itself: `getch` splits slow sequences."""

    def __init__(self) -> None:
        names, has_modes = _COMMON_KEYS, False
        if sys.platform != "win32":
            names = names | _described_keys()
            left, right = (_capability(name).decode("latin-1") for name in ("kLFT", "kRIT"))
            names = with_shifted_arrows(names, left, right)
            has_modes = bool(curses.tigetstr("kmous")) and not environment.is_basic()
            _use_utf8_if_asked()
        super().__init__(Port(lambda: names), has_modes)
        self._window: curses.window | None = None
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None  # a frame that the terminal has not taken yet
        self._rows: list[list[Cell]] = []
        self._pairs: dict[tuple[int, int], int] = {}

    def ready(self) -> bool:
        return not self.frozen()

    def frozen(self) -> bool:
        return (self._writing is not None and not self._writing.done()) or self._port.clogged

    def _enter(self) -> None:
        if self._window is None:
            self._window = curses.initscr()
            curses.typeahead(-1)
            self.colours = 0
            if curses.has_colors():
                curses.start_color()
                with suppress(curses.error):
                    curses.use_default_colors()
                # Past 256, terminfo's numbers are RGB values of which only 8 are portable.
                self.colours = next((n for n in (256, 16, 8) if n <= curses.COLORS <= 256), 8)
            utf8 = sys.platform == "win32" or self._window.encoding.upper() == "UTF-8"
            self.unicode = utf8 and environment.draws_unicode()
        self._window.keypad(True)
        self._window.refresh()
        with suppress(curses.error):
            curses.curs_set(0)
            self._window.leaveok(True)  # a cursor that cannot be hidden is parked instead
        self._port.set_line()  # curses has just set its own

    def _give_back(self) -> None:
        self._finish_writing()
        super()._give_back()

    def _leave(self) -> None:
        if sys.platform != "win32":  # GNU screen and mosh have no other screen to go back to
            self._port.send(b"".join(map(_capability, ("sgr0", "op", "clear"))))
            self._port.make_room()
        with suppress(curses.error):
            curses.endwin()
        self._discard_reply()

    def _discard_reply(self) -> None:
        """Read the reply about widths, if it is still on its way, or it would reach the shell."""
        while (left := self.widths.awaited_until - self.now()) > 0:
            for message in self._port.receive(left):
                if message is Control.HUNG_UP:
                    return
                if isinstance(message, Position):
                    self.widths.answered_by(message)

    def _forget(self) -> None:
        self._finish_writing()
        columns, lines = self.size()
        with suppress(curses.error):
            curses.resize_term(lines, columns)
        if self._window:
            self._window.clearok(True)
        self._rows = []

    def _paint(self, canvas: Canvas, bell: bool) -> None:
        window = self._window
        assert window
        self._finish_writing()
        if len(self._pairs) > _MOST_PAIRS * 3 // 4:  # start again before they run out
            self._pairs, self._rows = {}, []
        unicode = canvas.look.unicode and self.unicode
        for y, row in enumerate(canvas.rows):
            if y < len(self._rows) and row == self._rows[y]:
                continue
            x = 0
            for style, run in groupby(row, key=lambda cell: cell[1]):
                cells = [text for text, _ in run]
                text = "".join(cells)
                with suppress(curses.error):  # it complains after drawing the last corner
                    window.addstr(y, x, text if unicode else to_ascii(text), self._attribute(style))
                x += len(cells)
        self._rows = canvas.rows.copy()
        window.move(0, 0)
        # In a thread, because curses sits in a blocked write, deaf to keys and signals.
        writing = self._writer.submit(_refresh, window, bell)
        if wait([writing], _WRITE_SECONDS).not_done:
            self._writing = writing
            writing.add_done_callback(lambda _: self.wake())

    def _finish_writing(self) -> None:
        """Wait for the thread that writes a frame. If nobody reads the frame, it is discarded."""
        while self._writing and wait([self._writing], _WRITE_SECONDS).not_done:
            self._port.make_room()
        self._writing = None

    def _attribute(self, style: Style) -> int:
        attribute = curses.A_BOLD * style.bold | curses.A_REVERSE * style.reverse
        attribute |= curses.A_DIM * style.dim
        if not self.colours:
            return attribute
        colours = _number(style.fg), _number(style.bg)
        if colours not in self._pairs and len(self._pairs) + 1 < _MOST_PAIRS:
            with suppress(curses.error, ValueError):
                curses.init_pair(len(self._pairs) + 1, *colours)
                self._pairs[colours] = len(self._pairs) + 1
        return attribute | curses.color_pair(self._pairs.get(colours, 0))


def _refresh(window: "curses.window", bell: bool) -> None:
    window.refresh()
    if bell:
        curses.beep()


def _capability(name: str) -> bytes:
    """A terminfo string, without the padding marks such as `$<50>`."""
    return re.sub(rb"\$<.*?>", b"", curses.tigetstr(name) or b"")


def _use_utf8_if_asked() -> None:
    """Set a UTF-8 locale for curses, which would use ASCII if the chosen one is not installed."""
    if environment.utf8_locale() and locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX"):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


def _described_keys() -> dict[str, str]:
    name = environment.term_name()
    try:
        curses.setupterm(fd=1)
    except curses.error as error:
        raise NoTerminal(f"curses does not know TERM={name!r}; try TERM=xterm") from error
    if not curses.tigetstr("cup"):
        raise NoTerminal(f"needs a terminal that can move the cursor, but TERM is {name!r}")
    described = {curses.tigetstr(capability): key for capability, key in _CAPABILITIES.items()}
    return {sequence.decode("latin-1"): key for sequence, key in described.items() if sequence}


@lru_cache(maxsize=1024)
def _number(colour: Colour) -> int:
    """curses' number for a colour: for RGB, the nearest in the 256-colour cube or grey ramp."""
    parts = channels(colour)
    if parts is None:
        names = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
        return -1 if colour is None else int(getattr(curses, f"COLOR_{names[colour]}"))
    red, green, blue = (min(range(6), key=lambda n: abs(_CUBE[n] - part)) for part in parts)
    grey = min(max(round((sum(parts) / 3 - 8) / 10), 0), 23)
    choices = {
        16 + 36 * red + 6 * green + blue: (_CUBE[red], _CUBE[green], _CUBE[blue]),
        232 + grey: (8 + 10 * grey,) * 3,
    }
    return min(choices, key=lambda number: math.dist(parts, choices[number]))
