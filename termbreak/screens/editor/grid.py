"""The level on the real field, with the cursor; and which cell lies under the mouse."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from termbreak.breakout.content.bricks import BRICKS, EMPTY
from termbreak.breakout.frame import Camera, Scene
from termbreak.breakout.game import new_game
from termbreak.breakout.levels.document import EditedLevel, Tile
from termbreak.breakout.levels.drawing import Place, tile_at
from termbreak.breakout.measures import COLUMNS, WALL_DEPTH
from termbreak.breakout.wall import LEFT, MAX_FULL_ROWS, MAX_ROWS, Wall
from termbreak.display.canvas import Canvas
from termbreak.display.style import Colour, Style
from termbreak.screens.editor.palette import brick_style
from termbreak.screens.field.bosses.boss_art import draw_portrait
from termbreak.screens.field.bricks.wall_art import draw_wall
from termbreak.screens.field.lands.scenery import scenery
from termbreak.screens.field.layout import layout_for


class EditorGrid:
    """Draws the level and the cursor, and finds the cell under the mouse.

    A cursor below the twelfth row shows the level as it would be with a brick there.
    """

    def __init__(self, canvas: Canvas, level: EditedLevel, cursor: Place) -> None:
        self.tall = not level.boss and max(len(level.rows), cursor.row + 1) > MAX_FULL_ROWS
        self.layout = layout_for(canvas.width, canvas.height, canvas.look, 1 if self.tall else 2)
        self.foot = self.layout.field.y + ceil(WALL_DEPTH * self.layout.down)  # the line below it
        self.crowded = self.layout.quarters < 4  # some rows share a line
        self._rows = MAX_ROWS if self.tall else MAX_FULL_ROWS
        self._canvas = canvas
        self._level = level

    def place_at(self, x: int, y: int, cursor: Place) -> Place:
        """The cell under the mouse, as if the grid went on past its edges.

        Where two rows share a line, the mouse keeps to the half that the cursor is on.
        """
        field = self.layout.field
        row = (4 * (y - field.y) + 2) // self.layout.quarters
        if y >= self.foot:
            row = max(row, self._rows)
        elif y >= field.y:
            rows = self._rows_on(y) or [min(row, self._rows - 1)]
            row = next((it for it in rows if it % 2 == cursor.row % 2), rows[0])
        return Place(row, (x - field.x) // self.layout.brick_columns)

    def holds(self, place: Place) -> bool:
        """Whether a brick can be drawn there."""
        inside = 0 <= place.row < self._rows and 0 <= place.column < COLUMNS
        return inside and not self._level.boss

    def draw(self, wall: Wall | None = None) -> None:
        """With the level's own bricks, unless it is given others."""
        canvas, layout, level = self._canvas, self.layout, self._level
        canvas.paste(
            scenery(canvas.width, canvas.height, canvas.look, layout, level.as_level().land)
        )
        if level.boss:
            draw_portrait(
                canvas, layout.field.x, layout.field.y + 1, layout.field.width, level.boss
            )
            return
        self._draw_grid()
        wall = wall or level.wall()
        hidden = [at for at, it in enumerate(wall.bricks) if it != EMPTY and BRICKS[it].unseen]
        draw_wall(canvas, layout, _any_scene()._replace(wall=wall), lit=tuple(hidden))
        self._draw_slides()

    def draw_cursor(self, place: Place, mirrored: bool) -> None:
        theme = self._canvas.theme
        if mirrored:
            self._draw_marker(place.opposite, theme.muted, "::")
        self._draw_marker(place, theme.bright, "[]" if self._canvas.look.painted else "><")

    def draw_row_in_full(self, y: int, cursor: Place) -> None:
        """The cursor's row as the file spells it, each cell under its column."""
        theme, x = self._canvas.theme, self.layout.field.x
        for column in range(COLUMNS):
            text = tile_at(self._level, Place(cursor.row, column)).spelling
            style = Style(theme.text, theme.panel)
            if column == cursor.column:
                style = theme.chip(theme.bright)._replace(bold=True)
            x = self._canvas.text(x, y, text.center(self.layout.brick_columns), style)

    def draw_sealed(self, cells: Sequence[int]) -> None:
        for cell in cells:
            self._draw_marker(Place(*divmod(cell, COLUMNS)), self._canvas.theme.bad, "??")

    def _corner(self, place: Place) -> tuple[int, int]:
        """Where the cell starts, on the line that holds its middle."""
        field, quarters = self.layout.field, self.layout.quarters
        line = ceil((place.row + 0.5) * quarters / 4) - 1
        return field.x + place.column * self.layout.brick_columns, field.y + line

    def _rows_on(self, line: int) -> list[int]:
        return [row for row in range(self._rows) if self._corner(Place(row, 0))[1] == line]

    def _draw_grid(self) -> None:
        """One dot for each cell."""
        canvas, (left, top, width, _) = self._canvas, self.layout.field
        step = self.layout.brick_columns
        for y in range(top, self.foot):
            dots = ("", "·" if canvas.look.unicode else ".", ":")[len(self._rows_on(y))]
            for x in range(left + step // 2, left + width, step):
                canvas.text(x, y, dots, Style(canvas.theme.faint))

    def _draw_slides(self) -> None:
        """Beside the field. Of two rows on a line, the upper has the left side."""
        canvas, field = self._canvas, self.layout.field
        style = canvas.theme.chip(canvas.theme.gold)._replace(bold=True)
        for number, row in enumerate(self._level.rows):
            sides = [field.x - 1, field.x + field.width]
            if row.slide != EMPTY:
                _, y = self._corner(Place(number, 0))
                rows = self._rows_on(y)
                for x in [sides[rows.index(number)]] if len(rows) > 1 else sides:
                    canvas.text(x, y, "←" if row.slide == LEFT else "→", style)

    def _draw_marker(self, place: Place, colour: Colour, ends: str) -> None:
        """The cell as the file spells it, between ends that tell the halves of a line apart."""
        canvas, theme = self._canvas, self._canvas.theme
        # Without colour, the bricks themselves are in reverse.
        style = Style(bold=True) if theme.mono else theme.chip(colour)._replace(bold=True)
        x, y = self._corner(place)
        if len(rows := self._rows_on(y)) > 1:
            ends = "↑↑" if place.row == rows[0] else "↓↓"
        tile = tile_at(self._level, place)
        x = canvas.text(x, y, ends[0], style)
        x = canvas.text(x, y, tile.spelling.center(self.layout.brick_columns - 2), self._face(tile))
        canvas.text(x, y, ends[1], style)

    def _face(self, tile: Tile) -> Style:
        theme = self._canvas.theme
        if tile.brick == EMPTY or theme.mono:
            return Style(theme.bright, theme.background, bold=True)
        return brick_style(tile, theme)._replace(bold=True)


@cache
def _any_scene() -> Scene:
    """`draw_wall` takes a whole scene, though it looks at little but the wall."""
    return Camera(new_game()).shoot().scene
