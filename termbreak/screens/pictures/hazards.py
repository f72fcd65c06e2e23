"""What falls toward the paddle and must be dodged: Instant Death, and the bosses' missiles."""

from typing import NamedTuple

from termbreak.display.sprite import Sprite, palette

_PALETTE = palette(
    {"r": 0xFF0000, "R": 0xAF0000, "K": 0x000000, "w": 0xFFFFFF, "s": 0x87AFD7, "l": 0xAFD7FF}
    | {"y": 0xFFD700, "t": 0xAF5F00, "i": 0xD7D7AF, "I": 0xAFAF87, "p": 0xAF5FFF, "P": 0x8700D7}
)


class HazardPicture(NamedTuple):
    """One hazard in pixels and in letters. Each has poses, which it takes in turn."""

    sprites: tuple[Sprite, ...]
    letters: tuple[tuple[str, ...], ...]  # lines


def _sprites(*arts: str) -> tuple[Sprite, ...]:
    return tuple(Sprite.of(art, _PALETTE).standing() for art in arts)


SKULL_LETTERS = ("/X X\\", "\\vvv/")
SKULL = HazardPicture(_sprites(".rrr. rKrKr rrrrr .wKw."), (SKULL_LETTERS,))
LARGE_SKULL = HazardPicture(
    _sprites(".rrrrr. rrrrrrr rKKrKKr rKKrKKr RrrKrrR .wKwKw."), (SKULL_LETTERS,)
)
MISSILES = {
    "goblin": HazardPicture(
        _sprites("..t.. .yyy. ..s.. ..l.. ..l.. ..w.."), (("-+-", " | ", " V "),)
    ),
    "skeleton": HazardPicture(
        _sprites("ii...ii .iiiiI. II...II", ".ii.... iiiI... ...iIii ....iI."),
        ((r"(\___/)", r"(/---\)"),),
    ),
    "vampire": HazardPicture(
        _sprites("p.....p pp.P.pp .ppPpp. ..rPr..", "..P.P.. .prPrp. ppPPPpp p..P..p"),
        ((r"\^ ^/", " (v) "), (" ^ ^ ", "/(v)\\")),
    ),
}
