"""A game's two tracks, the picture and the commands, in reels of ten seconds.

Saves and replays are both a header line and then a line for each reel, all JSON and gzipped.
Each line is a gzip member of its own, so a finished reel is packed once and kept packed.
docs/formats.md has the layout.
"""

import gzip
import io
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from termbreak.breakout.field import COLUMNS, ticks
from termbreak.breakout.frame import Frame, Scene, frame_of
from termbreak.breakout.game import (
    FULL_SPEED,
    RULES_VERSION,
    Command,
    Game,
    pack_command,
    unpack_command,
)
from termbreak.breakout.pieces import BONUSES
from termbreak.breakout.wall import BREAKABLE, EMPTY, MAX_ROWS, STONE, Level, Wall
from termbreak.storage.files import StorageError, read_bytes

REEL_TICKS = ticks(10)
SIZE_LIMIT = 32_000_000
LINE_LIMIT = 4_000_000
UNPACKED_LIMIT = 400_000_000
MAX_TICKS = ticks(24 * 3600)

Ticks = Annotated[int, Meta(ge=1, le=MAX_TICKS)]


class Damaged(StorageError):
    pass


class Label(Struct):
    """How every header starts, in every version."""

    format: str
    version: int


Header = TypeVar("Header", bound=Label)


class Setup(Struct):
    """What a game starts from."""

    rules: int
    seed: int
    levels: Annotated[list[Level], Meta(min_length=1)]
    instant_bonuses: bool
    endless: bool
    ramp: Annotated[float, Meta(ge=0, le=1)]
    stage: Annotated[int, Meta(ge=0, le=10_000)]

    def game(self, mode: str, difficulty: str) -> Game:
        game = Game.on(self.levels, mode, difficulty, self.seed)
        game.instant_bonuses, game.endless = self.instant_bonuses, self.endless
        game.ramp, game.stage = self.ramp, self.stage
        return game


class Reel(Struct):
    # Each scene with the number of ticks that it lasts.
    scenes: Annotated[list[tuple[Ticks, Scene]], Meta(min_length=1)]
    # One list for each place in `Frame.motion`: how it differs from when it was last in use.
    motion: list[list[Annotated[int, Meta(ge=-9999, le=9999)]]]
    # Twice the move, plus one for a serve.
    commands: list[Annotated[int, Meta(ge=-2 * FULL_SPEED, le=2 * FULL_SPEED + 1)]]


_REEL = msgspec.json.Decoder(Reel)


@dataclass
class Recording:
    """Frame 0 is the start; frame n follows command n."""

    setup: Setup
    reels: list[bytes] = field(default_factory=list)
    starts: list[int] = field(default_factory=lambda: [0])  # each reel's tick, and the loose one's
    loose: list[tuple[Frame, Command]] = field(default_factory=list)
    _open: tuple[int, list[Frame]] = (-1, [])

    @classmethod
    def of(cls, game: Game) -> "Recording":
        levels = [game.level, *game.upcoming]
        options = game.instant_bonuses, game.endless, game.ramp, game.stage
        recording = cls(Setup(RULES_VERSION, game.seed, levels, *options))
        recording.add(frame_of(game), Command())
        return recording

    def __len__(self) -> int:
        return self.starts[-1] + len(self.loose)

    def add(self, frame: Frame, command: Command) -> None:
        if self.loose and frame.scene == self.loose[-1][0].scene:
            frame = Frame(frame.tick, self.loose[-1][0].scene, frame.motion)
        self.loose.append((frame, command))
        if len(self.loose) == REEL_TICKS:
            self.starts.append(len(self))
            self.reels.append(_pack(self.loose))
            self.loose = []

    def copy(self) -> "Recording":
        return Recording(self.setup, self.reels.copy(), self.starts.copy(), self.loose.copy())

    def frame(self, tick: int) -> Frame:
        """From the picture track alone."""
        index = bisect_right(self.starts, tick) - 1
        start = self.starts[index]
        if index == len(self.reels):
            return self.loose[tick - start][0]
        if self._open[0] != index:
            self._open = index, _frames(_REEL.decode(gzip.decompress(self.reels[index])), start)
        return self._open[1][tick - start]

    def commands(self) -> Iterator[Command]:
        for packed in self.reels:
            for code in _REEL.decode(gzip.decompress(packed)).commands:
                yield unpack_command(code)
        yield from (command for _, command in self.loose)

    def to_bytes(self, header: Label) -> bytes:
        last = [_pack(self.loose)] if self.loose else []
        return b"".join([_line(header), *self.reels, *last])


def _line(value: Struct) -> bytes:
    return gzip.compress(msgspec.json.encode(value) + b"\n", 6, mtime=0)


