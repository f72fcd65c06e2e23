"""The consoles: all that touches a terminal. A driver is imported only when it is opened."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from termbreak.terminal.deferred import deferred
from termbreak.terminal.environment import NoTerminal, require_terminal

if TYPE_CHECKING:
    from termbreak.terminal.console import BaseConsole

__all__ = ["DRIVERS", "NoTerminal", "open_console"]
DRIVERS = ("blessed", "curses")
_CALLED_IN_WCWIDTH = """center clip iter_graphemes list_term_programs ljust rjust width wrap
    SequenceTextWrapper TextSizing TextSizingParams"""


@contextmanager
def open_console(driver: str = "blessed") -> Iterator["BaseConsole"]:
    """Take over the terminal, and give it back as it was however the block ends."""
    require_terminal()
    with _make(driver).opened() as console:
        yield console


def _make(driver: str) -> "BaseConsole":
    if driver == "blessed":
        # These take half of blessed's loading time, for features that we do not use.
        called = [f"wcwidth.{name}" for name in _CALLED_IN_WCWIDTH.split()]
        with deferred("asyncio", "secrets", "unittest", "unittest.mock", "wcwidth", called=called):
            from termbreak.terminal.blessed_console import BlessedConsole

        return BlessedConsole()
    try:
        from termbreak.terminal.curses_console import CursesConsole
    except ImportError as error:
        raise NoTerminal("this Python has no curses module; leave out --driver curses") from error
    return CursesConsole()
