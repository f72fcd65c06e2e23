"""Sparks, blasts, trails and pop-ups. They follow from the frames, so replays have them too."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from termbreak.breakout.content.bricks import EXPLOSIVE
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import (
    BonusTaken,
    BossEvent,
    BossEventKind,
    BrickHit,
    LifeLost,
    LightningStruck,
    MatchMessage,
    PerkTaken,
    RowsBlocked,
)
from termbreak.breakout.frame import Frame, Point
from termbreak.breakout.measures import HEIGHT, PADDLE_TOP, WALL_DEPTH, WIDTH, ticks
from termbreak.breakout.versus.messages import Attack
from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.style import Colour, Style
from termbreak.display.text import to_ascii
from termbreak.rng import Rng
from termbreak.screens.field.bricks.brick_art import Brick, brick_at, brick_colour
from termbreak.screens.field.effects import blast, lightning
from termbreak.screens.field.layout import Layout

FLASH, SPARK_LIFE, POPUP_LIFE = ticks(0.09), ticks(0.4), ticks(0.6)
GRAVITY = 0.012
BEAT = 3  # ticks between redrawings; nothing here moves a whole cell in less
BLAST_TALLY = ticks(0.2)  # hits this soon after a blast add to its one pop-up
FIREWORK_EVERY, FIREWORKS_FOR = ticks(0.15), ticks(2.4)


class Spark(NamedTuple):
    """A dot that flies off a broken brick, and falls."""

    x: float
    y: float
    dx: float
    dy: float
    source: Brick | None  # whose colour it has; the red of a loss if none
    born: int


class Popup(NamedTuple):
    """A few words or points that show for a moment."""

    x: float
    y: float
    text: str
    loud: bool
    until: int


class Particles:
    """All the short-lived decoration of one field."""

    def __init__(self) -> None:
        self.flashes: dict[int, int] = {}  # the tick until which each cell is lit
        self._rng = Rng(0)
        self._tick = 0
        self._last: Frame | None = None
        self._showing = False  # whether there is anything to age or to draw
        self._sparks: deque[Spark] = deque(maxlen=48)
        self._popups: deque[Popup] = deque(maxlen=6)
        self._trail: deque[list[Point]] = deque(maxlen=4)
        self._blasts: deque[blast.Blast] = deque(maxlen=8)
        self._bolts: deque[lightning.Flash] = deque(maxlen=6)
        self._blast_popup: Popup | None = None
        self._blast_points = 0
        self._fireworks_until = 0
        self._drawn: Layer = {}
        self._drawn_on: object = None
        self._ground: object = None
        self._drawn_until = 0

    def watch(self, frame: Frame) -> None:
        """Call with each new frame."""
        last, scene = self._last, frame.scene
        if scene.balls:  # a forecast has none for a while, before the life is lost
            self._last = frame
        if not (self._showing or frame.events or scene.effects or scene.tally):
            return
        if scene.tally and last and not last.scene.tally:
            self._fireworks_until = self._tick + FIREWORKS_FOR
        elif not scene.tally:
            self._fireworks_until = 0
        self.age()
        if self._tick % BEAT == 0:
            burning = any(BONUSES[effect.mark].flames for effect in scene.effects)
            alight = frame.balls if burning and not scene.tally else []
            self._trail.appendleft(alight)
            self._showing = self._showing or burning
        for event in frame.events:
            match event:
                case BrickHit():
                    self._mark_hit(event, frame)
                case LightningStruck(x, y, cell):
                    self._bolts.append(lightning.Flash((x, y), frame.wall.centre(cell), self._tick))
                    self._showing = True
                case PerkTaken(name):
                    self.say(frame.paddle_x, PADDLE_TOP - 5, name)
                case MatchMessage(Attack(rows=rows), sent=True):
                    self.say(WIDTH / 2, WALL_DEPTH + 3, f"Sent {rows} row{'s' * (rows > 1)}!")
                case RowsBlocked():
                    self.say(WIDTH / 2, WALL_DEPTH + 5, "Blocked!")
                case BossEvent(what):
                    self._tell(what, frame)
                case BonusTaken(mark):
                    self.say(frame.paddle_x, PADDLE_TOP - 3, BONUSES[mark].name)
                case LifeLost(points) if last:
                    where = last.balls[0][0]
                    self._burst(where, HEIGHT - 2, None, 16, lift=0.35)
                    if not scene.match_status:  # in a match it costs a row, not points
                        self.say(where, HEIGHT - 6, f"{points:+}")

    def age(self) -> None:
        """Call for a tick that brings no frame."""
        tick = self._tick = self._tick + 1
        while self._sparks and tick - self._sparks[0].born > SPARK_LIFE:
            self._sparks.popleft()
        while self._popups and self._popups[0].until < tick:
            self._popups.popleft()
        while self._blasts and tick - self._blasts[0].born > blast.LIFE:
            self._blasts.popleft()
        while self._bolts and tick - self._bolts[0].born > lightning.LIFE:
            self._bolts.popleft()
        if self.flashes:
            self.flashes = {cell: end for cell, end in self.flashes.items() if end > tick}
        celebrating = tick < self._fireworks_until
        if celebrating and tick % FIREWORK_EVERY == 0:
            x, y = self._rng.uniform(3, WIDTH - 3), self._rng.uniform(3, WALL_DEPTH)
            self._burst(x, y, Brick(self._rng.choice("1234567")), 14)
        lasting = self._sparks or self._popups or self._blasts or self._bolts or self.flashes
        self._showing = bool(lasting or celebrating or any(self._trail))
        if not self._showing:
            self._drawn_until = 0

    def say(self, x: float, y: float, text: str, loud: bool = True) -> None:
        self._popups.append(Popup(x, y, text, loud, self._tick + POPUP_LIFE + 2 * len(text)))
        if not self._showing:  # else it waits for the beat, or a storm of hits would cost dear
            self._showing, self._drawn_until = True, 0

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """Adds one layer, to a canvas that has none."""
        if self._tick >= self._drawn_until or canvas.ground is not self._ground:
            self._drawn, self._drawn_until = {}, self._tick + BEAT
            self._draw_afresh(canvas, layout)
        elif canvas.still is not self._drawn_on:
            cells = self._drawn.items()
            self._drawn = {(y, x): cell for (y, x), cell in cells if canvas.is_blank(x, y)}
        self._drawn_on, self._ground = canvas.still, canvas.ground
        canvas.layers = (self._drawn,)

    def _draw_afresh(self, canvas: Canvas, layout: Layout) -> None:
        theme = canvas.theme
        for age, places in enumerate(self._trail):
            colour = (theme.gold, theme.warn, theme.bad, theme.faint)[age]
            for x, y in places:
                glyph = "•" if age < 3 else "·"
                self._write(canvas, layout, x, y, glyph, colour)
        for spark in self._sparks:
            colour = brick_colour(spark.source, theme) if spark.source else theme.bad
            age = self._tick - spark.born
            x, y = spark.x + spark.dx * age, spark.y + (spark.dy + GRAVITY * age / 2) * age
            self._write(canvas, layout, x, y, "•" if age < SPARK_LIFE // 2 else "·", colour)
        if self._blasts:
            self._scatter(
                canvas, layout, blast.flames(self._blasts, self._tick, layout, canvas.look)
            )
        for bolt in self._bolts:
            self._scatter(canvas, layout, lightning.sparks(bolt, self._tick, layout, canvas.look))
        for popup in self._popups:
            loud = popup.loud and popup.until - self._tick > POPUP_LIFE // 3
            colour = theme.bright if loud else theme.muted
            self._write(canvas, layout, popup.x, popup.y, popup.text, colour)

    def _scatter(
        self, canvas: Canvas, layout: Layout, cells: Iterable[tuple[int, int, Cell]]
    ) -> None:
        x, y, width, height = layout.field
        for column, line, cell in cells:
            if x <= column < x + width and y <= line < y + height and canvas.is_blank(column, line):
                self._drawn[line, column] = canvas.on_ground(column, line, cell)

    def _write(
        self, canvas: Canvas, layout: Layout, x: float, y: float, text: str, colour: Colour
    ) -> None:
        """Decoration goes only on empty field, so that it never hides the game."""
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            return
        middle, line = layout.cell(x, y)
        field = layout.field
        left = max(min(middle - len(text) // 2, field.x + field.width - len(text)), field.x)
        columns = range(left, left + len(text))
        if all(canvas.is_blank(column, line) for column in columns):
            style = Style(colour, canvas.theme.background)
            shown = text if canvas.look.unicode else to_ascii(text.replace("·", "."))
            for column, glyph in zip(columns, shown, strict=False):
                self._drawn[line, column] = canvas.on_ground(column, line, (glyph, style))

    def _tell(self, what: BossEventKind, frame: Frame) -> None:
        if not (boss := frame.scene.boss):
            return
        name = MONSTERS[boss.monster].name
        x, y = frame.wall.centre(boss.weak_spot)
        if what == "felled":
            for across, down in ((0, 0), (-12, -3), (12, -3), (-8, 5), (8, 5)):
                self._blasts.append(blast.Blast(x + across, y + down, self._tick))
        elif what in ("struck", "parried"):
            self.say(frame.paddle_x, PADDLE_TOP - 5, f"{what.capitalize()}!")
        elif what != "warned":
            news = "is enraged" if what == "enraged" else "heals"
            self.say(WIDTH / 2, WALL_DEPTH + 2, f"The {name} {news}!")

    def _mark_hit(self, hit: BrickHit, frame: Frame) -> None:
        wall = frame.wall
        x, y = wall.centre(hit.cell)
        if not hit.broken:
            self.flashes[hit.cell] = self._tick + FLASH
            self.say(x, y + 2, f"{hit.points:+}", loud=False)
            return
        in_blast = bool(self._blasts) and self._tick - self._blasts[-1].born <= BLAST_TALLY
        explodes = hit.brick == EXPLOSIVE
        if explodes:
            self._blasts.append(blast.Blast(x, y, self._tick, frame.scene.blast))
        if in_blast or explodes:
            self._add_to_blast(hit.points, goes_on=in_blast)
        else:
            self.say(x, y, f"{hit.points:+}")
        self._burst(x, y, brick_at(wall, hit.cell)._replace(kind=hit.brick), 3 if in_blast else 5)

    def _add_to_blast(self, points: int, goes_on: bool) -> None:
        """A chain of blasts has one pop-up, which counts up in the first one's crater."""
        last = self._blast_popup if goes_on else None
        self._blast_points = points + (self._blast_points if last else 0)
        if last and last in self._popups:
            self._popups.remove(last)
        crater = last or self._blasts[-1]
        self.say(crater.x, crater.y, f" {self._blast_points:+} ")
        self._blast_popup = self._popups[-1]

    def _burst(self, x: float, y: float, source: Brick | None, count: int, lift: float = 0) -> None:
        for _ in range(count):
            dx, dy = self._rng.uniform(-0.28, 0.28), self._rng.uniform(-0.16, 0.14) - lift
            self._sparks.append(Spark(x + dx * 7, y, dx, dy, source, self._tick))
        self._showing = True
