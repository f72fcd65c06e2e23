"""Non-blocking writes to a file descriptor.

asyncio's transports do not serve here. They take writes only after an `await`, and a failed write
closes a socket for reading too, which would lose the last messages of a process that has ended.
"""

import asyncio
import os


class BufferedWriter:
    """Writes to a descriptor, and keeps what does not fit yet."""

    def __init__(self, descriptor: int) -> None:
        os.set_blocking(descriptor, False)
        self.backlog = bytearray()
        self.descriptor: int | None = descriptor
        self._loop = asyncio.get_running_loop()

    def write(self, data: bytes) -> None:
        if self.descriptor is not None:
            waiting = bool(self.backlog)
            self.backlog += data
            if not waiting:
                self._flush(self.descriptor)
                if self.backlog:
                    self._loop.add_writer(self.descriptor, self._write_more, self.descriptor)

    def close(self) -> None:
        if self.descriptor is not None:
            self._loop.remove_writer(self.descriptor)
            os.close(self.descriptor)
            self.descriptor = None

    def _write_more(self, descriptor: int) -> None:
        self._flush(descriptor)
        if not self.backlog:
            self._loop.remove_writer(descriptor)

    def _flush(self, descriptor: int) -> None:
        try:
            del self.backlog[: os.write(descriptor, self.backlog)]
        except BlockingIOError:
            pass
        except OSError:  # the process has ended
            self.backlog.clear()
