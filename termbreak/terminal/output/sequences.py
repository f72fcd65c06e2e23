"""The shortest sequences that move the cursor and change the style.

Those that take numbers are written out here: blessed interprets terminfo afresh for each new
number, which in play cost more than all else together.
"""

from functools import lru_cache

from blessed.colorspace import RGB_256TABLE

from termbreak.display.canvas import Cell
from termbreak.display.style import Colour, Style, channels
from termbreak.terminal.output.description import Description

# The first sixteen are the player's to redefine.
_FIRST_FIXED = 16
_PALETTE = {tuple(RGB_256TABLE[index]): index for index in range(_FIRST_FIXED, 256)}
_NO_BOLD_OR_DIM, _NO_REVERSE = "\x1b[22m", "\x1b[27m"
_FOREGROUND, _BACKGROUND = 3, 4  # the first digit of a colour's code


class Sequences:
    """Encodes cells and changes of style for one terminal. `current` is the style in effect."""

    def __init__(self, term: Description) -> None:
        self._term = term
        # On a plainer terminal, only a reset is sure to turn anything off.
        self._turns_off = term.number_of_colors >= 256
        self.change = lru_cache(512)(self._change)
        self.encode = lru_cache(256)(self._encode)
        self._colour = lru_cache(1024)(self._find_colour)

    def _encode(self, current: Style | None, cell: Cell) -> tuple[bytes, Style]:
        """The bytes that draw `cell` at the cursor, and the style that they leave in effect."""
        text, style = cell
        codes, current = self.change(current, style, text == " ")
        return (codes + text).encode("utf-8", "replace"), current

    def _change(self, current: Style | None, style: Style, blank: bool) -> tuple[str, Style]:
        """The codes that change `current` to `style`, and the style that they leave in effect."""
        if blank and current and not style.reverse:
            style = current._replace(bg=style.bg, reverse=False)  # nothing else shows in a space
        codes = ""
        if current and self._turns_off:
            codes, current = _turn_off(current, style)
        if current is None or _needs_reset(current, style):
            codes, current = self._term.normal, Style()
        return _merged(codes + self._turn_on(current, style)), style

    def _turn_on(self, current: Style, style: Style) -> str:
        codes = ""
        for attribute in ("bold", "reverse", "dim"):
            if getattr(style, attribute) and not getattr(current, attribute):
                codes += getattr(self._term, attribute)
        if style.fg != current.fg:
            codes += self._colour(style.fg, _FOREGROUND)
        if style.bg != current.bg:
            codes += self._colour(style.bg, _BACKGROUND)
        return codes

    def _find_colour(self, colour: Colour, layer: int) -> str:
        colours = self._term.number_of_colors
        if colour is None or not colours:
            return ""
        if parts := channels(colour):
            if colours >= 256 and parts in _PALETTE:
                colour = _PALETTE[parts]
            elif colours > 256:
                red, green, blue = parts
                return f"\x1b[{layer}8;2;{red};{green};{blue}m"
            else:
                colour = self._term.rgb_downconvert(*parts)
        if colour >= _FIRST_FIXED:
            return f"\x1b[{layer}8;5;{colour}m"
        return f"\x1b[{layer}{colour % 8}m"

    def erase(self, count: int | None) -> str:
        """Blank `count` cells, or the rest of the line, without moving. Empty if it cannot."""
        if count is None:
            return "\x1b[K"
        return f"\x1b[{count}X" if self._term.ech else ""


def _turn_off(current: Style, style: Style) -> tuple[str, Style]:
    """End the attributes that `style` lacks: shorter than a reset and both colours again."""
    codes = ""
    if (current.bold and not style.bold) or (current.dim and not style.dim):
        codes, current = _NO_BOLD_OR_DIM, current._replace(bold=False, dim=False)
    if current.reverse and not style.reverse:
        codes, current = codes + _NO_REVERSE, current._replace(reverse=False)
    return codes, current


def _needs_reset(current: Style, style: Style) -> bool:
    """Whether `current` has a colour or an attribute where `style` has none."""
    return any(
        had != wanted and (wanted is None or wanted is False)  # not 0, which is black
        for had, wanted in zip(current, style, strict=True)
    )


def _merged(codes: str) -> str:
    """Several style sequences as one."""
    return codes.replace("\x1b[m\x1b[", "\x1b[0;").replace("m\x1b[", ";")


def jump(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H" if x else f"\x1b[{y + 1}H"


@lru_cache(maxsize=256)
def step(across: int, down: int) -> str:
    few_back = -4 < across < 0  # backspaces are then the shorter
    sideways = "\b" * -across if few_back else _repeat(across, "C", "D")
    return _repeat(down, "B", "A") + sideways


def _repeat(distance: int, forward: str, back: str) -> str:
    count = abs(distance) if abs(distance) > 1 else ""
    return f"\x1b[{count}{forward if distance > 0 else back}" if distance else ""
