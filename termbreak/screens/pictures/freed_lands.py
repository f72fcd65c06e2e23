"""The pictures of the campaign's ending: dawn over the freed lands, the paddle and the ball."""

from functools import cache
from math import cos, pi, sin

from termbreak.display.noise import noise
from termbreak.display.pixel_grid import PixelGrid
from termbreak.screens.pictures.quest_places import WIDTH
from termbreak.screens.pictures.quest_sprites import CASTLE, CRYPT, PALETTE, TREE, quest_sprite

HEIGHT = 30
MIDDLE, HORIZON = WIDTH // 2, 23
RAINBOW = "roygbp"  # from the outside in
_GLINTS = "qyYGBv"  # the lit end of a brick in each of those colours
_SKY = "nnnnnnMMMMMMhhhFFFffffYY"  # a letter for each row

PADDLE = quest_sprite("""
        .wwwwwwwwwwwww.
        ccBBBBBBBBBBBcc
        .bbbbbbbbbbbbb.
    """)
BALL = quest_sprite(".ww. wwwv wwvl .vl.")
_MOUNTAIN = quest_sprite("""
        .........w...........
        ........wwv..........
        .......wwwvv.........
        .......wUwvuv........
        ......UUUUuuu...w....
        .....UUUUUuuuu.wwv...
        .....UUUUuuuuuUUwuu..
        ....UUUUUUuuuUUUUuu..
        ...UUUUUUuuuuUUUuuuu.
        ..UUUUUUUuuuUUUUuuuuu
        .UUUUUUUuuuUUUUUuuuuu
        UUUUUUUUuuuUUUUuuuuuu
    """)
_PENNANT = quest_sprite("wyyy wy.. w...")
# The monsters' eyes are gone from its door.
_QUIET_CRYPT = CRYPT.relettered({"c": "K"})

ASCII_DAWN = r"""
    .        *       _.-[##][##][##][##][##]-._       .        *
        .       _[##][==][==][==][==][==][==][##]_         .
  *         [##][==][::]'                '[::][==][##]          .
         [##][==][::]       \    |    /       [::][==][##]  /\
   /\   [##][==][::]      '.  .-----.  .'   |> [::][==][#  /  \/\
  /  \ /\#][=_+_:]       --  /       \  --  /\ /^\ /\=][  /   /  \
  /  \/  \ .'___'. _________|_________|____ ||_|#|_|| ___/   /    \
 /_  _\  _\| |#| |               O          |[] _ []|   /   /      \
,."||'*||,.|_|#|_|,."'*,.  [===========]  ,.|__|#|__|'",."'*,.'",."'*
"""


def _sky() -> PixelGrid:
    picture = PixelGrid(WIDTH, HEIGHT, PALETTE, _SKY[-1])
    for y, letter in enumerate(_SKY):
        for x in range(WIDTH):
            picture.dot(x, y, _SKY[y - 1] if y and x % 2 else letter)
            if y < 9 and noise(x, y + 40) < 0.02:
                picture.dot(x, y, "v")
    return picture


def _sun(picture: PixelGrid) -> None:
    for ray in range(1, 8):
        for reach in range(10, 13):
            angle = ray * pi / 8
            x, y = MIDDLE + 1.25 * reach * cos(angle), HORIZON - 1 - reach * sin(angle)
            picture.dot(round(x), round(y), "Y")
    picture.oval(MIDDLE, HORIZON - 1, 9.4, 8.4, "o")
    picture.oval(MIDDLE, HORIZON - 1, 8.4, 7.4, "y")
    picture.oval(MIDDLE, HORIZON, 5.4, 5.4, "Y")


def _rainbow(picture: PixelGrid) -> None:
    """Courses of bricks, each brick in the colour of the band in which its middle lies."""
    for y in range(0, HORIZON + 2, 2):
        for x in range(MIDDLE % 4 - 5, WIDTH, 3):
            reach = (((x + 1 - MIDDLE) / 1.42) ** 2 + (y - HORIZON - 1) ** 2) ** 0.5
            band = int((25 - reach) // 2)
            if 0 <= band < len(RAINBOW) - 1:
                picture.box(x, y, 3, 2, RAINBOW[band])
                picture.dot(x, y, _GLINTS[band])


def _lands(picture: PixelGrid) -> None:
    picture.stamp(69, 25, _MOUNTAIN)
    for x in range(WIDTH):
        picture.box(x, round(HORIZON + 0.4 + 0.9 * cos((x - MIDDLE) / 6)), 1, HEIGHT, "g")
        picture.box(x, round(27.4 + sin(x / 7)), 1, HEIGHT, "E")
    for x in range(WIDTH):
        if noise(x, 3) < 0.3:
            picture.dot(x, 28 + x % 2, "Yqw"[x % 3])
    for x, y in ((3, 22), (8, 23), (1, 26), (6, 27), (11, 27)):
        picture.stamp(x, y, TREE.outlined("e"))
    picture.stamp(21, 27, _QUIET_CRYPT.outlined("D"))
    picture.stamp(57, 27, CASTLE.outlined("m"))
    picture.stamp(59, 17, _PENNANT)


@cache
def dawn() -> PixelGrid:
    picture = _sky()
    _sun(picture)
    _rainbow(picture)
    _lands(picture)
    picture.stamp(MIDDLE, HEIGHT - 2, PADDLE.outlined("n"))
    picture.stamp(MIDDLE, HEIGHT - 6, BALL.outlined("n"))
    return picture
