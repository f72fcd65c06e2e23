"""Draws figures in a place: in pixels where the terminal allows, and in ASCII elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Theme
from termbreak.quest.twists import Twist
from termbreak.screens.quest import ascii_art, pixel_art
from termbreak.screens.quest.backdrops import HEIGHT, WIDTH, backdrop
from termbreak.screens.quest.picture import Pixels, grain, sprite
from termbreak.screens.quest.twist_looks import GUISES, disguised, disguised_ascii, twist_colour

LINES = HEIGHT // 2
HERO_X, ENEMY_X, DRAGON_X = 16, 62, 57


class Figure(NamedTuple):
    name: str  # of its portrait
    x: int  # its middle
    fade: float = 0  # the share of it that is not drawn
    hurt: bool = False
    ghost: bool = False  # only its outline shows
    lift: int = 0  # pixels above the ground
    twist: Twist | None = None


class Mote(NamedTuple):
    """A speck of fire, light or venom, placed in pixels."""

    x: int
    y: int
    letter: str


def draw_scene(
    canvas: Canvas, at: Rect, place: str, figures: Sequence[Figure], motes: Sequence[Mote] = ()
) -> None:
    (_paint if canvas.look.painted else _sketch)(canvas, at, place, figures, motes)


def colour_of(name: str, theme: Theme) -> Colour:
    return {
        "knight": theme.accent,
        "assassin": theme.bright,
        "wizard": theme.strengths[0],
        "goblin": theme.good,
        "skeleton": theme.bright,
        "vampire": theme.bad,
        "dragon": theme.bad,
        "grave": theme.text,
    }.get(name, theme.gold)


def art_lines(art: str) -> list[str]:
    return art.strip("\n").split("\n")


def _paint(
    canvas: Canvas, at: Rect, place: str, figures: Sequence[Figure], motes: Sequence[Mote]
) -> None:
    picture = backdrop(place).copy()
    for figure in figures:
        pixels = {
            spot: shade
            for spot, letter in _portrait(figure).items()
            if (shade := _shade(figure, letter)) and grain(*spot) >= figure.fade
        }
        picture.stamp(figure.x, HEIGHT - 2 - figure.lift, pixels)
    for mote in motes:
        picture.dot(*mote)
    picture.draw(canvas, at.x, at.y)


def _portrait(figure: Figure) -> Pixels:
    if figure.twist:
        return disguised(figure.name, GUISES[figure.twist.name])
    return sprite(pixel_art.PORTRAITS[figure.name], outlined=True)


def _shade(figure: Figure, letter: str) -> str | None:
    if figure.ghost:
        return {"k": "U", "y": "y", "w": "v"}.get(letter)  # the outline, the eyes and the blades
    return "q" if figure.hurt and letter not in "kK" else letter


def _sketch(
    canvas: Canvas, at: Rect, place: str, figures: Sequence[Figure], motes: Sequence[Mote]
) -> None:
    theme = canvas.theme
    faint = Style(theme.faint, dim=not theme.rich)
    scenery, ground = ascii_art.SCENERY.get(place, ("", "_"))
    canvas.text(at.x, at.y + LINES - 1, (ground * WIDTH)[:WIDTH], faint)
    _lay(canvas, at, scenery, Figure(place, 31 if place == "dragon" else WIDTH // 2), faint)
    for figure in figures:
        own = twist_colour(figure.twist, theme) if figure.twist else colour_of(figure.name, theme)
        colour = theme.warn if figure.hurt else own
        style = faint if figure.ghost else Style(colour, bold=figure.hurt)
        _lay(canvas, at, ascii_art.PORTRAITS[figure.name], figure, style)
    for x, y, _ in motes[::4]:
        if 0 <= x < WIDTH and 0 <= y < HEIGHT:
            canvas.text(at.x + x, at.y + y // 2, "*", Style(theme.gold))


def _lay(canvas: Canvas, at: Rect, art: str, figure: Figure, style: Style) -> None:
    lines = art_lines(art)
    if figure.twist:
        lines = disguised_ascii(lines, GUISES[figure.twist.name])
    left = figure.x - max(map(len, lines)) // 2
    for y, line in enumerate(lines, LINES - 1 - len(lines) - figure.lift // 2):
        indent = len(line) - len(line.lstrip())
        kept = [char if grain(x, y) >= figure.fade else " " for x, char in enumerate(line)]
        if figure.fade < 1:
            text = "".join(kept[indent : WIDTH - left])
            canvas.text(at.x + left + indent, at.y + y, text, style)
