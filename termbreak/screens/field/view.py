"""Draws a whole frame of the brick game."""

from functools import lru_cache
from math import ceil

from termbreak.breakout.frame import GRAIN, Frame
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.offer import lane_at
from termbreak.display.canvas import Canvas
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.wall_art import draw_floor, draw_wall
from termbreak.screens.field.effects.particles import Particles
from termbreak.screens.field.hud.captions import (
    Caption,
    EffectTimer,
    draw_life_lost,
    draw_score_row,
    draw_serve,
    draw_status_row,
    draw_watchers,
)
from termbreak.screens.field.lands.scenery import scenery
from termbreak.screens.field.layout import Layout, layout_for
from termbreak.screens.field.pieces.aim import aim_dots
from termbreak.screens.field.pieces.piece_art import SpriteArt


class FieldView:
    """All that stands still is drawn once, as a backdrop that the following frames share.

    A wall that moves is part of it too, since it moves by whole columns. What only some games
    show is loaded late, for a quick start.
    """

    def __init__(self) -> None:
        self.particles = Particles()
        self.layout: Layout | None = None  # as last drawn
        self._facts: object = None  # that the backdrop shows
        self._backdrop: Canvas
        self._sprites: SpriteArt

    def draw(self, canvas: Canvas, frame: Frame, caption: Caption) -> Layout:
        scene, look = frame.scene, canvas.look
        lit = (scene.beacon, *self.particles.flashes) if look.effects else (scene.beacon,)
        seconds_left = _seconds_left(frame) if scene.effects else ()
        offsets = scene.shifting and self.layout and _offsets(frame, self.layout, look)
        lane = scene.offer and lane_at(frame.motion[0] / GRAIN)
        facts = scene, lit, seconds_left, offsets, lane, caption, look, canvas.width, canvas.height
        if facts != self._facts or not self.layout:
            self._facts = facts
            self.layout = layout_for(canvas.width, canvas.height, look, scene.wall.brick_height)
            self._backdrop = _backdrop(canvas, self.layout, frame, lit, caption)
            self._sprites = SpriteArt(scene, self.layout, look)
        canvas.paste(self._backdrop)
        if look.effects:
            self.particles.draw(canvas, self.layout)
        if scene.boss and scene.boss.threats:
            from termbreak.screens.field.bosses.threat_art import threat_sprites

            canvas.layers += (threat_sprites(scene.boss, frame.tick, self.layout, look),)
        if scene.aims:
            canvas.layers += (aim_dots(canvas, self.layout, frame),)
        if not scene.tally:  # what still flew would lie across it
            self._sprites.draw(canvas, frame.motion)
        return self.layout


def _seconds_left(frame: Frame) -> list[int]:
    return [ceil((effect.ends - frame.tick) / TICKS_PER_SECOND) for effect in frame.scene.effects]


def _offsets(frame: Frame, layout: Layout, look: Look) -> list[int]:
    """The columns by which each row has moved. On a slow link it takes half as many steps."""
    stride = 2 if look.lean else 1
    shifts = frame.motion[-frame.scene.wall.rows :] if frame.scene.shifting else []
    return [stride * ceil(shift / GRAIN * layout.across / stride - 0.5) for shift in shifts]


@lru_cache(maxsize=1)
def _surround(
    size: tuple[int, int],
    look: Look,
    layout: Layout,
    land: str,
    gauges: tuple[EffectTimer, ...],
    caption: Caption,
) -> Canvas:
    """The scenery and the status row, which change less often than the wall."""
    canvas = Canvas(*size, look)
    canvas.paste(scenery(*size, look, layout, land))
    draw_status_row(canvas, layout, gauges, caption)
    return canvas


def _backdrop(
    like: Canvas, layout: Layout, frame: Frame, lit: tuple[int | None, ...], caption: Caption
) -> Canvas:
    scene, size = frame.scene, (like.width, like.height)
    gauges = tuple(
        EffectTimer(effect.mark, left, effect.length / TICKS_PER_SECOND)
        for effect, left in zip(scene.effects, _seconds_left(frame), strict=True)
        if not scene.tally
    )
    canvas = Canvas(*size, like.look)
    canvas.paste(_surround(size, like.look, layout, scene.land, gauges, caption))
    offsets = _offsets(frame, layout, like.look)
    if offsets:
        lines = range(ceil(len(offsets) * layout.quarters / 4))
        canvas.offsets = {layout.field.y + y: offsets[4 * y // layout.quarters] for y in lines}
    if scene.boss:
        from termbreak.screens.field.bosses.boss_art import draw_boss

        draw_boss(canvas, layout, scene, scene.boss, lit, layout.field.x + offsets[0])
    else:
        draw_wall(canvas, layout, scene, lit, offsets)
    if scene.floor:
        draw_floor(canvas, layout.field)
    draw_score_row(canvas, layout.field, scene, caption)
    if caption.watchers:
        draw_watchers(canvas, layout.field, caption.watchers)
    _draw_notices(canvas, layout, frame, caption)
    return canvas


def _draw_notices(canvas: Canvas, layout: Layout, frame: Frame, caption: Caption) -> None:
    scene = frame.scene
    if scene.tally and caption.tallied:
        from termbreak.screens.field.hud.tally import draw_tally

        draw_tally(canvas, layout.field, scene, scene.tally)
    if scene.standing:
        from termbreak.screens.field.hud.match_art import draw_match

        draw_match(canvas, layout, scene, scene.standing)
        if scene.standing.outcome:
            return
    if scene.life_lost:
        draw_life_lost(canvas, layout, scene)
    if scene.offer:
        from termbreak.screens.field.hud.offer_art import draw_offer

        draw_offer(canvas, layout, scene, lane_at(frame.motion[0] / GRAIN), caption.prompt)
    elif scene.countdown:
        draw_serve(canvas, layout, scene, caption.prompt)
