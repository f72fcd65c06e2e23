"""Shows a canvas's images by the kitty graphics protocol, which blessed does not speak.

Each shape is uploaded once. Placing it again under the same two ids moves it. Every command has
`q=2`, so the terminal never replies.
"""

import zlib
from binascii import b2a_base64
from functools import lru_cache
from typing import NamedTuple

from termbreak.display.images import ImageShape, PlacedImage
from termbreak.display.style import channels
from termbreak.terminal.input.messages import CellSize
from termbreak.terminal.output.painter import Chunk, Painter
from termbreak.terminal.output.shading import capsule

MOST_SHAPES = 32  # in the terminal's memory; past that, all are deleted and sent as needed
_PAYLOAD = 4096  # the most that the protocol allows in one command
_WHITE = 255, 255, 255


class _Upload(NamedTuple):
    """An image that the terminal holds, and its size in pixels."""

    number: int
    width: int
    height: int


class ImagePainter:
    """Remembers the images that the terminal holds and shows, and encodes the changes."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter  # which knows where the cursor is
        self._uploads: dict[ImageShape, _Upload] = {}
        # By placement id, which is the place in a canvas's images: image number, left and top.
        self.shown: dict[int, tuple[int, int, int]] = {}

    def paint(self, images: tuple[PlacedImage, ...], cell: CellSize) -> list[Chunk]:
        chunks: list[Chunk] = []
        if len(self._uploads) > MOST_SHAPES:
            chunks.append(self._painter.in_place(self.delete_all()))
        shown = self.shown
        for placement, (shape, x, y) in enumerate(images, 1):
            number, width, height = self._uploads.get(shape) or self._upload(shape, cell, chunks)
            left = int(x * cell.width - width / 2 + 0.5)
            top = int(y * cell.height - height / 2 + 0.5)
            before, now = shown.get(placement), (number, left, top)
            if now == before:
                continue
            shown[placement] = now
            column, across = divmod(left if left > 0 else 0, cell.width)
            line, down = divmod(top if top > 0 else 0, cell.height)
            # C=1 leaves the cursor where it is, so most steps need no move.
            place = b"\x1b_Ga=p,i=%d,p=%d,X=%d,Y=%d,C=1,q=2\x1b\\"
            data = place % (number, placement, across, down)
            if before and before[0] != number:
                data += _removal(before[0], placement)
            chunks.append(self._painter.at(column, line, data))
        while (last := len(shown)) > len(images):
            chunks.append(self._painter.in_place(_removal(shown.pop(last)[0], last)))
        return chunks

    def delete_all(self) -> bytes:
        """The commands that free every image, shown or not; nothing if none was sent."""
        numbers = [upload.number for upload in self._uploads.values()]
        self._uploads, self.shown = {}, {}
        return b"".join(_command(b"a=d,d=I,i=%d" % number) for number in numbers)

    def _upload(self, shape: ImageShape, cell: CellSize, chunks: list[Chunk]) -> _Upload:
        width, height = _size(shape, cell)
        upload = self._uploads[shape] = _Upload(len(self._uploads) + 1, width, height)
        payload = _payload(width, height, channels(shape.colour) or _WHITE)
        keys = b"a=t,i=%d,s=%d,v=%d,o=z," % upload
        for start in range(0, len(payload), _PAYLOAD):
            more = start + _PAYLOAD < len(payload)
            command = _command(keys + b"m=%d" % more, payload[start : start + _PAYLOAD])
            chunks.append(self._painter.in_place(command))
            keys = b""
        return upload


def _size(shape: ImageShape, cell: CellSize) -> tuple[int, int]:
    width, height = shape.width * cell.width, shape.height * cell.height
    if shape.kind == "ball":
        width = height = (width + height) / 2
    lines = max(round(height), 1)
    return max(round(width), lines), lines


@lru_cache(maxsize=MOST_SHAPES)
def _payload(width: int, height: int, colour: tuple[int, int, int]) -> bytes:
    return b2a_base64(zlib.compress(capsule(width, height, colour)), newline=False)


def _removal(number: int, placement: int) -> bytes:
    """Takes one placement off the screen, and keeps its image for the next."""
    return _command(b"a=d,d=i,i=%d,p=%d" % (number, placement))


def _command(keys: bytes, payload: bytes = b"") -> bytes:
    return b"\x1b_G%s,q=2%s\x1b\\" % (keys, payload and b";" + payload)
