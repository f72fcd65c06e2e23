"""The shortest sequences that move the cursor and change the style, remembered once found."""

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
        self.jump = lru_cache(4096)(self._jump)
        self.step = lru_cache(2048)(self._step)
        self.erase = lru_cache(256)(self._erase)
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
        term = self._term
        if colour is None or not term.number_of_colors:
            return ""
        if parts := channels(colour):
            if parts not in _PALETTE or term.number_of_colors < 256:
                return str((term.on_color_rgb if ground else term.color_rgb)(*parts))
            colour = _PALETTE[parts]
        return term.sequence("setab" if ground else "setaf", colour)

    def _jump(self, x: int, y: int) -> str:
        return str(self._term.move_yx(y, x))

    def _step(self, across: int, down: int) -> str | None:
        """A relative move, if the terminal has one."""
        term, codes = self._term, ""
        for distance, forward, back in ((down, "cud", "cuu"), (across, "cuf", "cub")):
            if not distance:
                continue
            name, count = forward if distance > 0 else back, abs(distance)
            ways = [term.sequence(name, count), term.sequence(f"{name}1") * count]
            # The line discipline may add a carriage return to a line feed.
            ways = [way for way in ways if way and "\n" not in way]
            if not ways:
                return None
            codes += min(ways, key=len)
        return codes

    def _erase(self, count: int | None) -> str:
        """Blank `count` cells, or the rest of the line, without moving. Empty if it cannot."""
        return self._term.sequence("el") if count is None else self._term.sequence("ech", count)
