"""What each land looks like on the campaign's map, and the face of the monster at its end."""

from typing import NamedTuple

from termbreak.display.sprite import Sprite, palette

FACE_COLUMNS, FACE_LINES = 5, 3


class MapLand(NamedTuple):
    """One land of the map. What is plain is for a terminal without blocks or 256 colours."""

    strength: int  # of the brick whose colour its levels have
    dark_ground: int  # strong enough to keep its hue among 256 colours
    light_ground: int
    skyline: str
    plain_skyline: str
    face: Sprite
    plain_face: tuple[str, str, str]


MAP_LANDS = {
    "forest": MapLand(
        strength=4,
        dark_ground=0x08481C,
        light_ground=0xBCE8B4,
        skyline="▃▆█▆▃▅▇▅▂▄▆▄",
        plain_skyline="&%&^&&%^",
        face=Sprite.of(
            "#...# ##### #y#y# .###. .wKw. ..#..",
            palette({"#": 0x87D700, "y": 0xD70000, "w": 0xFFFFFF, "K": 0x1C1C1C}),
        ),
        plain_face=("\\^^^/", "(o.o)", " \\w/ "),
    ),
    "catacombs": MapLand(
        strength=2,
        dark_ground=0x14245C,
        light_ground=0xB4D7FF,
        skyline="▂▅▇▇▅▂▂▆▂",
        plain_skyline="_.-._+",
        face=Sprite.of(
            ".###. ##### #K#K# ##K## .###. .#K#.", palette({"#": 0xD7D7AF, "K": 0x1C1C1C})
        ),
        plain_face=(" .-. ", "(O O)", " |m| "),
    ),
    "castle": MapLand(
        strength=7,
        dark_ground=0x580C14,
        light_ground=0xFFD2D2,
        skyline="▇▇▂▂",
        plain_skyline="[]__",
        face=Sprite.of(
            ".ppp. p###p #r#r# .###. pwKwp ppppp",
            palette({"#": 0xD7D7FF, "p": 0x8700AF, "r": 0xFF0000, "w": 0xFFFFFF, "K": 0x1C1C1C}),
        ),
        plain_face=("/\\_/\\", "(- -)", " V V "),
    ),
    "peaks": MapLand(
        strength=6,
        dark_ground=0x3E3836,
        light_ground=0xD0CAC6,
        skyline="▁▂▄▆█▆▄▂▃▅▃▁▁▃▅▇▅▃",
        plain_skyline="_/\\__/\\/\\_",
        face=Sprite.of(
            "w...w ##### #y#y# .###. .KoK. .oyo.",
            palette({"#": 0xFF0000, "y": 0xFFD700, "w": 0xFFFFAF, "K": 0x5F0000, "o": 0xFF8700}),
        ),
        plain_face=("\\\\_//", "<* *>", " )W( "),
    ),
}
