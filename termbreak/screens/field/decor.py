"""Sparks, flashes, trails and pop-ups. They follow from the frames, so replays have them too."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import BRICKS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import BonusTaken, BrickHit, LifeLost
from termbreak.breakout.field import HEIGHT, PADDLE_TOP, WIDTH, ticks
from termbreak.breakout.frame import GRAIN, Frame
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell, Sprites
from termbreak.display.style import Colour, Style
from termbreak.display.text import glyphs, to_ascii
from termbreak.rng import Rng
from termbreak.screens.field.brick_art import Brick, brick_at, brick_colour
from termbreak.screens.field.layout import Layout

FLASH, SPARK_LIFE, POPUP_LIFE = ticks(0.09), ticks(0.4), ticks(0.6)
GRAVITY = 0.012
BEAT = 3  # ticks between redrawings; nothing here moves a whole cell in less


class Spark(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float
    source: Brick | None
    born: int


class Popup(NamedTuple):
    x: float
    y: float
    text: str
    loud: bool
    until: int


class Decor:
    def __init__(self) -> None:
        self._rng = Rng(0)
        self._tick = 0
        self._last: Frame | None = None
        self._sparks: deque[Spark] = deque(maxlen=48)
        self._popups: deque[Popup] = deque(maxlen=6)
        self._trail: deque[list[int]] = deque(maxlen=4)
        self.flashes: dict[int, int] = {}  # the tick until which each cell is lit
        self.showing = False  # whether there is anything to age or to draw
        self._drawn: Sprites = {}
        self._drawn_on: object = None
        self._drawn_until = 0

    def watch(self, frame: Frame) -> None:
        """Call with each new frame."""
        last, self._last = self._last, frame
        if not (self.showing or frame.events or frame.scene.effects):
            return
        self.age()
        scene = frame.scene
        if self._tick % BEAT == 0:
            burning = any(BONUSES[effect.mark].flames for effect in scene.effects)
            self._trail.appendleft(frame.motion[1 : 1 + 2 * scene.balls] if burning else [])
            self.showing = self.showing or burning
        if not frame.events or last is None or last.scene.stage != scene.stage:
            return
        for event in frame.events:
            match event:
                case BrickHit():
                    self._mark_hit(event, scene.wall)
                case BonusTaken(mark):
                    self.say(frame.motion[0] / GRAIN, PADDLE_TOP - 3, BONUSES[mark].name)
                case LifeLost(points):
                    x = last.motion[1 if last.scene.balls else 0] / GRAIN
                    self._burst(x, HEIGHT - 2, None, 10, lift=0.35)
                    self.say(x, HEIGHT - 6, f"{points:+}")

    def say(self, x: float, y: float, text: str, loud: bool = True) -> None:
        self._popups.append(Popup(x, y, text, loud, self._tick + POPUP_LIFE + 2 * len(text)))
        self.showing, self._drawn_until = True, 0

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """Adds one layer, to a canvas that has none."""
        if self._tick >= self._drawn_until or canvas.still is not self._drawn_on:
            self._drawn, self._drawn_on = {}, canvas.still
            self._drawn_until = self._tick + BEAT
            canvas.layers = (self._drawn,)
            self._draw_afresh(canvas, layout)
        canvas.layers = (self._drawn,)

    def _draw_afresh(self, canvas: Canvas, layout: Layout) -> None:
        theme = canvas.theme
        for age, places in enumerate(self._trail):
            colour = (theme.gold, theme.warn, theme.bad, theme.faint)[age]
            for across, down in zip(places[::2], places[1::2], strict=True):
                glyph = "•" if age < 3 else "·"
                _overlay(canvas, layout, across / GRAIN, down / GRAIN, glyph, colour)
        for spark in self._sparks:
            colour = brick_colour(spark.source, theme) if spark.source else theme.bad
            age = self._tick - spark.born
            x, y = spark.x + spark.dx * age, spark.y + (spark.dy + GRAVITY * age / 2) * age
            _overlay(canvas, layout, x, y, "•" if age < SPARK_LIFE // 2 else "·", colour)
        for popup in self._popups:
            loud = popup.loud and popup.until - self._tick > POPUP_LIFE // 3
            colour = theme.bright if loud else theme.muted
            _overlay(canvas, layout, popup.x, popup.y, popup.text, colour)

    def age(self) -> None:
        """Call for a tick that brings no frame."""
        self._tick += 1
        while self._sparks and self._tick - self._sparks[0].born > SPARK_LIFE:
            self._sparks.popleft()
        while self._popups and self._popups[0].until < self._tick:
            self._popups.popleft()
        if self.flashes:
            self.flashes = {cell: end for cell, end in self.flashes.items() if end > self._tick}
        self.showing = bool(self._sparks or self._popups or self.flashes or any(self._trail))
        if not self.showing:
            self._drawn_until = 0

    def _mark_hit(self, hit: BrickHit, wall: Wall) -> None:
        x, y = wall.centre(hit.cell)
        if hit.broken:
            source = brick_at(wall, hit.cell)._replace(kind=hit.brick)
            self._burst(x, y, source, 9 if BRICKS[hit.brick].aftermath else 5)
            self.say(x, y, f"{hit.points:+}")
        else:
            self.flashes[hit.cell] = self._tick + FLASH
            self.say(x, y + 2, f"{hit.points:+}", loud=False)

    def _burst(self, x: float, y: float, source: Brick | None, count: int, lift: float = 0) -> None:
        for _ in range(count):
            dx, dy = self._rng.uniform(-0.28, 0.28), self._rng.uniform(-0.16, 0.14) - lift
            self._sparks.append(Spark(x + dx * 7, y, dx, dy, source, self._tick))


def _overlay(canvas: Canvas, layout: Layout, x: float, y: float, text: str, colour: Colour) -> None:
    """Decoration goes only on empty field, so that it never hides the game."""
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
        return
    column, line = layout.cell(x, y)
    field = layout.field
    column = max(min(column - len(text) // 2, field.x + field.width - len(text)), field.x)
    ground = canvas.theme.background
    for covered in range(column, column + len(text)):
        glyph, style = canvas.cell(covered, line)
        if style.bg != ground or style.reverse or glyph not in " •·*.":
            return
    for covered, cell in enumerate(_cells(text, colour, ground, canvas.look.unicode), column):
        canvas.layers[-1][line, covered] = cell


@lru_cache(maxsize=128)
def _cells(text: str, colour: Colour, ground: Colour, unicode: bool) -> list[Cell]:
    shown = text if unicode else to_ascii(text.replace("·", "."))
    return [(glyph, Style(colour, ground)) for glyph in glyphs(shown)]
