"""The moving things, drawn to a part of a cell."""

from functools import lru_cache

from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.frame import Frame, Scene
from termbreak.breakout.measures import PELLET_HEIGHT, PELLET_WIDTH, WIDTH
from termbreak.display.canvas import Canvas, Cell, Layer
from termbreak.display.pixels import pixel_cell, pixels_of
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.bosses.threat_art import warning_cells
from termbreak.screens.field.bricks.brick_art import pellet_cells
from termbreak.screens.field.layout import Layout
from termbreak.screens.field.pieces.ball_art import BallArt
from termbreak.screens.field.pieces.hazard_art import skull_cells
from termbreak.screens.field.pieces.round_art import RoundArt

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
        self._round = RoundArt(scene, layout, look, colour, flames) if look.pixels else None

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """Adds layers for the paddles, for what falls and flies, and for the balls."""
        if self._round:
            if self._has_others:
                canvas.layers += (self._pellets_and_shots(canvas, frame),)
            self._round.draw(canvas, frame)
            return
        if (paddle_x := frame.paddle_x) != self._paddle_x:
            self._paddle_x = paddle_x
            self._paddle = self._paddle_at(paddle_x, second=False)
            if self._scene.mirrored:
                self._second_paddle = self._paddle_at(WIDTH - paddle_x, second=True)
        if self._second_paddle:
            canvas.layers += (self._second_paddle,)
        others = self._pellets_and_shots(canvas, frame) if self._has_others else _NOTHING
        balls: Layer = {}
        canvas.layers += (self._paddle, others, balls)
        for art, (x, y) in zip(self._balls, frame.balls, strict=True):
            art.add(canvas, balls, x, y, self._paddle)

    def _paddle_at(self, x: float, second: bool) -> Layer:
        """The second paddle has the colour of the first, and half its thickness."""
        layout, units, style = self._layout, self._scene.paddle_width, self._paddle_style
        parts = 1 if not self._look.unicode else 2 if second else 8  # of a cell
        length = round(units * layout.across * parts)
        left = int((x - units / 2) * layout.across * parts + 0.5)  # `round` would go in twos
        left = max(min(left, layout.field.width * parts - length), 0)
        column, start = divmod(left, parts)
        if self._look.unicode:
            cells = (_thin_cells if second else _paddle_cells)(start, length, style)
        else:
            cells = [("-" if second else "=", style)] * length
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
        skulls: Layer = {}
        for mark, (x, y) in zip(self._scene.pellets, frame.pellets, strict=True):
            if BONUSES[mark].nature == "deadly":
                sprites |= _landing_marks(x, layout, look)
                skulls |= skull_cells(canvas, layout, x, y + PELLET_HEIGHT / 2)
            else:
                sprites |= _pellet(canvas, mark, x, y, layout)
        sprites |= skulls
        if sprites != self._others:
            self._others = sprites
        return self._others


def _pellet_columns(x: float, layout: Layout) -> range:
    """An odd number, since the mark must have a middle cell."""
    middle, reach = layout.cell(x, 0)[0], int(PELLET_WIDTH * layout.across / 2)
    return range(middle - reach, middle + reach + 1)


def _pellet(canvas: Canvas, mark: str, x: float, y: float, layout: Layout) -> Layer:
    """In a tall field it takes a part of the lines above and below its mark's."""
    columns, (_, line) = _pellet_columns(x, layout), layout.cell(x, y)
    row = pellet_cells(mark, canvas.look, len(columns))
    cells = {(line, column): cell for column, cell in zip(columns, row, strict=True)}
    quarters = min(round(2 * (PELLET_HEIGHT * layout.down - 1)), 3)
    if quarters and canvas.look.painted and line > layout.field.y:
        colour = row[0][1].bg
        for column in columns[1:-1] if quarters > 1 else columns:
            if layout.holds(column, line):
                above, _ = pixels_of(canvas.still[line - 1][column])
                _, below = pixels_of(canvas.still[line + 1][column])
                cells[line - 1, column] = pixel_cell(above, colour, split=4 - quarters)
                cells[line + 1, column] = pixel_cell(colour, below, split=quarters)
    return {(y, x): cell for (y, x), cell in cells.items() if layout.holds(x, y)}


def _landing_marks(x: float, layout: Layout, look: Look) -> Layer:
    """As for a boss's attack, on the line above the paddle."""
    (mark,), line = warning_cells(look, 1, above_paddle=True), layout.paddle_y - 1
    return {(line, it): mark for it in _pellet_columns(x, layout) if layout.holds(it, line)}


def _thin_cells(start: int, length: int, style: Style) -> list[Cell]:
    """`start` and `length` are in halves of a cell."""
    whole, end = divmod(start + length, 2)
    return [(glyph, style) for glyph in "▀▝"[start] + "▀" * (whole - 1) + "▘" * end]


@lru_cache(maxsize=64)
def _paddle_cells(start: int, length: int, style: Style) -> list[Cell]:
    """`start` and `length` are in eighths of a cell."""
    whole, end = divmod(start + length, 8)
    solid = style._replace(reverse=True)
    cells = [(_EIGHTHS[start], solid)] + [(" ", solid)] * (whole - 1)
    return [*cells, (_EIGHTHS[end], style)] if end else cells
