"""Draws a whole frame of the brick game."""

from functools import lru_cache
from math import ceil

from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Frame, Scene
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.offer import lane_at
from termbreak.display.canvas import Canvas
from termbreak.display.last_result import LastResult
from termbreak.display.theme import Look
from termbreak.screens.field.bosses.boss_art import draw_boss
from termbreak.screens.field.bosses.threat_art import threat_layer
from termbreak.screens.field.bricks.wall_art import draw_floor, draw_wall
from termbreak.screens.field.effects.particles import Particles
from termbreak.screens.field.hud.captions import (
    Caption,
    draw_life_lost,
    draw_serve,
    draw_tip,
    draw_watchers,
)
from termbreak.screens.field.hud.match_art import draw_match
from termbreak.screens.field.hud.offer_art import draw_offer
from termbreak.screens.field.hud.score_row import draw_score_row
from termbreak.screens.field.hud.status_row import EffectTimer, StatusFacts, draw_status_row
from termbreak.screens.field.hud.tally import draw_tally
from termbreak.screens.field.lands.scenery import scenery
from termbreak.screens.field.layout import Layout, layout_for
from termbreak.screens.field.pieces.aim import aim_dots
from termbreak.screens.field.pieces.piece_art import PieceArt

Size = tuple[int, int]  # columns and lines


class FieldView:
    """Draws one game's frames. What stands still is drawn once, as a backdrop that they share.

    A wall that moves is part of the backdrop too, since it moves by whole columns.
    """

    def __init__(self) -> None:
        self.particles = Particles()
        self.layout: Layout | None = None  # as last drawn
        self._backdrop = LastResult(_backdrop)

    def draw(self, canvas: Canvas, frame: Frame, caption: Caption) -> Layout:
        scene, look, size = frame.scene, canvas.look, (canvas.width, canvas.height)
        lit = (scene.lit_brick, *self.particles.flashes) if look.effects else (scene.lit_brick,)
        offsets = _offsets(frame, size, look) if scene.shifting else []
        if scene.boss and look.effects:
            scene, glowing, shake = self.particles.boss.look(frame, scene.boss)
            lit += glowing
            offsets = _shaken(offsets, shake, frame, size, look) if shake else offsets
        layout, backdrop, pieces = self._backdrop(
            size,
            look,
            scene,
            caption,
            lit,
            _seconds_left(frame) if scene.effects else [],
            offsets,
            lane_at(frame.paddle_x) if scene.offer else 0,
        )
        self.layout = layout
        canvas.paste(backdrop)
        self.particles.draw(canvas, layout, frame)
        if scene.boss and scene.boss.threats:
            canvas.layers += (threat_layer(canvas, scene.boss, frame.tick, layout),)
        if scene.aims:
            canvas.layers += (aim_dots(canvas, layout, frame),)
        if not scene.tally:  # what still flew would lie across it
            pieces.draw(canvas, frame)
        return layout


def _seconds_left(frame: Frame) -> list[int]:
    return [ceil((effect.ends - frame.tick) / TICKS_PER_SECOND) for effect in frame.scene.effects]


def _offsets(frame: Frame, size: Size, look: Look) -> list[int]:
    """The columns by which each row has moved. On a slow link it takes half as many steps."""
    stride = 2 if look.lean else 1
    layout = layout_for(*size, look, frame.scene.wall.brick_height)
    return [stride * ceil(shift * layout.across / stride - 0.5) for shift in frame.shifts]


def _shaken(offsets: list[int], columns: int, frame: Frame, size: Size, look: Look) -> list[int]:
    """A boss's offsets, moved as far as the sides allow."""
    assert frame.scene.boss
    layout = layout_for(*size, look, frame.scene.wall.brick_height)
    room = int(MONSTERS[frame.scene.boss.monster].room * layout.across)
    return [min(max(offset + columns, 0), room) for offset in offsets]


def _backdrop(
    size: Size,
    look: Look,
    scene: Scene,
    caption: Caption,
    lit: tuple[int | None, ...],
    seconds_left: list[int],
    offsets: list[int],
    lane: int,
) -> tuple[Layout, Canvas, PieceArt]:
    """All that stands still, and the looks of what moves over it."""
    layout = layout_for(*size, look, scene.wall.brick_height)
    timers = tuple(
        EffectTimer(effect.mark, left, effect.length / TICKS_PER_SECOND)
        for effect, left in zip(scene.effects, seconds_left, strict=True)
        if not scene.tally
    )
    status = StatusFacts(timers, scene.seconds, scene.par, scene.build)
    canvas = Canvas(*size, look)
    canvas.paste(_surround(size, look, layout, scene.land, status, caption))
    if offsets:
        lines = range(ceil(len(offsets) * layout.quarters / 4))
        canvas.offsets = {layout.field.y + y: offsets[4 * y // layout.quarters] for y in lines}
    if scene.boss:
        draw_boss(canvas, layout, scene, scene.boss, lit, layout.field.x + offsets[0])
    else:
        draw_wall(canvas, layout, scene, lit, offsets)
    if scene.floor:
        draw_floor(canvas, layout.field)
    draw_score_row(canvas, layout.field, scene, caption)
    if caption.watchers:
        draw_watchers(canvas, layout.field, caption.watchers)
    _draw_notices(canvas, layout, scene, caption, lane)
    return layout, canvas, PieceArt(scene, layout, look)


@lru_cache(maxsize=1)
def _surround(
    size: Size,
    look: Look,
    layout: Layout,
    land: str,
    status: StatusFacts,
    caption: Caption,
) -> Canvas:
    """The scenery and the status row, which change less often than the wall."""
    canvas = Canvas(*size, look)
    canvas.paste(scenery(*size, look, layout, land))
    draw_status_row(canvas, layout, status, caption)
    return canvas


def _draw_notices(
    canvas: Canvas, layout: Layout, scene: Scene, caption: Caption, lane: int
) -> None:
    if scene.tally and caption.tallied:
        draw_tally(canvas, layout.field, scene, scene.tally)
    if scene.match_status:
        draw_match(canvas, layout, scene, scene.match_status)
        if scene.match_status.outcome:
            return
    introducing = scene.countdown and not scene.stage and (scene.rule or scene.kit != STANDARD)
    if caption.tip and not (scene.tally or scene.offer or introducing):
        draw_tip(canvas, layout, caption.tip)
    if scene.life_lost:
        draw_life_lost(canvas, layout, scene)
    if scene.offer:
        draw_offer(canvas, layout, scene, lane, caption.prompt)
    elif scene.countdown:
        draw_serve(canvas, layout, scene, caption.prompt)
