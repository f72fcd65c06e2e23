"""The server's end of a visit's pseudo-terminal."""

import asyncio
import fcntl
import os
import struct
import termios
from collections.abc import Callable

from termbreak.arcade.process.buffered_writer import BufferedWriter

_READ_SIZE = 65_536


class PseudoTerminal(BufferedWriter):
    """Takes the visitor's keys by `write`, and passes the game's output to `show`."""

    def __init__(self, master: int, show: Callable[[bytes], None]) -> None:
        super().__init__(master)
        self._show = show
        self.resume_reading()

    def resize(self, columns: int, lines: int) -> None:
        if self.descriptor is not None:
            size = struct.pack("4H", lines, columns, 0, 0)
            fcntl.ioctl(self.descriptor, termios.TIOCSWINSZ, size)

    def pause_reading(self) -> None:
        """The terminal then fills, and the game waits as it does for any frozen link."""
        if self.descriptor is not None:
            asyncio.get_running_loop().remove_reader(self.descriptor)

    def resume_reading(self) -> None:
        if self.descriptor is not None:
            asyncio.get_running_loop().add_reader(self.descriptor, self._read)

    def read_remaining(self) -> None:
        """Show all output that is waiting, even while reading is paused."""
        while self._read():
            pass

    def close(self) -> None:
        self.pause_reading()
        super().close()

    def _read(self) -> bool:
        """Returns whether there was any output."""
        if self.descriptor is None:
            return False
        try:
            output = os.read(self.descriptor, _READ_SIZE)
        except BlockingIOError:
            return False
        except OSError:  # Linux reports the end of a terminal's output as EIO
            output = b""
        if output:
            self._show(output)
        else:
            self.pause_reading()
        return bool(output)
