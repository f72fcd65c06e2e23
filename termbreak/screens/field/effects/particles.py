"""Sparks, blasts, trails and pop-ups. They follow from the frames, so replays have them too."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import product
from math import ceil

from termbreak.breakout.content.bricks import EXPLOSIVE
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import (
    BonusTaken,
    BossEvent,
    BossEventKind,
    BrickHit,
    Fused,
    GameEvent,
    LifeLost,
    LightningStruck,
    MatchMessage,
    PerkTaken,
    RowsBlocked,
)
from termbreak.breakout.frame import Frame, Point
from termbreak.breakout.measures import HEIGHT, PADDLE_TOP, WALL_DEPTH, WIDTH, ticks
from termbreak.breakout.scoring import CHAIN_STEPS, multiplier
from termbreak.breakout.versus.messages import Attack
from termbreak.display.canvas import Canvas, Layer
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.rng import Rng
from termbreak.screens.field.bosses.boss_moves import BossMoves
from termbreak.screens.field.bricks.brick_art import Brick, brick_at
from termbreak.screens.field.effects import blast, lightning
from termbreak.screens.field.effects.blast import Spot
from termbreak.screens.field.effects.popups import Popups
from termbreak.screens.field.effects.sparks import (
    RUBBLE_LIFE,
    SPARK_LIFE,
    Rubble,
    Spark,
    rubble_spots,
    spark_spot,
)
from termbreak.screens.field.layout import Layout

FLASH = ticks(0.09)
BEAT = 3  # ticks between redrawings; nothing here moves a whole cell in less
FIREWORK_EVERY, FIREWORKS_FOR = ticks(0.15), ticks(2.4)
LONG_CHAINS = CHAIN_STEPS[-2:]  # the lengths that are called out
_GOLDEN = Brick("5")  # for its colour


class Particles:
    """All the short-lived decoration of one field."""

    def __init__(self) -> None:
        self.flashes: dict[int, int] = {}  # the tick until which each cell is lit
        self.boss = BossMoves()
        self._rng = Rng(0)
        self._tick = 0
        self._last: Frame | None = None
        self._showing = False  # whether there is anything to age or to draw
        self._popups = Popups()
        self._sparks: deque[Spark] = deque(maxlen=64)
        self._rubble: deque[Rubble] = deque(maxlen=4)
        self._trail: deque[list[Point]] = deque(maxlen=4)
        self._trail_burns = False
        self._blasts: deque[blast.Blast] = deque(maxlen=8)
        self._bolts: deque[lightning.Flash] = deque(maxlen=6)
        self._fireworks_left = 0  # ticks
        self._drawn: Layer = {}
        self._glaring: Layer = {}  # that part of it which could hide a ball or a pellet
        self._drawn_on: object = None
        self._ground: object = None
        self._drawn_until = 0

    def watch(self, frame: Frame) -> None:
        """Call with each new frame."""
        last, scene = self._last, frame.scene
        if scene.balls:  # a forecast has none for a while, before the life is lost
            self._last = frame
        if not (self._showing or frame.events or scene.effects or scene.tally or scene.fast):
            return
        if scene.tally and last and not last.scene.tally:
            self._fireworks_left = FIREWORKS_FOR
        elif not scene.tally:
            self._fireworks_left = 0
        if last and last.scene.stage != scene.stage:
            self.boss.stop()
        self._follow_balls(frame)
        self.age()
        for event in frame.events:
            self._show(event, frame, last or frame)

    def age(self) -> None:
        """Call for a tick that brings no frame."""
        tick = self._tick = self._tick + 1
        self._popups.age()
        for things, life in (
            (self._sparks, SPARK_LIFE),
            (self._rubble, RUBBLE_LIFE),
            (self._blasts, blast.LIFE),
            (self._bolts, lightning.LIFE),
        ):
            while things and tick - things[0].born > life:
                things.popleft()
        if self.flashes:
            self.flashes = {cell: end for cell, end in self.flashes.items() if end > tick}
        for x, y in self.boss.age():
            self._blasts.append(blast.Blast(x, y, tick))
            self._burst(x, y, _GOLDEN, 10)
        if self._fireworks_left and not self.boss.dying:
            self._fireworks_left -= 1
            if tick % FIREWORK_EVERY == 0:
                x, y = self._rng.uniform(3, WIDTH - 3), self._rng.uniform(3, WALL_DEPTH)
                self._burst(x, y, Brick(self._rng.choice("1234567")), 14)
        lasting = self._sparks or self._popups or self._blasts or self._bolts or self.flashes
        self._showing = bool(
            lasting or self._fireworks_left or self.boss.moving or any(self._trail)
        )
        if not self._showing:
            self._drawn_until = 0

    def stand_still(self) -> None:
        """As `age`, for a game that has stopped: its balls leave no more trail."""
        self._trail.clear()
        self.age()

    def say(self, x: float, y: float, text: str, weight: int = 1) -> None:
        self._popups.say(x, y, text, weight)
        self._wake()

    def draw(self, canvas: Canvas, layout: Layout, frame: Frame) -> None:
        """Adds one layer, to a canvas that has none."""
        if self._tick >= self._drawn_until or canvas.ground is not self._ground:
            self._drawn_until = self._tick + BEAT
            self._draw_afresh(canvas, layout)
        elif canvas.still is not self._drawn_on:
            cells = self._drawn.items()
            self._drawn = {(y, x): cell for (y, x), cell in cells if canvas.is_blank(x, y)}
        self._drawn_on, self._ground = canvas.still, canvas.ground
        canvas.layers = (self._clear_of(frame, layout) if self._glaring else self._drawn,)

    # Following the game.

    def _wake(self) -> None:
        if not self._showing:  # else it waits for the beat, or a storm of hits would cost dear
            self._showing, self._drawn_until = True, 0

    def _follow_balls(self, frame: Frame) -> None:
        if self._tick % BEAT == 0:
            scene = frame.scene
            self._trail_burns = any(BONUSES[effect.mark].flames for effect in scene.effects)
            trails = (self._trail_burns or scene.fast) and not scene.tally
            self._trail.appendleft(frame.balls if trails else [])

    def _show(self, event: GameEvent, frame: Frame, last: Frame) -> None:
        match event:
            case BrickHit():
                self._mark_hit(event, frame)
            case LightningStruck(x, y, cell):
                self._bolts.append(lightning.Flash((x, y), frame.wall.centre(cell), self._tick))
                self._showing = True
            case PerkTaken(name):
                self.say(frame.paddle_x, PADDLE_TOP - 5, name)
            case Fused(name):
                self.say(WIDTH / 2, WALL_DEPTH + 3, f"FUSION: {name}", weight=5)
                for aside in (-14, 14):
                    self._burst(WIDTH / 2 + aside, WALL_DEPTH + 3, _GOLDEN, 20, force=1.6)
            case MatchMessage(Attack(rows=rows), sent=True):
                self.say(WIDTH / 2, WALL_DEPTH + 3, f"Sent {rows} row{'s' * (rows > 1)}!")
            case RowsBlocked():
                self.say(WIDTH / 2, WALL_DEPTH + 5, "Blocked!")
            case BossEvent(what):
                self._tell(what, frame, last)
            case BonusTaken(mark):
                self.say(frame.paddle_x, PADDLE_TOP - 3, BONUSES[mark].name)
            case LifeLost(points) if last.scene.balls:
                where = last.balls[0][0]
                self._burst(where, HEIGHT - 2, None, 16, lift=0.35)
                if not frame.scene.match_status:  # in a match it costs a row, not points
                    self._popups.score(where, HEIGHT - 6, points, weight=1)

    def _tell(self, what: BossEventKind, frame: Frame, last: Frame) -> None:
        if not (boss := frame.scene.boss):
            return
        if what == "felled":
            self.boss.fell(last.wall, boss.weak_spot)
        elif what in ("struck", "parried"):
            self.say(frame.paddle_x, PADDLE_TOP - 5, f"{what.capitalize()}!")
        elif what in ("enraged", "healed"):
            news = "is enraged" if what == "enraged" else "heals"
            self.say(WIDTH / 2, WALL_DEPTH + 2, f"The {MONSTERS[boss.monster].name} {news}!")

    def _mark_hit(self, hit: BrickHit, frame: Frame) -> None:
        scene, wall = frame.scene, frame.wall
        x, y = wall.centre(hit.cell)
        weight = multiplier(hit.chain) if scene.multiplier else 1
        self._wake()
        if scene.boss and hit.cell == scene.boss.weak_spot:
            self.boss.wound()
            self._burst(x, y + 3, _GOLDEN, 18, force=1.8)
            self._popups.score(x, WALL_DEPTH, hit.points, max(weight, 4))
        elif not hit.broken:
            self.flashes[hit.cell] = self._tick + FLASH
            self._popups.score(x, y + 2, hit.points, weight=0)
        else:
            brick = brick_at(wall, hit.cell)._replace(kind=hit.brick)
            if hit.brick == EXPLOSIVE:
                self._blasts.append(blast.Blast(x, y, self._tick, scene.blast))
            self._rubble.append(Rubble(x, y, brick, self._tick))
            self._burst(x, y, brick, 3 if self._blasts else 3 + 2 * weight, 0.85 + 0.15 * weight)
            self._popups.score(x, y, hit.points, weight)
        if scene.multiplier and hit.chain + 1 in LONG_CHAINS:
            reached = multiplier(hit.chain + 1)
            self.say(x, WALL_DEPTH + 1, f"×{reached} CHAIN", reached)

    def _burst(
        self,
        x: float,
        y: float,
        source: Brick | None,
        count: int,
        force: float = 1,
        lift: float = 0,
    ) -> None:
        for _ in range(count):
            dx = force * self._rng.uniform(-0.28, 0.28)
            dy = force * self._rng.uniform(-0.16, 0.14) - lift
            self._sparks.append(Spark(x + dx * 7, y, dx, dy, source, self._tick))
        self._showing = True

    # Drawing.

    def _draw_afresh(self, canvas: Canvas, layout: Layout) -> None:
        self._drawn, self._glaring = {}, {}
        if not self._showing:
            return
        look, tick = canvas.look, self._tick
        if look.effects:
            glare = blast.flames(self._blasts, tick, layout, look)
            for bolt in self._bolts:
                glare += lightning.sparks(bolt, tick, layout, look)
            self._glaring = _on_empty_field(glare, canvas, layout)
            self._drawn = _on_empty_field(self._dots(layout, look), canvas, layout) | self._glaring
        words = self._popups.cells(canvas, layout)
        self._drawn |= words
        for place in words:
            self._glaring.pop(place, None)

    def _dots(self, layout: Layout, look: Look) -> Iterator[Spot]:
        theme, (large, small) = look.theme, "•·" if look.unicode else "*."
        trail = [(large, theme.muted), (small, theme.muted)]
        if self._trail_burns:
            trail = [(large, it) for it in (theme.gold, theme.warn, theme.bad)]
            trail.append((small, theme.faint))
        for places, (glyph, colour) in zip(self._trail, trail, strict=False):
            for x, y in places:
                yield *layout.cell(x, y), (glyph, Style(colour, theme.background))
        for spark in self._sparks:
            yield spark_spot(spark, self._tick, layout, look)
        for rubble in self._rubble:
            yield from rubble_spots(rubble, self._tick, layout, look)

    def _clear_of(self, frame: Frame, layout: Layout) -> Layer:
        """What is drawn, with a dark rim cut around each ball and pellet."""
        cells, glaring = self._drawn.copy(), self._glaring
        for places, units in ((frame.balls, 1.5), (frame.pellets, 3)):
            reach = ceil(units * layout.across)
            for x, y in places:
                column, _ = layout.cell(x, y)
                lines = range(layout.cell(x, y - 1)[1], layout.cell(x, y + 1)[1] + 1)
                for place in product(lines, range(column - reach, column + reach + 1)):
                    if place in glaring:
                        cells.pop(place, None)
        return cells


def _on_empty_field(spots: Iterable[Spot], canvas: Canvas, layout: Layout) -> Layer:
    """Decoration never hides a brick."""
    x, y, width, height = layout.field
    return {
        (line, column): canvas.on_ground(column, line, cell)
        for column, line, cell in spots
        if x <= column < x + width and y <= line < y + height and canvas.is_blank(column, line)
    }
