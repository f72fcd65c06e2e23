"""The moving things, drawn to a part of a cell."""

from functools import lru_cache

from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.frame import Frame, Scene
from termbreak.breakout.measures import PELLET_WIDTH, WIDTH
from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.style import Style, blend
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import pellet_cells
from termbreak.screens.field.layout import Layout
from termbreak.screens.field.pieces.ball_art import BallArt

_EIGHTHS = " ▏▎▍▌▋▊▉"
_NOTHING: Layer = {}


class PieceArt:
    """Draws the moving things of one scene. What they look like is worked out once."""

    def __init__(self, scene: Scene, layout: Layout, look: Look) -> None:
        self._scene, self._layout, self._look = scene, layout, look
        theme = look.theme
        bonuses = [BONUSES[effect.mark] for effect in scene.effects]
        tints = [bonus.paddle_tint for bonus in bonuses]
        colour = theme.good if "green" in tints else theme.bad if "red" in tints else theme.paddle
        self._paddle_style = Style(colour, theme.background)
        self._second_style = Style(blend(colour, theme.background, 0.45), theme.background)
        self._paddle_x: float | None = None
        self._paddle: Layer = {}
        self._second_paddle = _NOTHING
        self._paddle_y = layout.paddle_y
        flames = any(bonus.flames for bonus in bonuses)
        plain = BallArt(layout, look, flames)
        charged = BallArt(layout, look, flames=True) if scene.charged else plain
        self._balls = [charged if ball in scene.charged else plain for ball in range(scene.balls)]
        self._has_others = bool(scene.pellets or scene.shots)
        self._others = _NOTHING

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """Adds layers for the paddles, for what falls and flies, and for the balls."""
        if (paddle_x := frame.paddle_x) != self._paddle_x:
            self._paddle_x = paddle_x
            self._paddle = self._paddle_at(paddle_x, self._paddle_style)
            if self._scene.mirrored:
                self._second_paddle = self._paddle_at(WIDTH - paddle_x, self._second_style)
        if self._second_paddle:
            canvas.layers += (self._second_paddle,)
        others = self._pellets_and_shots(canvas, frame) if self._has_others else _NOTHING
        balls: Layer = {}
        canvas.layers += (self._paddle, others, balls)
        for art, (x, y) in zip(self._balls, frame.balls, strict=True):
            art.add(canvas, balls, x, y, self._paddle)

    def _paddle_at(self, x: float, style: Style) -> Layer:
        layout, units = self._layout, self._scene.paddle_width
        parts = 8 if self._look.unicode else 1  # of a cell
        length = round(units * layout.across * parts)
        left = int((x - units / 2) * layout.across * parts + 0.5)  # `round` would go in twos
        left = max(min(left, layout.field.width * parts - length), 0)
        column, start = divmod(left, parts)
        if self._look.unicode:
            cells = _paddle_cells(start, length, style)
        else:
            cells = [("=" if style is self._paddle_style else "-", style)] * length
        line = self._paddle_y
        return {(line, x): cell for x, cell in enumerate(cells, layout.field.x + column)}

    def _pellets_and_shots(self, canvas: Canvas, frame: Frame) -> Layer:
        layout, look = self._layout, self._look
        sprites: Layer = {}
        for shot in frame.shots:
            column, line = layout.cell(*shot)
            if layout.holds(column, line):
                _, under = canvas.cell(column, line)
                bar = "│" if look.unicode else "|"
                sprites[line, column] = bar, Style(look.theme.bad, under.bg, bold=True)
        for mark, pellet in zip(self._scene.pellets, frame.pellets, strict=True):
            column, line = layout.cell(*pellet)
            sprites |= _pellet(mark, column, line, layout, look)
        if sprites != self._others:
            self._others = sprites
        return self._others


@lru_cache(maxsize=64)
def _pellet(mark: str, middle: int, line: int, layout: Layout, look: Look) -> Layer:
    columns = int(PELLET_WIDTH * layout.across)
    if columns % 2 == 0:  # the mark must have a middle cell
        columns -= 1
    cells = enumerate(pellet_cells(mark, look, columns), middle - columns // 2)
    return {(line, column): cell for column, cell in cells if layout.holds(column, line)}


@lru_cache(maxsize=64)
def _paddle_cells(start: int, length: int, style: Style) -> list[Cell]:
    """`start` and `length` are in eighths of a cell."""
    whole, end = divmod(start + length, 8)
    solid = style._replace(reverse=True)
    cells = [(_EIGHTHS[start], solid)] + [(" ", solid)] * (whole - 1)
    return [*cells, (_EIGHTHS[end], style)] if end else cells
