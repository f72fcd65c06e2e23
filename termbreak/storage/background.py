"""Writes that run beside the game, so that a slow disk or a lock holds up no frame."""

import threading
from collections.abc import Callable


class Writer:
    """Runs writes in background threads, one after another."""

    def __init__(self) -> None:
        self._last: _Write | None = None

    @property
    def busy(self) -> bool:
        return self._last is not None and self._last.is_alive()

    def start(self, write: Callable[[], None]) -> None:
        earlier = self._last

        def in_turn() -> None:
            if earlier:
                earlier.join()
            write()

        self._last = _Write(target=in_turn)
        self._last.start()

    def wait(self) -> None:
        if self._last:
            self._last.join()


class _Write(threading.Thread):
    """The thread of one write. `finish_writes` finds them by this class."""


def finish_writes() -> None:
    """Call before the process is stopped, which would leave a write holding its lock."""
    for thread in threading.enumerate():
        if isinstance(thread, _Write):
            thread.join()
