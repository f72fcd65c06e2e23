"""Turns typing, the arrows and the mouse into drawing."""

from termbreak.breakout.field import COLUMNS
from termbreak.breakout.levels.drawing import ANY_BRICK, Place, line_between, tile_at
from termbreak.breakout.levels.manuscript import Tile
from termbreak.display.events import Key, Mouse
from termbreak.screens.editor.palette import BRUSHES, Typed, next_brush, typed
from termbreak.session.editor_desk import Desk

_STEPS = {
    **{"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)},
    **{"home": (0, -COLUMNS), "end": (0, COLUMNS)},
}


class Pen:
    def __init__(self, desk: Desk) -> None:
        self.brush = Tile("1")
        self.hovered: Tile | None = None  # the brush under the mouse
        self._desk = desk
        self._typed: Typed | None = None
        self._drag: object = None  # the stroke that began with the last click on the field

    def lift(self) -> None:
        """What comes next begins a new change."""
        self._typed = self._drag = self.hovered = None

    def key(self, key: Key) -> str:
        """Returns a remark, if nothing could be drawn."""
        desk, before = self._desk, self._typed
        row, column = desk.cursor
        self.lift()
        if step := _STEPS.get(key.name):
            desk.go_to(row + step[0], column + step[1])
        elif key.name == "enter":
            desk.go_to(row + 1, 0)
        elif key.name == "tab":
            self.brush = next_brush(self.brush)
        elif key.name in ("backspace", "delete"):
            desk.paint([desk.cursor], Tile())
        elif key.name == "space":
            desk.paint([desk.cursor], self.brush)
            desk.go_to(row, column + 1)
        elif key.text:
            return self._type(key.text if key.text.isascii() else key.name, before)
        return ""

    def mouse(self, mouse: Mouse, place: Place | None) -> None:
        desk = self._desk
        self.hovered = None if mouse.item is None else BRUSHES[mouse.item]
        if mouse.click:
            self.brush = self.hovered or self.brush
            self.lift()
            if place:
                desk.cursor, self._drag = place, object()
        if place and self._drag and (mouse.click or mouse.drag):
            desk.paint(line_between(desk.cursor, place), self.brush, self._drag)
            desk.cursor = place

    def _type(self, char: str, before: Typed | None) -> str:
        desk = self._desk
        self._typed = typed(char, before)
        if not self._typed:
            return f"{char} is not on the palette. Esc lists the commands."
        self.brush = self._typed.brush
        desk.paint([desk.cursor], self.brush, self._typed.stroke)
        if self.brush.brick == ANY_BRICK and not tile_at(desk.page, desk.cursor).breakable:
            return "A mark goes on a brick that breaks."
        return ""
