"""Draws a boss's attacks: the warning on the floor, and the missile or the fire."""

from functools import lru_cache

from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Boss
from termbreak.breakout.measures import PADDLE_TOP
from termbreak.breakout.pieces import Threat
from termbreak.display.canvas import Cell, Layer
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout
from termbreak.screens.pictures.bosses import PICTURES

BEAT = 5  # ticks between redrawings
FLICKER = 15  # ticks between the beats of a wing or a flame
WIND_UP = 0.35  # the share of the warning for which a missile is held ready
BREATH = 0.25  # the share of the warning in which fire travels to the floor


def threat_layer(boss: Boss, tick: int, layout: Layout, look: Look) -> Layer:
    return _sprites(boss.monster, boss.threats, tick - tick % BEAT, layout, look)


def warning_cells(look: Look, columns: int) -> list[Cell]:
    style = Style(look.theme.bad, look.theme.background, bold=True)
    return [(_warning_glyphs(look)[1], style)] * columns


def _warning_glyphs(look: Look) -> str:
    return "▾▒" if look.unicode else "v!"


@lru_cache(maxsize=1)
def _sprites(
    monster: str, threats: tuple[Threat, ...], tick: int, layout: Layout, look: Look
) -> Layer:
    sprites: Layer = {}
    mouth_y = 2 * len(MONSTERS[monster].cells) + 1
    for threat in threats:
        progress = (tick + BEAT - threat.warned) / (threat.lands - threat.warned)
        _add_floor(sprites, threat, tick + BEAT, layout, look)
        if missile := PICTURES[monster].missile:
            share = min(max(progress - WIND_UP, 0) / (1 - WIND_UP), 1)
            x = threat.source + share * ((threat.left + threat.right) / 2 - threat.source)
            column, line = layout.cell(x, mouth_y + share * (PADDLE_TOP - 1 - mouth_y))
            text = missile[tick // FLICKER % len(missile)]
            style = look.theme.chip(look.theme.bad)._replace(bold=True)
            sprites |= {
                (line, at): (it, style) for at, it in enumerate(text, column - len(text) // 2)
            }
        elif look.effects and tick <= threat.ends:
            _add_breath(sprites, threat, progress, tick, mouth_y, layout, look)
    return {place: cell for place, cell in sprites.items() if layout.holds(place[1], place[0])}


def _add_floor(sprites: Layer, threat: Threat, tick: int, layout: Layout, look: Look) -> None:
    """On the paddle's line, and on the one above, where the paddle cannot hide it."""
    theme, burns = look.theme, threat.burns
    if burns and tick > threat.ends + BEAT:
        glyphs, colour = " ░" if look.unicode else " .", theme.muted
    elif burns and tick >= threat.lands:
        glyphs, colour = "▓█" if look.unicode else "W#", theme.warn
    else:
        glyphs, colour = _warning_glyphs(look), theme.bad
    style = Style(colour, theme.background, bold=True)
    for column in range(layout.cell(threat.left, 0)[0], layout.cell(threat.right, 0)[0]):
        sprites[layout.paddle_y, column] = glyphs[1], style
        if glyphs[0] != " ":
            sprites[layout.paddle_y - 1, column] = glyphs[0], style


def _add_breath(
    sprites: Layer,
    threat: Threat,
    progress: float,
    tick: int,
    mouth_y: int,
    layout: Layout,
    look: Look,
) -> None:
    """A cone from the mouth. Until it is due only a wisp shows. A large one is thinned out."""
    theme = look.theme
    glyphs = "▒░▒ " if look.unicode else "%:* "
    colours = theme.gold, theme.warn, theme.bad, theme.bad
    first, last = layout.cell(0, mouth_y)[1], layout.paddle_y - 1
    reach = min(max(progress - 1 + BREATH, 0) / BREATH, 1)
    for line in range(first, first + max(round(reach * (last - first)), 1)):
        share = (line - first) / max(last - first, 1)
        left = threat.source - 2 + share * (threat.left - threat.source + 2)
        right = threat.source + 2 + share * (threat.right - threat.source - 2)
        start, stride = layout.cell(left, 0)[0], int(layout.across * layout.down + 1)
        for column in range(start + line % stride, layout.cell(right, 0)[0], stride):
            heat = (column * column // 3 + line - tick // FLICKER) % len(glyphs)
            sprites[line, column] = glyphs[heat], Style(colours[heat], theme.background)
