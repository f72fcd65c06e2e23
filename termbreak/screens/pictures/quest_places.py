"""The quest's places in pixels: one behind each fight, the freed land, and the map."""

from functools import cache
from math import sin

from termbreak.display.noise import noise
from termbreak.display.pixel_grid import PixelGrid
from termbreak.screens.pictures.quest_sprites import (
    CASTLE,
    CRYPT,
    OUTLINE,
    PALETTE,
    SKULL,
    TORCH,
    TREE,
    VOLCANO,
    quest_sprite,
)

WIDTH, HEIGHT = 78, 24
HORIZON = 20
MAP_HEIGHT = 26
# The foot of each landmark.
LANDMARKS = {"goblin": (12, 15), "skeleton": (29, 19), "vampire": (43, 12), "dragon": (62, 15)}


def _peak(picture: PixelGrid, x: int, top: int, slope: float, letter: str) -> None:
    for row in range(top, picture.height):
        reach = round((row - top) * slope + noise(x, row) * 1.2)
        picture.box(x - reach, row, 2 * reach + 1, 1, letter)


def _scatter(picture: PixelGrid, top: int, bottom: int, share: float, letter: str) -> None:
    for y in range(top, bottom):
        for x in range(picture.width):
            if noise(x + ord(letter) * 97, y) < share:
                picture.dot(x, y, letter)


def _sky(bands: str) -> PixelGrid:
    """One letter for each two rows, chequered where the colour changes."""
    picture = PixelGrid(WIDTH, HEIGHT, PALETTE, bands[-1])
    for band, letter in enumerate(bands):
        picture.box(0, band * 2, WIDTH, 2, letter)
        for x in range(0, WIDTH if band else 0, 2):
            picture.dot(x, band * 2, bands[band - 1])
    return picture


def _forest() -> PixelGrid:
    picture = _sky("aaaaaaAAAA")
    for x in (8, 21, 30, 36, 45, 52, 68):
        picture.box(x, 0, 1 + x % 2, HORIZON, "a")
    _scatter(picture, 5, 17, 0.008, "Y")
    for x in (0, 40, 74):
        picture.box(x, 0, 4, HORIZON, "x")
        picture.box(x, 0, 1, HORIZON, "D")
        picture.box(x - 1, HORIZON - 2, 6, 2, "x")
    for x in range(0, WIDTH + 6, 7):
        picture.oval(x, 0, 6, 2 + 3 * noise(x, 1), "e")
        picture.oval(x + 3, -1, 3, 1.5 + 1.5 * noise(x, 2), "E")
    picture.box(0, HORIZON, WIDTH, 4, "e")
    _scatter(picture, HORIZON - 1, HORIZON + 1, 0.4, "E")
    picture.box(0, HORIZON, WIDTH, 1, "E")
    for x in (34, 47):
        picture.stamp(x, HORIZON + 1, quest_sprite(".q. qwq .i."))
    return picture


def _masonry(stone: str, mortar: str) -> PixelGrid:
    picture = PixelGrid(WIDTH, HEIGHT, PALETTE, stone)
    for y in range(0, HORIZON, 4):
        picture.box(0, y + 3, WIDTH, 1, mortar)
        for x in range(y % 8, WIDTH, 8):
            picture.box(x, y, 1, 3, mortar)
    return picture


def _arch(picture: PixelGrid, x: int, top: int, half: int, bottom: int, letter: str) -> None:
    picture.oval(x, top + half, half + 0.4, half + 0.4, letter)
    picture.box(x - half, top + half, 2 * half + 1, bottom - top - half, letter)


def _catacombs() -> PixelGrid:
    picture = _masonry("D", "x")
    _arch(picture, 39, 2, 8, HORIZON, "d")
    _arch(picture, 39, 4, 6, HORIZON, "k")
    for x in (3, 74):
        picture.stamp(x, 9, TORCH)
    for x in (37, 41):
        picture.dot(x, 11, "a")
    picture.box(0, HORIZON, WIDTH, 4, "d")
    _scatter(picture, HORIZON + 1, HEIGHT, 0.12, "D")
    picture.stamp(44, HORIZON + 1, SKULL)
    picture.box(33, HORIZON + 2, 5, 1, "I")
    return picture


