"""The file of one unfinished game or quest, owned by the window that plays it."""

import glob
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from termbreak.storage.background import Writer
from termbreak.storage.files import StorageError, move, remove, write_atomically
from termbreak.storage.games.claim import Claim, TakenOver

Encoder = Callable[[], Iterable[bytes]]  # raises ValueError if the result could not be read back
DROPPED = ".dropped"


class SaveFile:
    """One save, as the window that plays it writes it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None  # why the last write failed
        self._claim = Claim(path)
        self._writer = Writer()
        self._waiting: deque[tuple[Encoder, int | None]] = deque(maxlen=1)
        self._lives_marked = False

    def take_over(self) -> None:
        """Afterwards the file holds the game's latest state, and no other window will write it."""
        self._claim.take()
        if not self.path.exists():
            self._claim.release()
            raise StorageError("that game has just ended in another window")

    def wanted_elsewhere(self) -> bool:
        return self._claim.contested()

    def write(self, encode: Encoder, lives: int | None = None) -> None:
        """Save now. If that fails, `lives` goes in an empty file's name, which needs no room."""
        self.wait()
        self._write(encode, lives)

    def write_soon(self, encode: Encoder, lives: int | None = None) -> None:
        """Save in the background, in place of any earlier save that has not yet begun."""
        self._waiting.append((encode, lives))
        self._writer.start(self._write_waiting)

    def lives_since_save(self) -> int | None:
        """The lives that the game last had, if it could not be saved then."""
        counts = [int(mark.name[-1]) for mark in _life_marks(self.path)]
        self._lives_marked = bool(counts)
        return min(counts, default=None)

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
                self._mark_lives(None)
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

    def _write_waiting(self) -> None:
        if self._waiting:
            self._write(*self._waiting.pop())

    def _write(self, encode: Encoder, lives: int | None) -> None:
        self._claim.contested()  # which notices a deleted folder before the write remakes it
        try:
            write_atomically(self.path, encode(), guard=self._claim.held())
            self.problem = None
            self._mark_lives(None)
        except (StorageError, ValueError) as error:
            self.problem = str(error)
            self._mark_lives(lives)
        except TakenOver:
            pass  # `wanted_elsewhere` says so

    def _mark_lives(self, lives: int | None) -> None:
        with suppress(OSError):
            old = set(_life_marks(self.path) if self._lives_marked else ())
            if lives is not None and self.path.exists():
                new = self.path.with_name(f".{self.path.name}.lives-{lives}")
                new.touch()
                old.discard(new)
            self._lives_marked = lives is not None
            for mark in old:
                mark.unlink()


def _life_marks(save: Path) -> list[Path]:
    return list(save.parent.glob(f".{glob.escape(save.name)}.lives-[1-9]"))


def discard(path: Path) -> None:
    """Delete a save that no window has open."""
    if Claim(path).occupied():
        raise StorageError("that game is open in another window")
    for file in (path, *_life_marks(path)):
        remove(file)