def _pack(entries: list[tuple[Frame, Command]]) -> bytes:
    frames = [frame for frame, _ in entries]
    changes = [0, *(n for n, (a, b) in enumerate(pairwise(frames), 1) if a.scene != b.scene)]
    scenes = [(end - at, frames[at].scene) for at, end in pairwise([*changes, len(frames)])]
    motion = []
    for place in range(max(len(frame.motion) for frame in frames)):
        values = [frame.motion[place] for frame in frames if place < len(frame.motion)]
        motion.append([after - before for before, after in pairwise([0, *values])])
    codes = [pack_command(command) for _, command in entries]
    return _line(Reel(scenes, motion, codes))


def _places(scene: Scene) -> int:
    return 1 + 2 * (scene.balls + len(scene.pellets) + scene.shots)


def _frames(reel: Reel, start: int) -> list[Frame]:
    tracks = [accumulate(track) for track in reel.motion]
    frames: list[Frame] = []
    for length, scene in reel.scenes:
        used = tracks[: _places(scene)]
        for _ in range(length):
            frames.append(Frame(start + len(frames), scene, [next(track) for track in used]))
    return frames


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def check_wall(wall: Wall) -> None:
    size = len(wall.bricks)
    require(
        0 < size <= COLUMNS * MAX_ROWS
        and size % COLUMNS == 0
        and len(wall.marks) == size
        and len(wall.tints) in (0, size)
        and not wall.bricks.strip(BREAKABLE + EMPTY + STONE)
        and not wall.marks.strip(EMPTY + "".join(BONUSES))
        and not wall.tints.strip(EMPTY + "01234567"),
        "a wall is malformed",
    )


def _check_reel(reel: Reel) -> None:
    require(sum(n for n, _ in reel.scenes) == len(reel.commands) <= REEL_TICKS, "a reel is uneven")
    for _, scene in reel.scenes:
        check_wall(scene.wall)
        counts = scene.lives, scene.paddle_width, scene.balls, scene.shots, scene.countdown
        require(
            all(0 <= count < 100 for count in (*counts, len(scene.effects)))
            and _places(scene) <= len(reel.motion) < 1000
            and max(abs(scene.score), abs(scene.stage), abs(scene.stages)) < 10**12
            and all(mark in BONUSES for mark in scene.pellets)
            and all(
                m in BONUSES and 0 < min(e, n) <= max(e, n) < 10**9 for m, e, n in scene.effects
            ),
            "a scene is malformed",
        )
    spans = [(length, _places(scene)) for length, scene in reel.scenes]
    for place, track in enumerate(reel.motion):
        needed = sum(length for length, places in spans if place < places)
        require(len(track) == needed, "a reel is uneven")


@contextmanager
def unpacked(path: Path, kind: str) -> Iterator[gzip.GzipFile]:
    """The lines of a file. Whatever is found wrong while reading them is reported as damage."""
    data = read_bytes(path, SIZE_LIMIT)
    try:
        require(data.startswith(b"\x1f\x8b"), f"it does not start as a termbreak {kind} does")
        yield gzip.GzipFile(fileobj=io.BytesIO(data))
    except EOFError as error:
        raise Damaged(f"{path}: damaged {kind}: the file is cut short") from error
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, RecursionError) as error:
        raise Damaged(f"{path}: damaged {kind}: it has been altered ({error})") from error
    except ValueError as error:
        raise Damaged(f"{path}: damaged {kind}: {error}") from error


def _read_line(lines: gzip.GzipFile) -> bytes:
    line = lines.readline(LINE_LIMIT)
    require(len(line) < LINE_LIMIT and lines.tell() < UNPACKED_LIMIT, "it unpacks past the limit")
    if not line.endswith(b"\n"):
        raise EOFError
    return line


def read_header(lines: gzip.GzipFile, path: Path, newest: Label, shape: type[Header]) -> Header:
    line = _read_line(lines)
    label = msgspec.json.decode(line, type=Label)
    if label.format != newest.format:
        raise StorageError(f"{path}: not a {newest.format}")
    if label.version > newest.version:
        raise StorageError(f"{path}: made by a newer termbreak; upgrade to open it")
    return msgspec.json.decode(line, type=shape)


def read_recording(lines: gzip.GzipFile, setup: Setup, frames: int) -> Recording:
    for level in setup.levels:
        check_wall(level.wall)
    recording = Recording(setup)
    while len(recording) < frames:
        line = _read_line(lines)
        reel = _REEL.decode(line)
        _check_reel(reel)
        recording.reels.append(gzip.compress(line, 6, mtime=0))
        recording.starts.append(len(recording) + len(reel.commands))
    require(len(recording) == frames and not lines.read(1), "it is longer than it says")
    return recording
