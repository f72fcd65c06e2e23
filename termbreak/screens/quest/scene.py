"""Draws heroes, monsters and things in a place, in pixels or else in ASCII."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.noise import noise
from termbreak.display.pixels import CLEAR
from termbreak.display.sprite import Palette, Sprite
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Theme
from termbreak.quest.twists import Twist
from termbreak.screens.pictures import quest_ascii
from termbreak.screens.pictures.quest_places import HEIGHT, WIDTH, backdrop
from termbreak.screens.pictures.quest_sprites import OUTLINE, PALETTE
from termbreak.screens.quest.twist_looks import TWIST_LOOKS, marked_ascii, portrait, twist_colour

LINES = HEIGHT // 2
HERO_X, ENEMY_X, DRAGON_X = 16, 62, 57
_HURT_COLOURS = {letter: PALETTE["q"] for letter in PALETTE if letter not in "kK"}
# A ghost shows only its outline, its eyes and its blades.
_GHOST_COLOURS: Palette = {
    **dict.fromkeys(PALETTE, CLEAR),
    OUTLINE: PALETTE["U"],
    "y": PALETTE["y"],
    "w": PALETTE["v"],
}


class Actor(NamedTuple):
    """A hero, a monster or a thing, as it stands in a scene."""

    name: str  # of its portrait
    x: int  # its middle
    fade: float = 0  # the share of it that is not drawn
    hurt: bool = False
    ghost: bool = False  # only its outline shows
    lift: int = 0  # pixels above the ground
    twist: Twist | None = None


class Speck(NamedTuple):
    """A speck of fire, light or venom, placed in pixels."""

    x: int
    y: int
    letter: str


def draw_scene(
    canvas: Canvas, at: Rect, place: str, actors: Sequence[Actor], specks: Sequence[Speck] = ()
) -> None:
    (_draw_in_pixels if canvas.look.painted else _draw_in_ascii)(canvas, at, place, actors, specks)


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


def _draw_in_pixels(
    canvas: Canvas, at: Rect, place: str, actors: Sequence[Actor], specks: Sequence[Speck]
) -> None:
    picture = backdrop(place).copy()
    for actor in actors:
        picture.stamp(actor.x, HEIGHT - 2 - actor.lift, _sprite(actor))
    for speck in specks:
        picture.dot(*speck)
    picture.draw(canvas, at.x, at.y)


def _sprite(actor: Actor) -> Sprite:
    sprite = portrait(actor.name, TWIST_LOOKS[actor.twist.name] if actor.twist else None)
    if actor.ghost:
        sprite = sprite.recoloured(_GHOST_COLOURS)
    elif actor.hurt:
        sprite = sprite.recoloured(_HURT_COLOURS)
    return sprite.dissolved(actor.fade)


def _draw_in_ascii(
    canvas: Canvas, at: Rect, place: str, actors: Sequence[Actor], specks: Sequence[Speck]
) -> None:
    theme = canvas.theme
    faint = Style(theme.faint, dim=not theme.rich)
    scenery, ground = quest_ascii.SCENERY.get(place, ("", "_"))
    canvas.text(at.x, at.y + LINES - 1, (ground * WIDTH)[:WIDTH], faint)
    _draw_art(canvas, at, scenery, Actor(place, 31 if place == "dragon" else WIDTH // 2), faint)
    for actor in actors:
        own = twist_colour(actor.twist, theme) if actor.twist else colour_of(actor.name, theme)
        colour = theme.warn if actor.hurt else own
        style = faint if actor.ghost else Style(colour, bold=actor.hurt)
        _draw_art(canvas, at, quest_ascii.PORTRAITS[actor.name], actor, style)
    for x, y, _ in specks[::4]:
        if 0 <= x < WIDTH and 0 <= y < HEIGHT:
            canvas.text(at.x + x, at.y + y // 2, "*", Style(theme.gold))


def _draw_art(canvas: Canvas, at: Rect, art: str, actor: Actor, style: Style) -> None:
    lines = art_lines(art)
    if actor.twist:
        lines = marked_ascii(lines, TWIST_LOOKS[actor.twist.name])
    left = actor.x - max(map(len, lines)) // 2
    for y, line in enumerate(lines, LINES - 1 - len(lines) - actor.lift // 2):
        indent = len(line) - len(line.lstrip())
        kept = [char if noise(x, y) >= actor.fade else " " for x, char in enumerate(line)]
        if actor.fade < 1:
            text = "".join(kept[indent : WIDTH - left])
            canvas.text(at.x + left + indent, at.y + y, text, style)
