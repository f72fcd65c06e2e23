"""The moving things, drawn to a part of a cell."""

from functools import lru_cache
from itertools import count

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
_NOTHING: Sprites = {}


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
        self._ball_shapes = _ball_shapes(layout)
        self._quadrants_across, self._quadrants_down = 2 * layout.across, 2 * layout.down
        x, y, width, height = layout.field
        self._columns, self._lines = range(x, x + width), range(y, y + height)
        # Where the x of each thing is in a frame's motion.
        places = count(1, 2)
        self._balls = [next(places) for _ in range(scene.balls)]
        self._pellets = [(mark, next(places)) for mark in scene.pellets]
        self._shots = [next(places) for _ in range(scene.shots)]
        self._has_others = bool(scene.pellets or scene.shots)
        self._others = _NOTHING

    def draw(self, canvas: Canvas, motion: list[int]) -> None:
        """Adds three layers: the paddle, what falls and flies, and the balls."""
        if motion[0] != self._paddle_x:
            self._paddle_x = motion[0]
            self._paddle = self._paddle_at(motion[0] / GRAIN)
        others = self._pellets_and_shots(canvas, motion) if self._has_others else _NOTHING
        balls: Sprites = {}
        canvas.layers += (self._paddle, others, balls)
        for index in self._balls:
            self._add_ball(canvas, balls, motion[index] / GRAIN, motion[index + 1] / GRAIN)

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

    def _pellets_and_shots(self, canvas: Canvas, motion: list[int]) -> Sprites:
        layout, look = self._layout, self._look
        sprites: Sprites = {}
        for index in self._shots:
            column, line = layout.cell(motion[index] / GRAIN, motion[index + 1] / GRAIN)
            if layout.holds(column, line):
                _, under = canvas.cell(column, line)
                bar = "│" if look.unicode else "|"
                sprites[line, column] = bar, Style(look.theme.bad, under.bg, bold=True)
        for mark, index in self._pellets:
            column, line = layout.cell(motion[index] / GRAIN, motion[index + 1] / GRAIN)
            sprites |= _pellet(mark, column, line, layout, look)
        if sprites != self._others:
            self._others = sprites
        return self._others

    def _add_ball(self, canvas: Canvas, balls: Sprites, x: float, y: float) -> None:
        if not self._look.unicode:
            column, line = self._layout.cell(x, y)
            if self._layout.holds(column, line):
                balls[line, column] = self._ball_letter
            return
        # Its bottom left corner, in quadrants: a cell is two across and two down.
        left = int((x - RADIUS) * self._quadrants_across + 0.5)
        bottom = int((y + RADIUS) * self._quadrants_down + 0.5)
        first_column, last_line = self._columns.start + left // 2, self._lines.start + bottom // 2
        for across, down, quadrants in self._ball_shapes[left % 2][bottom % 2]:
            column, line = first_column + across, last_line + down
            if column in self._columns and line in self._lines:
                under = canvas.cell(column, line)
                ground = canvas.theme.background
                balls[line, column] = _ball_cell(quadrants, self._ball_colour, under, ground)


@lru_cache(maxsize=4)
def _ball_shapes(layout: Layout) -> list[list[list[tuple[int, int, int]]]]:
    """For a ball's corner on an even or odd quadrant, across and down: its cells' quadrants."""
    wide, tall = round(2 * layout.across), int(2 * layout.down + 0.5)

    def shape(left: int, bottom: int) -> list[tuple[int, int, int]]:
        cells: dict[tuple[int, int], int] = {}
        for y in range(bottom - tall, bottom):
            for x in range(left, left + wide):
                place = x // 2, y // 2
                cells[place] = cells.get(place, 0) | 1 << (x % 2 + 2 * (y % 2))
        return [(*place, quadrants) for place, quadrants in cells.items()]

    return [[shape(left, bottom) for bottom in (0, 1)] for left in (0, 1)]


@lru_cache(maxsize=64)
def _pellet(mark: str, middle: int, line: int, layout: Layout, look: Look) -> Sprites:
    columns = int(PELLET_WIDTH * layout.across)
    if columns % 2 == 0:  # the mark must have a middle cell
        columns -= 1
    cells = enumerate(pellet_cells(mark, look, columns), middle - columns // 2)
    return {(line, column): cell for column, cell in cells if layout.holds(column, line)}


@lru_cache(maxsize=256)
def _ball_cell(quadrants: int, colour: Colour, under: Cell, background: Colour) -> Cell:
    """The rest of the cell may hold part of a brick, or of another ball."""
    glyph, style = under
    if glyph in _QUADRANTS and style.fg == colour and not style.reverse:
        quadrants |= _QUADRANTS.index(glyph)
    part_brick = glyph in _PART_BRICKS and style.bg == background
    return _QUADRANTS[quadrants], Style(colour, style.fg if part_brick else style.bg)


@lru_cache(maxsize=64)
def _paddle_cells(start: int, length: int, style: Style) -> list[Cell]:
    """`start` and `length` are in eighths of a cell."""
    whole, end = divmod(start + length, 8)
    solid = style._replace(reverse=True)
    cells = [(_EIGHTHS[start], solid)] + [(" ", solid)] * (whole - 1)
    return [*cells, (_EIGHTHS[end], style)] if end else cells
