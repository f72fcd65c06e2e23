"""Colours, and the style of one cell."""

from typing import NamedTuple

# None is the terminal's own colour, 0 to 7 are its basic colours, and the rest come from `rgb`.
Colour = int | None
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
_RGB = 1 << 24


class Style(NamedTuple):
    """The colours and attributes of one cell."""

    fg: Colour = None
    bg: Colour = None
    bold: bool = False
    reverse: bool = False
    dim: bool = False


def rgb(code: int) -> int:
    return _RGB | code


def channels(colour: Colour) -> tuple[int, int, int] | None:
    """Red, green and blue; None for a colour whose look the terminal decides."""
    if colour is None or colour < _RGB:
        return None
    return colour >> 16 & 255, colour >> 8 & 255, colour & 255


def blend(colour: Colour, toward: Colour, share: float) -> Colour:
    """`colour` moved part of the way to `toward`; unchanged unless both are RGB."""
    start, end = channels(colour), channels(toward)
    if start is None or end is None:
        return colour
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return rgb(red << 16 | green << 8 | blue)


def shade(colour: Colour, steps: float) -> Colour:
    """Darker by steps of the 256-colour cube, so that the hue survives without true colour."""
    parts = channels(colour)
    if parts is None:
        return colour
    red, green, blue = (max(part - round(40 * steps), 0) for part in parts)
    return rgb(red << 16 | green << 8 | blue)
