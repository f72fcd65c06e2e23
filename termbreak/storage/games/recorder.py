"""Collects a game's frames and commands for its save and its replay."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import IO, TYPE_CHECKING, NamedTuple
from weakref import finalize

from termbreak.breakout.command import Command
from termbreak.breakout.frame import Frame
from termbreak.breakout.game import RULES_VERSION
from termbreak.breakout.setup import Setup

if TYPE_CHECKING:
    from termbreak.storage.formats.container import PackedLine

_MOST_IN_MEMORY = 32_768  # bytes; the rest is on disk, so a long game takes no more memory


class Recording(NamedTuple):
    """What follows the header in a save or a replay."""

    rules: int  # the version that the game began under
    frames: int  # none if the recording was given up
    parts: Iterable[bytes]
    assisted: bool
    ghost: str


class Recorder:
    """Records one game. Frame 0 is the start; frame n follows command n.

    `add` only appends to a list. `recording` does the packing, and one other thread may call it.
    A recording that grows past what could be read back is given up, and the game goes on.
    """

    def __init__(self, setup: Setup, rules: int = RULES_VERSION) -> None:
        self.assisted = False  # the steering has done some of the player's work
        self.ghost = ""  # in a race, the path of the replay that is raced against
        self._setup = setup
        self._rules = rules
        self._levels: list[PackedLine] = []
        self._loose: list[tuple[Frame, Command]] = []
        self._chunks = self._packed_frames = self._size = self._unpacked_size = 0
        self._given_up = False

    @cached_property
    def _spool(self) -> IO[bytes]:
        from tempfile import SpooledTemporaryFile

        spool = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115
        finalize(self, spool.close)
        return spool

    @property
    def empty(self) -> bool:
        return not (self._loose or self._packed_frames)

    def add(self, frame: Frame, command: Command) -> None:
        if not self._given_up:
            self._loose.append((frame, command))

    def add_chunk(self, chunk: "PackedLine", frames: int) -> None:
        """Add a chunk that is already packed, as a save holds it."""
        try:
            self._spool.seek(self._size)
            self._spool.write(chunk.packed)
            self._spool.flush()
        except OSError:
            self.give_up()
        self._chunks += 1
        self._packed_frames += frames
        self._size += len(chunk.packed)
        self._unpacked_size += chunk.size

    def give_up(self) -> None:
        self._given_up, self._loose = True, []

    def recording(self, last_tick: int) -> Recording:
        from termbreak.storage.formats import container, levels

        self._levels = self._levels or levels.pack(self._setup.levels)
        opening = [line.packed for line in self._levels]
        frames = last_tick + 1
        with suppress(ValueError):
            lines = [*self._levels, *self._pack_up_to(frames)]
            size = self._size + sum(len(line.packed) for line in lines)
            unpacked_size = self._unpacked_size + sum(line.size for line in lines)
            if not self._given_up and container.fits(frames, self._chunks, size, unpacked_size):
                closing = [line.packed for line in lines[len(opening) :]]
                parts = self._between(opening, closing)
                return Recording(self._rules, frames, parts, self.assisted, self.ghost)
        self.give_up()
        return Recording(self._rules, 0, opening, self.assisted, self.ghost)

    def _pack_up_to(self, frames: int) -> "list[PackedLine]":
        """Spool the whole chunks. The part of one that is left, if any, is returned."""
        from termbreak.storage.formats.chunk import CHUNK_TICKS, pack

        while not self._given_up and frames - self._packed_frames >= CHUNK_TICKS:
            self.add_chunk(pack(self._loose[:CHUNK_TICKS]), CHUNK_TICKS)
            del self._loose[:CHUNK_TICKS]
        rest = self._loose[: frames - self._packed_frames]
        return [pack(rest)] if rest else []

    def _between(self, opening: list[bytes], closing: list[bytes]) -> Iterator[bytes]:
        yield from opening
        self._spool.seek(0)
        while block := self._spool.read(_MOST_IN_MEMORY):
            yield block
        yield from closing
