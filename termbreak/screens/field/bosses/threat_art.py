"""Draws a boss's attacks: the warning on the floor, and the missile or the fire."""

from functools import lru_cache

from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Boss
from termbreak.breakout.measures import PADDLE_TOP
from termbreak.breakout.pieces import Threat
from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout
from termbreak.screens.field.pieces.hazard_art import missile_cells
from termbreak.screens.pictures.hazards import MISSILES

BEAT = 5  # ticks between redrawings
FLICKER = 15  # ticks between the beats of a wing or a flame
WIND_UP = 0.35  # the share of the warning for which a missile is held ready
MISSILE_HEIGHT = 4  # units
BREATH = 0.25  # the share of the warning in which fire travels to the floor


def threat_layer(canvas: Canvas, boss: Boss, tick: int, layout: Layout) -> Layer:
    tick -= tick % BEAT
    sprites = _floor_and_fire(boss.monster, boss.threats, tick, layout, canvas.look)
    if missile := MISSILES.get(boss.monster):
        for threat in boss.threats:
            x, y = _missile_place(threat, tick, _mouth_y(boss.monster))
            sprites = sprites | missile_cells(canvas, layout, missile, tick // FLICKER, x, y)
    return sprites


def warning_cells(look: Look, columns: int, above_paddle: bool = False) -> list[Cell]:
    style = Style(look.theme.bad, look.theme.background, bold=True)
    return [(_warning_glyphs(look)[not above_paddle], style)] * columns


def _warning_glyphs(look: Look) -> str:
    return "▾▒" if look.unicode else "v!"


def _mouth_y(monster: str) -> int:
    return 2 * len(MONSTERS[monster].cells) + 1


def _progress(threat: Threat, tick: int) -> float:
    return (tick + BEAT - threat.warned) / (threat.lands - threat.warned)


def _missile_place(threat: Threat, tick: int, mouth_y: int) -> tuple[float, float]:
    """That of its foot."""
    share = min(max(_progress(threat, tick) - WIND_UP, 0) / (1 - WIND_UP), 1)
    x = threat.source + share * ((threat.left + threat.right) / 2 - threat.source)
    top = mouth_y + MISSILE_HEIGHT
    return x, top + share * (PADDLE_TOP - top)


@lru_cache(maxsize=1)
def _floor_and_fire(
    monster: str, threats: tuple[Threat, ...], tick: int, layout: Layout, look: Look
) -> Layer:
    sprites: Layer = {}
    for threat in threats:
        _add_floor(sprites, threat, tick + BEAT, layout, look)
        if threat.burns and look.effects and tick <= threat.ends:
            progress = _progress(threat, tick)
            _add_breath(sprites, threat, progress, tick, _mouth_y(monster), layout, look)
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
    lines_above = round(2 * layout.down) if burns and tick >= threat.lands else 1
    for column in range(layout.cell(threat.left, 0)[0], layout.cell(threat.right, 0)[0]):
        sprites[layout.paddle_y, column] = glyphs[1], style
        if glyphs[0] != " ":
            for line in range(layout.paddle_y - lines_above, layout.paddle_y):
                sprites[line, column] = glyphs[0], style


def _add_breath(
    sprites: Layer,
    threat: Threat,
    progress: float,
    tick: int,
    mouth_y: int,
    layout: Layout,
    look: Look,
) -> None:
    """A cone from the mouth. Until it is due only a wisp shows."""
    theme = look.theme
    glyphs = "▒░▒ " if look.unicode else "%:* "
    colours = theme.gold, theme.warn, theme.bad, theme.bad
    first, last = layout.cell(0, mouth_y)[1], layout.paddle_y - 1
    reach = min(max(progress - 1 + BREATH, 0) / BREATH, 1)
    for line in range(first, first + max(round(reach * (last - first)), 1)):
        share = (line - first) / max(last - first, 1)
        left = threat.source - 2 + share * (threat.left - threat.source + 2)
        right = threat.source + 2 + share * (threat.right - threat.source - 2)
        for column in range(layout.cell(left, 0)[0], layout.cell(right, 0)[0]):
            tongue = int(column / layout.across)  # so that a tongue of flame grows with the field
            heat = (tongue * tongue // 3 + int(line / layout.down) // 2 - tick // FLICKER) % 4
            sprites[line, column] = glyphs[heat], Style(colours[heat], theme.background)
