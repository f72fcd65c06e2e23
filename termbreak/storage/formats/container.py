"""What saves and replays both are: lines of JSON, gzipped.

Each line is a gzip member of its own, so one that does not change is packed only once.
"""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from termbreak.display.text import TEXT_LIMIT
from termbreak.storage.files import StorageError, read_bytes
from termbreak.storage.formats.checks import MOST_FRAMES, Newer, require

SIZE_LIMIT = 32_000_000
UNPACKED_LIMIT = 400_000_000
LINE_LIMIT = 4_000_000
HEADER_LIMIT = 16_000_000  # in version 1 the header holds every level of a pack, twice
MOST_CHUNKS = 20_000
_HEADER_ROOM = 200_000  # more than a header of the present version takes

T = TypeVar("T")


class Damaged(StorageError):
    """A save or a replay is cut short or altered."""


class FormatLabel(msgspec.Struct):
    """The format and version that every header starts with."""

    format: str
    version: int


class PackedLine(NamedTuple):
    """One gzipped line of JSON."""

    packed: bytes
    size: int  # unpacked


def pack_text(text: bytes, effort: int = 6) -> PackedLine:
    return PackedLine(gzip.compress(text, effort, mtime=0), len(text))


def encode(value: object) -> bytes:
    text = msgspec.json.encode(value) + b"\n"
    require(len(text) < LINE_LIMIT, "a line would pass the limit")
    return text


def decode(text: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"it has been altered ({str(error)[:TEXT_LIMIT]})") from error


def fits(frames: int, chunks: int, size: int, unpacked_size: int) -> bool:
    """Whether a file with this much after its header can be read."""
    return (
        frames <= MOST_FRAMES
        and chunks < MOST_CHUNKS
        and size + _HEADER_ROOM <= SIZE_LIMIT
        and unpacked_size + _HEADER_ROOM < UNPACKED_LIMIT
    )


class LineReader:
    """Reads the lines of a save or a replay, within the size limits."""

    def __init__(self, data: bytes) -> None:
        self._lines = gzip.GzipFile(fileobj=io.BytesIO(data))

    def header(self, newest: FormatLabel) -> tuple[int, bytes]:
        """Its version, and its text."""
        text = self.line(HEADER_LIMIT)
        label = decode(text, FormatLabel)
        if label.format != newest.format:
            raise StorageError(f"not a {newest.format}")
        if label.version > newest.version:
            raise Newer
        return label.version, text

    def line(self, limit: int = LINE_LIMIT) -> bytes:
        text = self._lines.readline(limit)
        within = len(text) < limit and self._lines.tell() < UNPACKED_LIMIT
        require(within, "it unpacks past the limit")
        if not text.endswith(b"\n"):
            raise EOFError
        return text

    def finish(self) -> None:
        require(not self._lines.read(1), "it is longer than it says")


@contextmanager
def opened(path: Path, kind: str, named: bool = False) -> Iterator[LineReader]:
    """Whatever is found wrong while reading is reported as damage."""
    data = read_bytes(path, SIZE_LIMIT, named)
    try:
        require(data.startswith(b"\x1f\x8b"), f"it does not start as a termbreak {kind} does")
        yield LineReader(data)
    except (StorageError, Newer) as error:
        raise StorageError(f"{path}: {error}") from error
    except EOFError as error:
        raise Damaged(f"{path}: damaged {kind}: the file is cut short") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise Damaged(f"{path}: damaged {kind}: it has been altered ({error})") from error
    except ValueError as error:
        raise Damaged(f"{path}: damaged {kind}: {error}") from error