def _castle() -> PixelGrid:
    picture = PixelGrid(WIDTH, HEIGHT, PALETTE, "m")
    for x in (0, 75):
        picture.box(x, 0, 3, HORIZON, "x")
        picture.stamp(x + 1, 10, quest_sprite(".Y. .y. .w. .w. ttt .t."))
    _arch(picture, 39, 1, 8, 17, "h")
    _arch(picture, 39, 2, 7, 16, "n")
    picture.oval(40, 8, 4.3, 4.3, "Y")
    picture.stamp(39, 9, quest_sprite("K.....K KKK.KKK .KKKKK. ...K..."))
    for x, y in ((34, 7), (35, 13), (44, 14)):
        picture.dot(x, y, "v")
    for y in (HORIZON, HORIZON + 2):
        for x in range(0, WIDTH, 6):
            picture.box(x, y, 6, 2, "d" if (x // 6 + y // 2) % 2 else "x")
    return picture


def _peaks() -> PixelGrid:
    picture = _sky("KKxxxmmmtt")
    _scatter(picture, 0, 12, 0.006, "o")
    for x, top in ((0, 12), (22, 14), (50, 14), (78, 13)):
        _peak(picture, x, top, 1.1, "x")
    _peak(picture, 35, 12, 0.8, "K")
    picture.box(0, HORIZON, WIDTH, 4, "K")
    for x in range(WIDTH):
        picture.dot(x, round(22.4 + sin(x / 4)), "o" if noise(x, 0) < 0.4 else "R")
    return picture


def _hills(picture: PixelGrid, far: str, near: str) -> None:
    for x in range(WIDTH):
        picture.box(x, round(15.5 + 2 * sin(x / 8)), 1, HEIGHT, far)
        picture.box(x, round(19.5 + sin(x / 11 + 2)), 1, HEIGHT, near)


def _dawn() -> PixelGrid:
    picture = _sky("BBBBvvffff")
    picture.oval(52, 13, 7.4, 7.4, "Y")
    _hills(picture, "g", "E")
    for x, y in ((12, 4), (17, 3), (66, 5), (70, 6)):
        picture.oval(x, y, 6, 1.4, "w")
    for x, y in ((5, 19), (64, 18), (71, 20)):
        picture.stamp(x, y, TREE)
    for flower in "Yqw":
        _scatter(picture, 21, HEIGHT, 0.025, flower)
    return picture


def _dusk() -> PixelGrid:
    picture = _sky("nnnnnNNNNN")
    _hills(picture, "a", "e")
    _scatter(picture, 0, 9, 0.02, "v")
    picture.oval(26, 4, 2.4, 2.4, "Y")
    picture.oval(27.5, 3, 2.2, 2.2, "n")
    return picture


_PAINTERS = {
    "goblin": _forest,
    "skeleton": _catacombs,
    "vampire": _castle,
    "dragon": _peaks,
    "dawn": _dawn,
    "dusk": _dusk,
}


@cache
def backdrop(name: str) -> PixelGrid:
    return _PAINTERS[name]()


@cache
def land_map() -> PixelGrid:
    picture = PixelGrid(WIDTH, MAP_HEIGHT, PALETTE, "N")
    for y in range(1, MAP_HEIGHT, 3):
        for x in range(WIDTH):
            if noise(x, y) < 0.07:
                picture.box(x, y, 3, 1, "b")
    lobes = ((14, 12, 11, 9), (29, 16, 13, 8), (42, 10, 13, 8), (61, 13, 14, 9), (47, 18, 10, 5))
    for margin, letter in ((1.4, "i"), (0.2, "j")):
        for x, y, across, down in lobes:
            picture.oval(x, y, across + margin, down + margin, letter)
    picture.oval(12, 11, 9, 6.5, "e")
    picture.oval(62, 13, 12.4, 6.4, "h")
    picture.oval(29, 18, 9, 3.4, "d")
    for x in range(13, 63):
        picture.dot(x, round(20.4 + 1.4 * sin(x / 6 - 3.2) - max(abs(x - 38) - 19, 0) / 2), "F")
    picture.box(43, 13, 1, 7, "F")
    picture.box(62, 16, 1, 3, "F")
    for x, y in ((9, 8), (14, 7), (19, 9), (6, 12), (11, 12), (16, 13), (8, 16), (21, 14)):
        picture.stamp(x, y, TREE)
    places = {"skeleton": CRYPT, "vampire": CASTLE, "dragon": VOLCANO}
    for name, sprite in places.items():
        picture.stamp(*LANDMARKS[name], sprite.outlined(OUTLINE))
    return picture
