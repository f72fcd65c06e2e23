"""A finished brick game: a header, its levels and its reels."""

import gzip
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.frame import Frame
from termbreak.breakout.setup import Setup
from termbreak.storage.files import write_atomically
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Frames, Points, Text, Word, require
from termbreak.storage.formats.container import Label
from termbreak.storage.formats.levels import StoredSetup, StoredSetup1, read_setup
from termbreak.storage.formats.reel import Reel, read_reels
from termbreak.storage.recorder import Tape
from termbreak.storage.scores import ScoreEntry, Table

LABEL = Label("termbreak replay", 3)
Progress = Callable[[float], None]  # is told the share of the work that is done


class _Facts(Label):
    score: Points
    date: Text
    mode: Word
    difficulty: Word
    frames: Frames


class Header(_Facts):
    setup: StoredSetup
    assisted: bool = False


class Header1(_Facts):
    setup: StoredSetup1


class Summary(NamedTuple):
    score: int
    table: Table
    frames: int
    rules: int


class Replay:
    """The picture track of a replay. It keeps the reels packed, and one open."""

    def __init__(self, summary: Summary, setup: Setup) -> None:
        self.summary = summary
        self.setup = setup
        self._reels: list[bytes] = []
        self._starts = [0]
        self._open: list[Frame] = []

    def add_reel(self, reel: Reel, text: bytes) -> None:
        self._reels.append(container.pack_text(text, effort=1).packed)
        self._starts.append(self._starts[-1] + len(reel.commands))

    def frame(self, tick: int) -> Frame:
        if not (self._open and self._open[0].tick <= tick <= self._open[-1].tick):
            index = bisect_right(self._starts, tick) - 1
            reel = container.decode(gzip.decompress(self._reels[index]), Reel)
            self._open = reel.live_frames(self._starts[index])
        return self._open[tick - self._open[0].tick]


def write_replay(path: Path, entry: ScoreEntry, setup: Setup, tape: Tape) -> None:
    """Raises ValueError if it could not be read back."""
    require(tape.frames, "the game was too long to record")
    header = Header(
        format=LABEL.format,
        version=LABEL.version,
        score=entry.score,
        date=entry.date,
        mode=entry.mode,
        difficulty=entry.difficulty,
        frames=tape.frames,
        setup=StoredSetup.of(setup, tape.rules),
        assisted=tape.assisted,
    )
    text = container.encode(header)
    container.decode(text, Header)
    write_atomically(path, chain([container.pack_text(text).packed], tape.parts))


def read_summary(path: Path) -> Summary:
    with container.opened(path, "replay") as reader:
        return _summary(_read_header(reader))


def read_replay(path: Path, named: bool = False, progress: Progress | None = None) -> Replay:
    with opened_replay(path, named, progress) as (summary, setup, reels):
        replay = Replay(summary, setup)
        for reel, text in reels:
            replay.add_reel(reel, text)
    return replay


@contextmanager
def opened_replay(
    path: Path, named: bool = False, progress: Progress | None = None
) -> Iterator[tuple[Summary, Setup, Iterator[tuple[Reel, bytes]]]]:
    """The reels are read as they are asked for, so that work on them can stop early."""
    with container.opened(path, "replay", named) as reader:
        header = _read_header(reader)
        summary = _summary(header)
        setup = read_setup(reader, header.setup, summary.table)
        yield summary, setup, _checked_reels(reader, summary, progress)


def _read_header(reader: container.Reader) -> Header | Header1:
    version, text = reader.header(LABEL)
    header = container.decode(text, Header1) if version == 1 else container.decode(text, Header)
    require(header.frames, "it has no frames")
    return header


def _summary(header: Header | Header1) -> Summary:
    table = Table.named(header.mode, header.difficulty)
    return Summary(header.score, table, header.frames, header.setup.rules)


def _checked_reels(
    reader: container.Reader, summary: Summary, progress: Progress | None
) -> Iterator[tuple[Reel, bytes]]:
    done = shown = 0
    for reel, text in read_reels(reader, summary.frames):
        yield reel, text
        _, last_scene = reel.scenes[-1]
        done, shown = done + len(reel.commands), last_scene.score
        if progress:
            progress(done / summary.frames)
    require(shown == summary.score, "it has been altered (its score is not the picture's)")
