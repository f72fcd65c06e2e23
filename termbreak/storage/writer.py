"""Writes a save in the background, so that a slow disk cannot hold up a frame."""

from collections.abc import Callable
from threading import Thread


class Writer:
    """One write at a time."""

    def __init__(self) -> None:
        self._thread: Thread | None = None

    @property
    def busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self, write: Callable[[], object]) -> None:
        self._thread = Thread(target=write)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()
