"""How each twist changes a monster's look."""

from functools import cache
from typing import NamedTuple

from termbreak.display.style import Colour
from termbreak.display.theme import Theme
from termbreak.quest.twists import Twist
from termbreak.screens.quest import pixel_art
from termbreak.screens.quest.picture import CLEAR, Pixels, brightness, grain, sprite


class TwistLook(NamedTuple):
    shades: str  # palette letters from dark to light, which replace the portrait's own
    aura: str  # the letters of the specks around it
    mark: str  # what stands for those specks in ASCII
    role: str  # the theme's colour for its name and its ASCII portrait
    girth: int = 100  # percent of the pixel portrait's width


GUISES = {
    "Frenzied": TwistLook("KmRrqf", "rq", "!", "bad"),
    "Armoured": TwistLook("KDduUs", "", "#", "text"),
    "Burning": TwistLook("mRtoyY", "roy", "^", "warn"),
    "Hulking": TwistLook("KTthFf", "", "O", "gold", girth=130),
    "Undying": TwistLook("KeajIi", "gG", "+", "good"),
    "Ghostly": TwistLook("nNUBcw", "v", "~", "accent"),
    "Hexing": TwistLook("KMPpUv", "pv", "*", "accent"),
}


def twist_colour(twist: Twist, theme: Theme) -> Colour:
    colour: Colour = getattr(theme, GUISES[twist.name].role)
    return colour


@cache
def disguised(name: str, guise: TwistLook) -> Pixels:
    """A portrait in the guise's shades, with its aura."""
    art = pixel_art.PORTRAITS[name]
    letters = sorted({*"".join(art.split())} - {CLEAR}, key=lambda it: (brightness(it), it))
    # By rank and not by brightness itself, so that a dark monster uses all the shades too.
    shades = {
        ord(letter): guise.shades[rank * len(guise.shades) // len(letters)]
        for rank, letter in enumerate(letters)
    }
    rows = _widened(art.translate(shades).split(), guise.girth)
    body = sprite("\n".join(rows), outlined=True)
    around = {(x + dx, y - dy) for x, y in body for dx in (-1, 0, 1) for dy in (0, 1, 2)}
    specks = [spot for spot in around if guise.aura and grain(*spot) < 0.3]
    return {(x, y): guise.aura[(x + y) % len(guise.aura)] for x, y in specks} | body


def disguised_ascii(lines: list[str], guise: TwistLook) -> list[str]:
    """A portrait with the guise's marks down both sides."""
    marked = []
    for y, line in enumerate(lines):
        mark = guise.mark if y % 2 else " "
        indent = " " * (len(line) - len(line.lstrip()))
        marked.append(f"{indent}{mark} {line.strip()} {mark}".rstrip())
    return marked


def _widened(rows: list[str], girth: int) -> list[str]:
    return ["".join(row[x * 100 // girth] for x in range(len(row) * girth // 100)) for row in rows]
