"""The balls and paddles as images, for a terminal that places them to the pixel."""

from termbreak.breakout.frame import Frame, Scene
from termbreak.breakout.measures import BALL_ON_FLOOR, PADDLE_TOP, WIDTH
from termbreak.display.canvas import Canvas
from termbreak.display.images import ImageShape
from termbreak.display.style import Colour
from termbreak.display.theme import Look
from termbreak.screens.field.layout import Layout

# In units. A circle looks smaller than the square that the rules use, so it is drawn larger.
_BALL_SIZE = 1.25
_PADDLE_DEPTH, _SECOND_PADDLE_DEPTH = 1.4, 0.7


class RoundArt:
    """Adds the balls and paddles of one scene to a canvas, as images at their true places."""

    def __init__(
        self, scene: Scene, layout: Layout, look: Look, paddle: Colour, flames: bool
    ) -> None:
        self._layout = layout
        theme, across, down = look.theme, layout.across, layout.down
        self._paddle = ImageShape("bar", paddle, scene.paddle_width * across, _PADDLE_DEPTH * down)
        thinner = self._paddle._replace(height=_SECOND_PADDLE_DEPTH * down)
        self._second_paddle = thinner if scene.mirrored else None
        self._paddle_top = layout.field.y + PADDLE_TOP * down
        plain = ImageShape("ball", theme.bright, _BALL_SIZE * across, _BALL_SIZE * down)
        burning = plain._replace(colour=theme.warn)
        self._balls = [
            burning if flames or ball in scene.charged else plain for ball in range(scene.balls)
        ]
        if scene.match_status and scene.match_status.outcome:  # they would float over its box
            self._balls = []

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        (left, top, _, _), across, down = self._layout.field, self._layout.across, self._layout.down
        paddle, paddle_x = self._paddle, frame.paddle_x
        images = [(paddle, left + paddle_x * across, self._paddle_top + paddle.height / 2)]
        if second := self._second_paddle:
            mirrored_x = left + (WIDTH - paddle_x) * across
            images.append((second, mirrored_x, self._paddle_top + second.height / 2))
        for ball, (x, y) in zip(self._balls, frame.balls, strict=False):
            images.append((ball, left + x * across, top + min(y, BALL_ON_FLOOR) * down))
        canvas.images += tuple(images)
