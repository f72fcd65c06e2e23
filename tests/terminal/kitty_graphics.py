"""The part of kitty's graphics protocol that the game uses. It fails on what kitty would refuse."""

import zlib
from base64 import b64decode
from typing import NamedTuple

KITTY = "kitty(0.26.5)"  # as it names itself


class Sighting(NamedTuple):
    """An image on the screen, in pixels."""

    left: int
    top: int
    width: int
    height: int


class KittyGraphics:
    """The images that a terminal holds, and where it shows them."""

    def __init__(self, name=KITTY, cell=(10, 20)):
        self.name, self.cell = name, cell
        self.images = {}  # by id: width, height and RGBA
        self.placements = {}  # by image id and placement id
        self.uploads = 0
        self._unfinished = None

    @property
    def balls(self):
        return [it for it in self.placements.values() if it.width == it.height]

    @property
    def bars(self):
        return [it for it in self.placements.values() if it.width > it.height]

    def answer(self, sequence, cursor):
        """Carry out one whole sequence, if it concerns graphics. Returns the reply to it."""
        if sequence == b"\x1b[>q":
            return f"\x1bP>|{self.name}\x1b\\"
        if sequence == b"\x1b[16t":
            return "\x1b[6;{1};{0}t".format(*self.cell)
        if sequence.startswith(b"\x1b_G"):
            self._obey(sequence, cursor.x, cursor.y)
        return ""

    def _obey(self, sequence, column, line):
        control, _, payload = sequence[3:-2].decode().partition(";")
        keys = dict(pair.split("=") for pair in control.split(","))
        assert keys["q"] == "2", "the terminal would reply"
        if self._unfinished or keys["a"] == "t":
            self._receive(keys, payload)
        elif keys["a"] == "p":
            across, down = int(keys["X"]), int(keys["Y"])
            assert keys["C"] == "1" and across < self.cell[0] and down < self.cell[1]
            width, height, _ = self.images[keys["i"]]
            left, top = column * self.cell[0] + across, line * self.cell[1] + down
            self.placements[keys["i"], keys["p"]] = Sighting(left, top, width, height)
        elif keys["d"] == "i":
            del self.placements[keys["i"], keys["p"]]
        else:
            assert keys["d"] == "I"
            del self.images[keys["i"]]
            self.placements = {at: it for at, it in self.placements.items() if at[0] != keys["i"]}

    def _receive(self, keys, payload):
        assert len(payload) <= 4096 and len(payload) % 4 == 0
        assert not self._unfinished or keys.keys() == {"m", "q"}
        first, so_far = self._unfinished or (keys, "")
        self._unfinished = (first, so_far + payload) if keys["m"] == "1" else None
        if not self._unfinished:
            width, height = int(first["s"]), int(first["v"])
            pixels = zlib.decompress(b64decode(so_far + payload))
            assert len(pixels) == 4 * width * height
            self.images[first["i"]] = width, height, pixels
            self.uploads += 1
