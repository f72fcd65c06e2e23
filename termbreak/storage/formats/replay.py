"""A finished brick game: a header, its levels and its chunks, and in a match the rival's chunks."""

import gzip
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.frame import Frame
from termbreak.breakout.setup import Setup
from termbreak.storage.files import SpaceCheck, no_quota, read_bytes, write_atomically
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Frames, Points, Text, Word, require
from termbreak.storage.formats.chunk import Chunk, read_chunks
from termbreak.storage.formats.container import FormatLabel
from termbreak.storage.formats.levels import StoredSetup, StoredSetup1, read_setup
from termbreak.storage.formats.match import StoredRival
from termbreak.storage.games.recorder import Recording
from termbreak.storage.scores.tables import ScoreEntry, Table

LABEL = FormatLabel("termbreak replay", 4)
ProgressCallback = Callable[[float], None]  # is told the share of the work that is done


class _ReplayFacts(FormatLabel):
    """The fields that every version of a replay's header has."""

    score: Points
    date: Text
    mode: Word
    difficulty: Word
    frames: Frames


class ReplayHeader(_ReplayFacts):
    """The first line of a replay."""

    setup: StoredSetup
    assisted: bool = False
    name: Text = ""  # of the player
    rival: StoredRival | None = None


class ReplayHeader1(_ReplayFacts):
    """The first line of a version 1 replay."""

    setup: StoredSetup1


class ReplaySummary(NamedTuple):
    """What a replay's header says about one player's game."""

    score: int
    table: Table
    frames: int
    rules: int
    name: str = ""
    seat: int = 0  # in a match
    rival: str = ""  # likewise: the other side's name


Chunks = Iterator[tuple[Chunk, bytes]]


class Track(NamedTuple):
    """The game of one player. Its chunks are read as they are asked for, so work can stop early."""

    summary: ReplaySummary
    chunks: Chunks


class RivalRecording(NamedTuple):
    """The other side of a match, ready to be written."""

    name: str
    seat: int
    score: int
    recording: Recording


class Replay:
    """The picture track of a replay. It keeps the chunks packed, and one open."""

    def __init__(self, summary: ReplaySummary, setup: Setup) -> None:
        self.summary = summary
        self.setup = setup
        self.rival: Replay | None = None
        self._chunks: list[bytes] = []
        self._starts = [0]
        self._open: list[Frame] = []

    def add_chunk(self, chunk: Chunk, text: bytes) -> None:
        self._chunks.append(container.pack_text(text, effort=1).packed)
        self._starts.append(self._starts[-1] + len(chunk.commands))

    def frame(self, tick: int) -> Frame:
        """Past its end, the last."""
        tick = min(tick, self.summary.frames - 1)
        if not (self._open and self._open[0].tick <= tick <= self._open[-1].tick):
            index = bisect_right(self._starts, tick) - 1
            chunk = container.decode(gzip.decompress(self._chunks[index]), Chunk)
            self._open = chunk.live_frames(self._starts[index])
        return self._open[tick - self._open[0].tick]


def write_replay(
    path: Path,
    entry: ScoreEntry,
    setup: Setup,
    recording: Recording,
    rival: RivalRecording | None = None,
    check_space: SpaceCheck = no_quota,
) -> None:
    """Raises ValueError if it could not be read back."""
    require(
        recording.frames and (not rival or rival.recording.frames),
        "the game was too long to record",
    )
    header = ReplayHeader(
        format=LABEL.format,
        version=LABEL.version,
        score=entry.score,
        date=entry.date,
        mode=entry.mode,
        difficulty=entry.difficulty,
        frames=recording.frames,
        setup=StoredSetup.of(setup, recording.rules),
        assisted=recording.assisted,
        name=entry.name,
        rival=StoredRival(rival.name, rival.seat, rival.recording.frames, rival.score)
        if rival
        else None,
    )
    text = container.encode(header)
    container.decode(text, ReplayHeader)
    parts = chain(recording.parts, rival.recording.parts if rival else ())
    write_atomically(
        path, chain([container.pack_text(text).packed], parts), check_space=check_space
    )


def sign_replay(path: Path, name: str, check_space: SpaceCheck) -> None:
    """Give it the name that its player has chosen since. Only the header is packed again."""
    with container.opened(path, "replay") as reader:
        header = container.decode(reader.header(LABEL)[1], ReplayHeader)
        first_line = zlib.decompressobj(wbits=31)
        first_line.decompress(read_bytes(path, container.SIZE_LIMIT))
    header.name = name
    write_atomically(
        path,
        [container.pack_text(container.encode(header)).packed, first_line.unused_data],
        check_space=check_space,
    )


def read_summary(path: Path) -> ReplaySummary:
    with container.opened(path, "replay") as reader:
        return _summary(_read_header(reader))


def read_replay(
    path: Path, named: bool = False, progress: ProgressCallback | None = None
) -> Replay:
    with opened_replay(path, named, progress) as (setup, tracks):
        replays = [Replay(track.summary, setup) for track in tracks]
        for replay, track in zip(replays, tracks, strict=True):
            for chunk, text in track.chunks:
                replay.add_chunk(chunk, text)
    replays[0].rival = replays[1] if len(replays) > 1 else None
    return replays[0]


@contextmanager
def opened_replay(
    path: Path, named: bool = False, progress: ProgressCallback | None = None
) -> Iterator[tuple[Setup, list[Track]]]:
    """A match has two tracks, which must be read in turn."""
    with container.opened(path, "replay", named) as reader:
        header = _read_header(reader)
        own = _summary(header)
        setup = read_setup(reader, header.setup, own.table)
        rival = header.rival if isinstance(header, ReplayHeader) else None
        require((setup.mode is VERSUS) == bool(rival), "only a match has a rival, and each has one")
        tracks = [Track(own, _checked_chunks(reader, own, progress, last=not rival))]
        if rival:
            require(rival.frames, "its rival has no frames")
            require(not setup.first_stage, "a match does not begin with its first round")
            theirs = own._replace(
                score=rival.score,
                frames=rival.frames,
                name=rival.name,
                seat=rival.seat,
                rival=own.name,
            )
            tracks.append(Track(theirs, _checked_chunks(reader, theirs, progress, last=True)))
        yield setup, tracks


def _read_header(reader: container.LineReader) -> ReplayHeader | ReplayHeader1:
    version, text = reader.header(LABEL)
    header = (
        container.decode(text, ReplayHeader1)
        if version == 1
        else container.decode(text, ReplayHeader)
    )
    require(header.frames, "it has no frames")
    return header


def _summary(header: ReplayHeader | ReplayHeader1) -> ReplaySummary:
    table = Table.named(header.mode, header.difficulty)
    summary = ReplaySummary(header.score, table, header.frames, header.setup.rules)
    if isinstance(header, ReplayHeader1):
        return summary
    if header.rival:
        summary = summary._replace(seat=1 - header.rival.seat, rival=header.rival.name)
    return summary._replace(name=header.name)


def _checked_chunks(
    reader: container.LineReader,
    summary: ReplaySummary,
    progress: ProgressCallback | None,
    last: bool,
) -> Chunks:
    done = shown = 0
    for chunk, text in read_chunks(reader, summary.frames, last):
        yield chunk, text
        _, last_scene = chunk.scenes[-1]
        done, shown = done + len(chunk.commands), last_scene.score
        if progress:
            progress(done / summary.frames)
    require(shown == summary.score, "it has been altered (its score is not the picture's)")
