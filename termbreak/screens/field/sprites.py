"""The moving things, drawn to a part of a cell."""

from functools import lru_cache

from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.field import PADDLE_TOP, PELLET_WIDTH, RADIUS
from termbreak.breakout.frame import GRAIN, Scene
from termbreak.display.canvas import Canvas, Cell, Sprites
from termbreak.display.style import Colour, Style
from termbreak.display.theme import Look
from termbreak.screens.field.brick_art import pellet_cells
from termbreak.screens.field.layout import Layout

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by a bit for each quarter: top left is 1, bottom right 8
_EIGHTHS = " ▏▎▍▌▋▊▉"
_PART_BRICKS = "▂▄▆"


class SpriteArt:
    """Draws the moving things of one scene. What they look like is worked out once."""

    def __init__(self, scene: Scene, layout: Layout, look: Look) -> None:
        self._scene, self._layout, self._look = scene, layout, look
        theme = look.theme
        bonuses = [BONUSES[effect.mark] for effect in scene.effects]
        tints = [bonus.paddle_tint for bonus in bonuses]
        colour = theme.good if "green" in tints else theme.bad if "red" in tints else theme.paddle
        self._paddle_style = Style(colour, theme.background)
        self._paddle_x: int | None = None
        self._paddle: Sprites = {}
        flames = any(bonus.flames for bonus in bonuses)
        self._ball_colour = theme.warn if flames else theme.bright
        letter_style = Style(self._ball_colour, theme.background, bold=True)
        self._ball_letter = "@" if flames else "O", letter_style

    def draw(self, canvas: Canvas, motion: list[int]) -> None:
        if motion[0] != self._paddle_x:
            self._paddle_x = motion[0]
            self._paddle = self._paddle_at(motion[0] / GRAIN)
        canvas.sprites.update(self._paddle)
        after_balls = 1 + 2 * self._scene.balls
        if len(motion) > after_balls:
            self._draw_pellets_and_shots(canvas, motion[after_balls:])
        for index in range(1, after_balls, 2):
            self._draw_ball(canvas, motion[index] / GRAIN, motion[index + 1] / GRAIN)

    def _paddle_at(self, x: float) -> Sprites:
        layout, units = self._layout, self._scene.paddle_width
        parts = 8 if self._look.unicode else 1  # of a cell
        length = round(units * layout.across * parts)
        left = round((x - units / 2) * layout.across * parts)
        left = max(min(left, layout.field.width * parts - length), 0)
        column, start = divmod(left, parts)
        if self._look.unicode:
            cells = _paddle_cells(start, length, self._paddle_style)
        else:
            cells = [("=", self._paddle_style)] * length
        line = layout.field.y + int(PADDLE_TOP * layout.down + 0.5)
        return {(line, x): cell for x, cell in enumerate(cells, layout.field.x + column)}

    def _draw_pellets_and_shots(self, canvas: Canvas, motion: list[int]) -> None:
        layout, marks = self._layout, self._scene.pellets
        places = [
            layout.cell(x / GRAIN, y / GRAIN) for x, y in zip(motion[::2], motion[1::2], strict=True)
        ]
        bar = "│" if self._look.unicode else "|"
        for column, line in places[len(marks) :]:
            if layout.holds(column, line):
                _, under = canvas.cell(column, line)
                canvas.sprites[line, column] = bar, Style(canvas.theme.bad, under.bg, bold=True)
        columns = int(PELLET_WIDTH * layout.across)
        if columns % 2 == 0:  # the mark must have a middle cell
            columns -= 1
        for mark, (middle, line) in zip(marks, places, strict=False):
            cells = pellet_cells(mark, self._look, columns)
            for column, cell in enumerate(cells, middle - columns // 2):
                if layout.holds(column, line):
                    canvas.sprites[line, column] = cell

    def _draw_ball(self, canvas: Canvas, x: float, y: float) -> None:
        layout = self._layout
        if not self._look.unicode:
            column, line = layout.cell(x, y)
            if layout.holds(column, line):
                canvas.sprites[line, column] = self._ball_letter
            return
        across, down = 2 * layout.across, 2 * layout.down  # quadrants a unit
        left, bottom = int((x - RADIUS) * across + 0.5), int((y + RADIUS) * down + 0.5)
        for column, line, quadrants in _ball_shape(left, bottom, layout):
            glyph, under = canvas.cell(column, line)
            if glyph != " " and (line, column) in canvas.sprites and under.fg == self._ball_colour:
                quadrants |= max(_QUADRANTS.find(glyph), 0)  # another ball
            # The rest of the cell may hold part of a brick.
            shares = glyph in _PART_BRICKS and under.bg == canvas.theme.background
            ground = under.fg if shares else under.bg
            canvas.sprites[line, column] = _ball_cell(quadrants, self._ball_colour, ground)


def _ball_shape(left: int, bottom: int, layout: Layout) -> list[tuple[int, int, int]]:
    """The column, line and quadrants of each cell of a ball, whose corner is given in quadrants."""
    wide, tall = round(2 * layout.across), int(2 * layout.down + 0.5)
    cells: dict[tuple[int, int], int] = {}
    for y in range(bottom - tall, bottom):
        for x in range(left, left + wide):
            place = layout.field.x + x // 2, layout.field.y + y // 2
            cells[place] = cells.get(place, 0) | 1 << (x % 2 + 2 * (y % 2))
    return [(*place, quadrants) for place, quadrants in cells.items() if layout.holds(*place)]


@lru_cache(maxsize=256)
def _ball_cell(quadrants: int, colour: Colour, ground: Colour) -> Cell:
    return _QUADRANTS[quadrants], Style(colour, ground)


@lru_cache(maxsize=64)
def _paddle_cells(start: int, length: int, style: Style) -> list[Cell]:
    """`start` and `length` are in eighths of a cell."""
    whole, end = divmod(start + length, 8)
    solid = style._replace(reverse=True)
    cells = [(_EIGHTHS[start], solid)] + [(" ", solid)] * (whole - 1)
    return [*cells, (_EIGHTHS[end], style)] if end else cells
