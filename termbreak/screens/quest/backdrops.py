"""The painted places: one behind each fight, the freed land, and the map."""

from functools import cache
from math import sin

from termbreak.screens.quest import pixel_art
from termbreak.screens.quest.picture import Picture, grain, sprite

WIDTH, HEIGHT = 78, 24
HORIZON = 20
MAP_HEIGHT = 26
# The foot of each landmark.
LANDMARKS = {"goblin": (12, 15), "skeleton": (29, 19), "vampire": (43, 12), "dragon": (62, 15)}


def _sky(bands: str) -> Picture:
    """One letter for each two rows, chequered where the colour changes."""
    picture = Picture(WIDTH, HEIGHT, bands[-1])
    for band, letter in enumerate(bands):
        picture.box(0, band * 2, WIDTH, 2, letter)
        for x in range(0, WIDTH if band else 0, 2):
            picture.dot(x, band * 2, bands[band - 1])
    return picture


def _forest() -> Picture:
    picture = _sky("aaaaaaAAAA")
    for x in (8, 21, 30, 36, 45, 52, 68):
        picture.box(x, 0, 1 + x % 2, HORIZON, "a")
    picture.scatter(5, 17, 0.008, "Y")
    for x in (0, 40, 74):
        picture.box(x, 0, 4, HORIZON, "x")
        picture.box(x, 0, 1, HORIZON, "D")
        picture.box(x - 1, HORIZON - 2, 6, 2, "x")
    for x in range(0, WIDTH + 6, 7):
        picture.oval(x, 0, 6, 2 + 3 * grain(x, 1), "e")
        picture.oval(x + 3, -1, 3, 1.5 + 1.5 * grain(x, 2), "E")
    picture.box(0, HORIZON, WIDTH, 4, "e")
    picture.scatter(HORIZON - 1, HORIZON + 1, 0.4, "E")
    picture.box(0, HORIZON, WIDTH, 1, "E")
    for x in (34, 47):
        picture.stamp(x, HORIZON + 1, sprite(".q. qwq .i."))
    return picture


def _masonry(stone: str, mortar: str) -> Picture:
    picture = Picture(WIDTH, HEIGHT, stone)
    for y in range(0, HORIZON, 4):
        picture.box(0, y + 3, WIDTH, 1, mortar)
        for x in range(y % 8, WIDTH, 8):
            picture.box(x, y, 1, 3, mortar)
    return picture


def _arch(picture: Picture, x: int, top: int, half: int, bottom: int, letter: str) -> None:
    picture.oval(x, top + half, half + 0.4, half + 0.4, letter)
    picture.box(x - half, top + half, 2 * half + 1, bottom - top - half, letter)


def _catacombs() -> Picture:
    picture = _masonry("D", "x")
    _arch(picture, 39, 2, 8, HORIZON, "d")
    _arch(picture, 39, 4, 6, HORIZON, "k")
    for x in (3, 74):
        picture.stamp(x, 9, sprite(pixel_art.TORCH))
    for x in (37, 41):
        picture.dot(x, 11, "a")
    picture.box(0, HORIZON, WIDTH, 4, "d")
    picture.scatter(HORIZON + 1, HEIGHT, 0.12, "D")
    picture.stamp(44, HORIZON + 1, sprite(pixel_art.SKULL))
    picture.box(33, HORIZON + 2, 5, 1, "I")
    return picture


def _castle() -> Picture:
    picture = Picture(WIDTH, HEIGHT, "m")
    for x in (0, 75):
        picture.box(x, 0, 3, HORIZON, "x")
        picture.stamp(x + 1, 10, sprite(".Y. .y. .w. .w. ttt .t."))
    _arch(picture, 39, 1, 8, 17, "h")
    _arch(picture, 39, 2, 7, 16, "n")
    picture.oval(40, 8, 4.3, 4.3, "Y")
    picture.stamp(39, 9, sprite("K.....K KKK.KKK .KKKKK. ...K..."))
    for x, y in ((34, 7), (35, 13), (44, 14)):
        picture.dot(x, y, "v")
    for y in (HORIZON, HORIZON + 2):
        for x in range(0, WIDTH, 6):
            picture.box(x, y, 6, 2, "d" if (x // 6 + y // 2) % 2 else "x")
    return picture


def _peaks() -> Picture:
    picture = _sky("KKxxxmmmtt")
    picture.scatter(0, 12, 0.006, "o")
    for x, top in ((0, 12), (22, 14), (50, 14), (78, 13)):
        picture.peak(x, top, 1.1, "x")
    picture.peak(35, 12, 0.8, "K")
    picture.box(0, HORIZON, WIDTH, 4, "K")
    for x in range(WIDTH):
        picture.dot(x, round(22.4 + sin(x / 4)), "o" if grain(x, 0) < 0.4 else "R")
    return picture


def _hills(picture: Picture, far: str, near: str) -> None:
    for x in range(WIDTH):
        picture.box(x, round(15.5 + 2 * sin(x / 8)), 1, HEIGHT, far)
        picture.box(x, round(19.5 + sin(x / 11 + 2)), 1, HEIGHT, near)


def _dawn() -> Picture:
    picture = _sky("BBBBvvffff")
    picture.oval(52, 13, 7.4, 7.4, "Y")
    _hills(picture, "g", "E")
    for x, y in ((12, 4), (17, 3), (66, 5), (70, 6)):
        picture.oval(x, y, 6, 1.4, "w")
    for x, y in ((5, 19), (64, 18), (71, 20)):
        picture.stamp(x, y, sprite(pixel_art.TREE))
    for flower in "Yqw":
        picture.scatter(21, HEIGHT, 0.025, flower)
    return picture


def _dusk() -> Picture:
    picture = _sky("nnnnnNNNNN")
    _hills(picture, "a", "e")
    picture.scatter(0, 9, 0.02, "v")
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
def backdrop(name: str) -> Picture:
    return _PAINTERS[name]()


@cache
def land_map() -> Picture:
    picture = Picture(WIDTH, MAP_HEIGHT, "N")
    for y in range(1, MAP_HEIGHT, 3):
        for x in range(WIDTH):
            if grain(x, y) < 0.07:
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
        picture.stamp(x, y, sprite(pixel_art.TREE))
    places = {"skeleton": pixel_art.CRYPT, "vampire": pixel_art.CASTLE, "dragon": pixel_art.VOLCANO}
    for name, art in places.items():
        picture.stamp(*LANDMARKS[name], sprite(art, outlined=True))
    return picture
