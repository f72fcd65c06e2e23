"""Draws a whole frame of the brick game."""

from math import ceil

from termbreak.breakout.field import TICKS_PER_SECOND
from termbreak.breakout.frame import Frame
from termbreak.display.canvas import Canvas
from termbreak.screens.field.captions import Caption, draw_score_row, draw_serve, draw_status_row
from termbreak.screens.field.decor import Decor
from termbreak.screens.field.layout import Layout, layout_for
from termbreak.screens.field.sprites import draw_sprites
from termbreak.screens.field.wall_art import draw_wall, enclosure


class FieldView:
    def __init__(self) -> None:
        self.decor = Decor()
        self.layout: Layout | None = None  # as last drawn
        self._backdrop: tuple[object, Canvas] | None = None

    def draw(self, canvas: Canvas, frame: Frame, caption: Caption) -> Layout:
        scene, look = frame.scene, canvas.look
        layout = self.layout = layout_for(
            canvas.width, canvas.height, look, scene.wall.brick_height
        )
        lit = (scene.beacon, *self.decor.flashes) if look.effects else (scene.beacon,)
        gauges = [
            (mark, ceil((end - frame.tick) / TICKS_PER_SECOND), length / TICKS_PER_SECOND)
            for mark, end, length in scene.effects
        ]
        # All that stands still is drawn once and shared by the frames that follow.
        key = (scene, lit, gauges, caption, layout, look, canvas.width, canvas.height)
        if self._backdrop is None or self._backdrop[0] != key:
            backdrop = Canvas(canvas.width, canvas.height, look)
            backdrop.paste(enclosure(canvas.width, canvas.height, look, layout))
            draw_wall(backdrop, layout, scene, lit)
            draw_score_row(backdrop, layout.field, scene, caption)
            draw_status_row(backdrop, layout, gauges, caption)
            if scene.countdown:
                draw_serve(backdrop, layout, scene, caption.prompt)
            self._backdrop = key, backdrop
        canvas.paste(self._backdrop[1])
        if look.effects:
            self.decor.draw(canvas, layout)
        draw_sprites(canvas, layout, frame)
        return layout
