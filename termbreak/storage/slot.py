"""The file of one unfinished game or quest, in the hands of the window that plays it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from termbreak.storage.background import Writer
from termbreak.storage.claim import Claim, TakenOver
from termbreak.storage.files import StorageError, move, remove, write_atomically

Encoder = Callable[[], Iterable[bytes]]  # raises ValueError if the result could not be read back
DROPPED = ".dropped"


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None  # why the last write failed
        self._claim = Claim(path)
        self._writer = Writer()

    def take_over(self) -> None:
        """Afterwards the file holds the game's latest state, and no other window will write it."""
        self._claim.take()
        if not self.path.exists():
            self._claim.release()
            raise StorageError("that game has just ended in another window")

    def wanted_elsewhere(self) -> bool:
        return self._claim.contested()

    def write(self, encode: Encoder) -> None:
        self.wait()
        self._write(encode)

    def write_soon(self, encode: Encoder) -> None:
        """In the background, unless a write is already under way."""
        if not self._writer.busy:
            self._writer.start(partial(self._write, encode))

    def wait(self) -> None:
        self._writer.wait()

    @contextmanager
    def ending(self) -> Iterator[None]:
        """The block records the result, and then the save goes. Raises TakenOver instead.

        No window can take the game over in between, so a result is recorded once.
        """
        self.wait()
        with ExitStack() as stack:
            with suppress(StorageError):  # where nothing can be written, nothing can be taken
                stack.enter_context(self._claim.held())
            yield
            with suppress(StorageError):
                remove(self.path)
        self._claim.release()

    def drop(self) -> Path:
        """Put the save among the dropped ones, and say where that is."""
        dropped = self.path.with_name(self.path.name + DROPPED)
        with suppress(StorageError, TakenOver), self._claim.held():
            move(self.path, dropped)
        return dropped

    def release(self) -> None:
        self.wait()
        self._claim.release()

    def _write(self, encode: Encoder) -> None:
        self._claim.contested()  # which notices a deleted folder before the write remakes it
        try:
            write_atomically(self.path, encode(), guard=self._claim.held())
            self.problem = None
        except (StorageError, ValueError) as error:
            self.problem = str(error)
        except TakenOver:
            pass  # `wanted_elsewhere` says so


def discard(path: Path) -> None:
    """Delete a save that no window has open."""
    if Claim(path).occupied():
        raise StorageError("that game is open in another window")
    remove(path)
