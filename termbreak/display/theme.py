"""The colour themes, and the `Look` that a frame is drawn in."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from termbreak.display.style import (
    BLACK,
    BLUE,
    CYAN,
    GREEN,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
    Colour,
    Style,
    rgb,
)


@dataclass(eq=False, repr=False)
class Theme:
    """Colours by role. Every theme but monochrome paints its own background."""

    background: Colour = None
    panel: Colour = None
    bright: Colour = None
    text: Colour = None
    muted: Colour = None
    faint: Colour = None
    accent: Colour = None
    good: Colour = None
    warn: Colour = None
    bad: Colour = None
    gold: Colour = None
    paddle: Colour = None
    stone: Colour = None
    ink: Colour = None  # text on a coloured ground, in a rich theme
    strengths: tuple[Colour, ...] = (None,) * 7
    digits: bool = True  # colour alone does not tell the strengths apart
    rich: bool = False  # any RGB colour may be drawn

    @property
    def mono(self) -> bool:
        return self.background is None

    def chip(self, ground: Colour) -> Style:
        """Text on a patch of colour, or in reverse video where there is none."""
        if self.mono:
            return Style(reverse=True)
        if self.rich:
            return Style(self.ink, ground)
        return Style(WHITE if ground in (BLACK, RED, BLUE, MAGENTA) else BLACK, ground)


def _colours(*codes: int) -> tuple[Colour, ...]:
    return tuple(map(rgb, codes))


# These are all in the 256-colour palette, so they look the same without true colour.
DARK = Theme(
    background=rgb(0x121212),
    panel=rgb(0x262626),
    bright=rgb(0xFFFFFF),
    text=rgb(0xD0D0D0),
    muted=rgb(0x949494),
    faint=rgb(0x585858),
    accent=rgb(0x87AFFF),
    good=rgb(0x00D75F),
    warn=rgb(0xFF8700),
    bad=rgb(0xFF5F5F),
    gold=rgb(0xFFD700),
    paddle=rgb(0xAFD7FF),
    stone=rgb(0x767676),
    ink=rgb(0x000000),
    strengths=_colours(0xAF5FFF, 0x00D7D7, 0x0087FF, 0x00D75F, 0xFFD700, 0xFF8700, 0xFF0000),
    digits=False,
    rich=True,
)
LIGHT = replace(
    DARK,
    background=rgb(0xEEEEEE),
    panel=rgb(0xFFFFFF),
    bright=rgb(0x000000),
    text=rgb(0x303030),
    muted=rgb(0x626262),
    faint=rgb(0xA8A8A8),
    accent=rgb(0x005FD7),
    good=rgb(0x008700),
    warn=rgb(0xD75F00),
    bad=rgb(0xD70000),
    gold=rgb(0xAF5F00),
    paddle=rgb(0x005F87),
    stone=rgb(0x8A8A8A),
    ink=rgb(0xFFFFFF),
    strengths=_colours(0xAF5FFF, 0x00AFAF, 0x005FFF, 0x00AF00, 0xD7AF00, 0xFF8700, 0xD70000),
)
COLOUR_BLIND = replace(
    DARK,
    good=rgb(0x5FAFFF),
    warn=rgb(0xFFD75F),
    bad=rgb(0xFF8700),
    strengths=_colours(0xD787D7, 0x87D7FF, 0x0087D7, 0x00AF87, 0xFFFF5F, 0xFFAF00, 0xD75F00),
    digits=True,
)
MONOCHROME = Theme()
THEMES = {"dark": DARK, "light": LIGHT, "colour-blind": COLOUR_BLIND, "monochrome": MONOCHROME}

# Eight colours have no orange, so strengths 5 and 6 share yellow and the digit decides.
BASIC_DARK = Theme(
    background=BLACK,
    panel=BLACK,
    bright=WHITE,
    text=WHITE,
    muted=WHITE,
    faint=WHITE,
    accent=CYAN,
    good=GREEN,
    warn=YELLOW,
    bad=RED,
    gold=YELLOW,
    paddle=WHITE,
    stone=WHITE,
    strengths=(MAGENTA, CYAN, BLUE, GREEN, YELLOW, YELLOW, RED),
)
BASIC_LIGHT = replace(
    BASIC_DARK,
    background=WHITE,
    panel=WHITE,
    bright=BLACK,
    text=BLACK,
    muted=BLACK,
    faint=BLACK,
    accent=BLUE,
    good=BLUE,
    warn=MAGENTA,
    gold=MAGENTA,
    paddle=BLUE,
    stone=BLACK,
)


def theme_for(name: str, colours: int) -> Theme:
    """The nearest that a terminal with this many colours gets to the named theme."""
    theme = THEMES[name]
    if theme.mono or colours < 8:
        return MONOCHROME
    if colours < 256:
        return BASIC_LIGHT if theme is LIGHT else BASIC_DARK
    return theme


class Look(NamedTuple):
    """How a frame is to be drawn: its theme, and what the terminal and the link allow."""

    theme: Theme = DARK
    unicode: bool = True
    effects: bool = True  # sparks, flashes and other decoration
    mouse: bool = True
    lean: bool = False  # the link is so slow that even what is not decoration must be plain
    pixels: bool = False  # balls and paddles are images, placed to the pixel

    @property
    def painted(self) -> bool:
        """Whether things are drawn in blocks of colour, rather than in letters."""
        return self.unicode and self.theme.rich
