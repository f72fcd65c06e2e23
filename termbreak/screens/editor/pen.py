"""Turns typing, the arrows and the mouse into drawing."""

from termbreak.breakout.field import COLUMNS
from termbreak.breakout.levels.drawing import ANY_BRICK, Place, line_between, tile_at
from termbreak.breakout.levels.manuscript import Tile
from termbreak.display.events import Key, Mouse
from termbreak.screens.editor.board import Board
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
        self._pointer = desk.cursor  # where that stroke was last seen, on the field or off it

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

    def mouse(self, mouse: Mouse, board: Board) -> None:
        desk = self._desk
        place = board.place_at(mouse.x, mouse.y, desk.cursor)
        self.hovered = None if mouse.item is None else BRUSHES[mouse.item]
        if mouse.click:
            self.brush = self.hovered or self.brush
            self.lift()
            if board.holds(place):
                desk.cursor, self._pointer, self._drag = place, place, object()
        if self._drag and (mouse.click or mouse.drag):
            if crossed := _crossed(board, self._pointer, place):
                desk.paint(crossed, self.brush, self._drag)
                desk.cursor = crossed[-1]
            self._pointer = place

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


def _crossed(board: Board, start: Place, end: Place) -> list[Place]:
    """The cells that the pointer passed over between two reports."""
    line = [place for place in line_between(start, end) if board.holds(place)]
    if board.holds(start):
        return line
    if not board.holds(end):
        return []
    # Coming back far from where it was last seen, it went round the field, not across it.
    return line if len(line) <= COLUMNS // 2 else [end]
