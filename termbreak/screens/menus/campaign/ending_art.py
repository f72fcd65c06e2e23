"""Draws the scenes of the campaign's ending, each as it is at a given moment."""

from math import cos, sin, tau

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.noise import noise
from termbreak.display.style import Style
from termbreak.screens.pictures import freed_lands
from termbreak.screens.pictures.freed_lands import BALL, PADDLE
from termbreak.screens.pictures.quest_places import HEIGHT, WIDTH
from termbreak.screens.pictures.quest_sprites import OUTLINE
from termbreak.screens.quest.scene import LINES, Actor, Speck, art_lines, draw_scene

DEFEAT_SECONDS = 2.5
STRIKE = 0.8  # seconds into a defeat
FIREWORK_SECONDS = 8  # after which the last picture is still
DAWN_LINES = freed_lands.HEIGHT // 2
_HURT_SECONDS, _FADE_SECONDS = 0.25, 1.0
_PADDLE_X, _MONSTER_X, _CHEST_Y = 17, 55, 12
_RISE_SECONDS, _BURST_SECONDS, _BETWEEN_ROCKETS = 0.4, 1.1, 0.5
_ROCKETS = int((FIREWORK_SECONDS - _RISE_SECONDS - _BURST_SECONDS) / _BETWEEN_ROCKETS)


def draw_defeat(canvas: Canvas, at: Rect, monster: str, seconds: float) -> None:
    """The ball flies from the paddle to the monster, which dissolves, and comes back."""
    since = seconds - STRIKE
    fade = min(max((since - _HURT_SECONDS) / _FADE_SECONDS, 0), 1)
    hurt = 0 <= since < _HURT_SECONDS
    actors = [Actor(monster, _MONSTER_X + 2 * hurt, fade, hurt)] if fade < 1 else []
    specks = [Speck(*_ball(seconds - 0.035 * n), it) for n, it in enumerate("wccBBb", 1)]
    specks += _burst(_MONSTER_X - 4, _CHEST_Y, since / 0.7, 15, "wYyo")
    specks += _motes(since - _HURT_SECONDS)
    draw_scene(canvas, at, monster, actors, specks)
    x, y = _ball(seconds)
    paddle_x = _PADDLE_X - round(8 * max(1 - seconds / 0.2, 0))
    if canvas.look.painted:
        PADDLE.outlined(OUTLINE).draw(canvas, at.x + paddle_x, at.y + (HEIGHT - 2) / 2)
        BALL.draw(canvas, at.x + x, at.y + (y + 1) / 2)
    else:
        paddle = Style(canvas.theme.paddle, bold=True)
        canvas.text(at.x + paddle_x - 6, at.y + LINES - 2, "[===========]", paddle)
        canvas.text(at.x + x, at.y + y // 2, "O", Style(canvas.theme.bright, bold=True))


def draw_dawn(canvas: Canvas, at: Rect, seconds: float) -> None:
    sparks = [spark for rocket in range(_ROCKETS) for spark in _firework(rocket, seconds)]
    if canvas.look.painted:
        picture = freed_lands.dawn().copy()
        for spark in sparks:
            picture.dot(*spark)
        picture.draw(canvas, at.x, at.y)
        return
    theme, lines = canvas.theme, art_lines(freed_lands.ASCII_DAWN)
    inks = {"#": theme.bad, "=": theme.gold, ":": theme.accent, "O": theme.bright}
    left = at.x + (WIDTH - max(map(len, lines))) // 2
    top = at.y + at.height - len(lines)
    for y, line in enumerate(lines, top):
        for x, char in enumerate(line, left):
            canvas.text(x, y, char, Style(inks.get(char, theme.text)))
    for x, y, _ in sparks[::3]:
        if 0 <= x < WIDTH and 0 <= y // 2 < at.height - 3:
            canvas.text(at.x + x, at.y + y // 2, "*", Style(theme.gold, bold=True))


def _ball(seconds: float) -> tuple[int, int]:
    """It drops to the paddle, arcs to the monster, and arcs back to rest on the paddle."""
    rest, bounce = HEIGHT - 7, 0.2
    if seconds < bounce:
        share = max(seconds, 0) / bounce
        return round(_PADDLE_X - 8 * (1 - share)), round(4 + (rest - 4) * share)
    if seconds < STRIKE:
        share, height = (seconds - bounce) / (STRIKE - bounce), 8
    else:
        share, height = max(1 - (seconds - STRIKE) / 1.3, 0), 11
    x = _PADDLE_X + (_MONSTER_X - 6 - _PADDLE_X) * share
    return round(x), round(rest + (_CHEST_Y - rest) * share - 4 * height * share * (1 - share))


def _burst(x: int, y: int, share: float, radius: float, letters: str) -> list[Speck]:
    """Rays that slow, sink and cool through `letters` as `share` goes from 0 to 1."""
    if not 0 <= share < 1:
        return []
    specks = []
    for ray in range(14):
        for depth in range(3 if share < 0.6 else 2 if share < 0.8 else 1):
            reach = (radius * (1 - (1 - share) ** 3) - depth) * (0.7 if ray % 2 else 1)
            across, down = reach * cos(ray * tau / 14), reach * sin(ray * tau / 14)
            letter = letters[min(int(share * len(letters)) + depth // 2, len(letters) - 1)]
            specks.append(Speck(round(x + across), round(y + down + 2 * share**2), letter))
    return specks


def _motes(seconds: float) -> list[Speck]:
    """The lights that rise from where a monster stood."""
    specks = []
    for mote in range(36):
        age = seconds - 0.7 * noise(mote, 1)
        if 0 <= age < 0.7:
            x, y = _MONSTER_X - 12 + 24 * noise(mote, 2), 8 + 14 * noise(mote, 3) - 14 * age
            specks.append(Speck(round(x), round(y), "wYy"[mote % 3]))
    return specks


def _firework(rocket: int, seconds: float) -> list[Speck]:
    """They go up on each side by turns, where the sky is darkest."""
    age = seconds - rocket * _BETWEEN_ROCKETS
    inset = 7 + round(9 * noise(rocket, 5))
    x, y = WIDTH - 1 - inset if rocket % 2 else inset, 4 + round(3 * noise(rocket, 6))
    if 0 <= age < _RISE_SECONDS:
        height = round(y + 14 * (1 - age / _RISE_SECONDS))
        return [Speck(x, height + n, letter) for n, letter in enumerate("wYo")]
    letters = ("wYyo", "wccB", "wfqq", "wYGG", "wvvp")[rocket % 5]
    return _burst(x, y, (age - _RISE_SECONDS) / _BURST_SECONDS, 7, letters)
