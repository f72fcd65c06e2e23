"""A finished brick game: a header, its levels and its reels, and in a match the rival's reels."""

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
from termbreak.storage.files import read_bytes, write_atomically
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Frames, Points, Text, Word, require
from termbreak.storage.formats.container import Label
from termbreak.storage.formats.levels import StoredSetup, StoredSetup1, read_setup
from termbreak.storage.formats.match import StoredRival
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
    name: Text = ""  # of the player
    rival: StoredRival | None = None


class Header1(_Facts):
    setup: StoredSetup1


class Summary(NamedTuple):
    score: int
    table: Table
    frames: int
    rules: int
    name: str = ""
    seat: int = 0  # in a match
    rival: str = ""  # likewise: the other side's name


Reels = Iterator[tuple[Reel, bytes]]


class Track(NamedTuple):
    """The game of one player. Its reels are read as they are asked for, so work can stop early."""

    summary: Summary
    reels: Reels


class RivalTape(NamedTuple):
    name: str
    seat: int
    score: int
    tape: Tape


class Replay:
    """The picture track of a replay. It keeps the reels packed, and one open."""

    def __init__(self, summary: Summary, setup: Setup) -> None:
        self.summary = summary
        self.setup = setup
        self.rival: Replay | None = None
        self._reels: list[bytes] = []
        self._starts = [0]
        self._open: list[Frame] = []

    def add_reel(self, reel: Reel, text: bytes) -> None:
        self._reels.append(container.pack_text(text, effort=1).packed)
        self._starts.append(self._starts[-1] + len(reel.commands))

    def frame(self, tick: int) -> Frame:
        """Past its end, the last."""
        tick = min(tick, self.summary.frames - 1)
        if not (self._open and self._open[0].tick <= tick <= self._open[-1].tick):
            index = bisect_right(self._starts, tick) - 1
            reel = container.decode(gzip.decompress(self._reels[index]), Reel)
            self._open = reel.live_frames(self._starts[index])
        return self._open[tick - self._open[0].tick]


def write_replay(
    path: Path, entry: ScoreEntry, setup: Setup, tape: Tape, rival: RivalTape | None = None
) -> None:
    """Raises ValueError if it could not be read back."""
    require(tape.frames and (not rival or rival.tape.frames), "the game was too long to record")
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
        name=entry.name,
        rival=StoredRival(rival.name, rival.seat, rival.tape.frames, rival.score)
        if rival
        else None,
    )
    text = container.encode(header)
    container.decode(text, Header)
    parts = chain(tape.parts, rival.tape.parts if rival else ())
    write_atomically(path, chain([container.pack_text(text).packed], parts))


def sign_replay(path: Path, name: str) -> None:
    """Give it the name that its player has chosen since. Only the header is packed again."""
    with container.opened(path, "replay") as reader:
        header = container.decode(reader.header(LABEL)[1], Header)
        first_line = zlib.decompressobj(wbits=31)
        first_line.decompress(read_bytes(path, container.SIZE_LIMIT))
    header.name = name
    write_atomically(
        path, [container.pack_text(container.encode(header)).packed, first_line.unused_data]
    )


def read_summary(path: Path) -> Summary:
    with container.opened(path, "replay") as reader:
        return _summary(_read_header(reader))


def read_replay(path: Path, named: bool = False, progress: Progress | None = None) -> Replay:
    with opened_replay(path, named, progress) as (setup, tracks):
        replays = [Replay(track.summary, setup) for track in tracks]
        for replay, track in zip(replays, tracks, strict=True):
            for reel, text in track.reels:
                replay.add_reel(reel, text)
    replays[0].rival = replays[1] if len(replays) > 1 else None
    return replays[0]


@contextmanager
def opened_replay(
    path: Path, named: bool = False, progress: Progress | None = None
) -> Iterator[tuple[Setup, list[Track]]]:
    """A match has two tracks, which must be read in turn."""
    with container.opened(path, "replay", named) as reader:
        header = _read_header(reader)
        own = _summary(header)
        setup = read_setup(reader, header.setup, own.table)
        rival = header.rival if isinstance(header, Header) else None
        require((setup.mode is VERSUS) == bool(rival), "only a match has a rival, and each has one")
        tracks = [Track(own, _checked_reels(reader, own, progress, last=not rival))]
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
            tracks.append(Track(theirs, _checked_reels(reader, theirs, progress, last=True)))
        yield setup, tracks


def _read_header(reader: container.Reader) -> Header | Header1:
    version, text = reader.header(LABEL)
    header = container.decode(text, Header1) if version == 1 else container.decode(text, Header)
    require(header.frames, "it has no frames")
    return header


def _summary(header: Header | Header1) -> Summary:
    table = Table.named(header.mode, header.difficulty)
    summary = Summary(header.score, table, header.frames, header.setup.rules)
    if isinstance(header, Header1):
        return summary
    if header.rival:
        summary = summary._replace(seat=1 - header.rival.seat, rival=header.rival.name)
    return summary._replace(name=header.name)


def _checked_reels(
    reader: container.Reader, summary: Summary, progress: Progress | None, last: bool
) -> Reels:
    done = shown = 0
    for reel, text in read_reels(reader, summary.frames, last):
        yield reel, text
        _, last_scene = reel.scenes[-1]
        done, shown = done + len(reel.commands), last_scene.score
        if progress:
            progress(done / summary.frames)
    require(shown == summary.score, "it has been altered (its score is not the picture's)")
