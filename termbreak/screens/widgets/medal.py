"""A medal in one cell."""

from termbreak.breakout.scoring import Medal
from termbreak.display.style import RED, Colour, Style, rgb
from termbreak.display.theme import LIGHT, Look, Theme

# Each has a shape of its own, since not everyone has colour. In ASCII it is the metal's initial.
_SYMBOLS = {Medal.BRONZE: "●", Medal.SILVER: "◆", Medal.GOLD: "★"}
_ON_DARK = {Medal.BRONZE: 0xD7875F, Medal.SILVER: 0xD7D7FF, Medal.GOLD: 0xFFD700}
_ON_LIGHT = {Medal.BRONZE: 0x875F00, Medal.SILVER: 0x5F5F87, Medal.GOLD: 0xD78700}


def medal_text(medal: Medal, look: Look) -> tuple[str, Style]:
    symbol = _SYMBOLS[medal] if look.unicode else medal.name[0]
    return symbol, Style(_colour(medal, look.theme), bold=medal is Medal.GOLD)


def _colour(medal: Medal, theme: Theme) -> Colour:
    if theme.rich:
        return rgb((_ON_LIGHT if theme is LIGHT else _ON_DARK)[medal])
    if theme.mono:
        return None
    return {Medal.BRONZE: RED, Medal.SILVER: theme.text, Medal.GOLD: theme.gold}[medal]
