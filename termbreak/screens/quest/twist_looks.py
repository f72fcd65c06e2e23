"""How each twist changes a monster's look."""

from functools import cache
from typing import NamedTuple

from termbreak.display.noise import noise
from termbreak.display.sprite import Sprite
from termbreak.display.style import Colour, channels
from termbreak.display.theme import Theme
from termbreak.quest.twists import Twist
from termbreak.screens.pictures.quest_sprites import OUTLINE, PALETTE, PORTRAITS


class TwistLook(NamedTuple):
    """What one twist does to a portrait."""

    shades: str  # palette letters from dark to light, which replace the portrait's own
    aura: str  # the letters of the specks around it
    mark: str  # what stands for those specks in ASCII
    role: str  # the theme's colour for its name and its ASCII portrait
    girth: float = 1  # how many times as wide its pixel portrait is


TWIST_LOOKS = {
    "Frenzied": TwistLook("KmRrqf", "rq", "!", "bad"),
    "Armoured": TwistLook("KDduUs", "", "#", "text"),
    "Burning": TwistLook("mRtoyY", "roy", "^", "warn"),
    "Hulking": TwistLook("KTthFf", "", "O", "gold", girth=1.3),
    "Undying": TwistLook("KeajIi", "gG", "+", "good"),
    "Ghostly": TwistLook("nNUBcw", "v", "~", "accent"),
    "Hexing": TwistLook("KMPpUv", "pv", "*", "accent"),
}


def twist_colour(twist: Twist, theme: Theme) -> Colour:
    colour: Colour = getattr(theme, TWIST_LOOKS[twist.name].role)
    return colour


@cache
def portrait(name: str, look: TwistLook | None) -> Sprite:
    """A portrait with its outline, and in a twist's shades and aura if it has one."""
    sprite = PORTRAITS[name]
    if look is None:
        return sprite.outlined(OUTLINE)
    letters = sorted({*sprite.dots().values()}, key=lambda it: (_brightness(it), it))
    # By rank and not by brightness itself, so that a dark monster uses all the shades too.
    shades = {
        letter: look.shades[rank * len(look.shades) // len(letters)]
        for rank, letter in enumerate(letters)
    }
    body = sprite.relettered(shades).scaled(look.girth, 1).standing().outlined(OUTLINE)
    around = {(x + dx, y - dy) for x, y in body.dots() for dx in (-1, 0, 1) for dy in (0, 1, 2)}
    specks = [spot for spot in around if look.aura and noise(*spot) < 0.3]
    return body.over({(x, y): look.aura[(x + y) % len(look.aura)] for x, y in specks})


def marked_ascii(lines: list[str], look: TwistLook) -> list[str]:
    """A portrait with the twist's marks down both sides."""
    marked = []
    for y, line in enumerate(lines):
        mark = look.mark if y % 2 else " "
        indent = " " * (len(line) - len(line.lstrip()))
        marked.append(f"{indent}{mark} {line.strip()} {mark}".rstrip())
    return marked


def _brightness(letter: str) -> int:
    red, green, blue = channels(PALETTE[letter]) or (0, 0, 0)
    return 3 * red + 6 * green + blue
