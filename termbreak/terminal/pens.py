"""The shortest sequences that move the cursor and change the style.

Those that take numbers are written out here: blessed interprets terminfo afresh for each new
number, which in play cost more than all else together.
"""

from functools import lru_cache

from blessed.colorspace import RGB_256TABLE

from termbreak.display.style import Colour, Style, channels
from termbreak.terminal.description import Description

# The first sixteen are the player's to redefine.
_PALETTE = {tuple(colour): index for index, colour in enumerate(RGB_256TABLE) if index >= 16}


class Pens:
    def __init__(self, term: Description) -> None:
        self._term = term
        self._turns_off = term.number_of_colors >= 256
        self.change = lru_cache(4096)(self._change)
        self._colour = lru_cache(1024)(self._find_colour)

    def _change(self, pen: Style | None, style: Style, blank: bool) -> tuple[str, Style]:
        """How to get from `pen` to one that draws in `style`, and the pen that results."""
        term = self._term
        if blank and pen and not style.reverse:
            style = pen._replace(bg=style.bg, reverse=False)  # nothing else shows in a space
        codes = ""
        if pen and self._turns_off:  # shorter than a reset and both colours again
            if (pen.bold and not style.bold) or (pen.dim and not style.dim):
                codes, pen = "\x1b[22m", pen._replace(bold=False, dim=False)
            if pen.reverse and not style.reverse:
                codes, pen = codes + "\x1b[27m", pen._replace(reverse=False)
        # On a plainer terminal, only a reset is sure to turn anything off.
        if pen is None or any(
            now != wanted and (wanted is None or wanted is False)
            for now, wanted in zip(pen, style, strict=True)
        ):
            codes, pen = term.normal, Style()
        for name in ("bold", "reverse", "dim"):
            if getattr(style, name) and not getattr(pen, name):
                codes += getattr(term, name)
        if style.fg != pen.fg:
            codes += self._colour(style.fg, False)
        if style.bg != pen.bg:
            codes += self._colour(style.bg, True)
        return codes.replace("\x1b[m\x1b[", "\x1b[0;").replace("m\x1b[", ";"), style

    def _find_colour(self, colour: Colour, ground: bool) -> str:
        colours, layer = self._term.number_of_colors, 4 if ground else 3
        if colour is None or not colours:
            return ""
        if parts := channels(colour):
            if colours >= 256 and parts in _PALETTE:
                colour = _PALETTE[parts]
            elif colours > 256:
                return "\x1b[{}8;2;{};{};{}m".format(layer, *parts)
            else:
                colour = self._term.rgb_downconvert(*parts)
        return f"\x1b[{layer}8;5;{colour}m" if colour >= 16 else f"\x1b[{layer}{colour % 8}m"

    def erase(self, count: int | None) -> str:
        """Blank `count` cells, or the rest of the line, without moving. Empty if it cannot."""
        return "\x1b[K" if count is None else f"\x1b[{count}X" if self._term.ech else ""


def jump(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H" if x else f"\x1b[{y + 1}H"


@lru_cache(maxsize=1024)
def step(across: int, down: int) -> str:
    sideways = "\b" * -across if -4 < across < 0 else _repeat(across, "C", "D")
    return _repeat(down, "B", "A") + sideways


def _repeat(distance: int, forward: str, back: str) -> str:
    count = abs(distance) if abs(distance) > 1 else ""
    return f"\x1b[{count}{forward if distance > 0 else back}" if distance else ""
