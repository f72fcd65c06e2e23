"""The consoles: all that touches a terminal. A driver is imported only when it is opened."""

from collections.abc import Iterator
from contextlib import contextmanager

from termbreak.terminal.console import BaseConsole
from termbreak.terminal.environment import NoTerminal, require_terminal

__all__ = ["DRIVERS", "NoTerminal", "open_console"]
DRIVERS = ("blessed", "curses")


@contextmanager
def open_console(driver: str = "blessed") -> Iterator[BaseConsole]:
    """Take over the terminal, and give it back as it was however the block ends."""
    require_terminal()
    with _console_for(driver).opened() as console:
        yield console


def _console_for(driver: str) -> BaseConsole:
    if driver == "blessed":
        from termbreak.terminal.blessed_console import BlessedConsole

        return BlessedConsole()
    try:
        from termbreak.terminal.curses_console import CursesConsole
    except ImportError as error:
        raise NoTerminal("this Python has no curses module; leave out --driver curses") from error
    return CursesConsole()
