"""Turns typing, the arrows and the mouse into drawing."""

from termbreak.breakout.levels.document import Tile
from termbreak.breakout.levels.drawing import ANY_BRICK, Place, line_between, tile_at
from termbreak.breakout.measures import COLUMNS
from termbreak.display.events import Key, Mouse
from termbreak.screens.editor.grid import EditorGrid
from termbreak.screens.editor.palette import BRUSHES, Typed, next_brush, typed
from termbreak.session.editor.state import EditorState

_STEPS = {
    **{"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)},
    **{"home": (0, -COLUMNS), "end": (0, COLUMNS)},
}


class DrawingInput:
    """Holds the brush, and draws with it as keys and mouse events come."""

    def __init__(self, state: EditorState) -> None:
        self.brush = Tile("1")
        self.hovered: Tile | None = None  # the brush under the mouse
        self._state = state
        self._typed: Typed | None = None
        self._drag: object = None  # the undo group of the last click on the field
        self._pointer = state.cursor  # where that drag was last seen, on the field or off it

    def end_change(self) -> None:
        """What comes next begins a new change."""
        self._typed = self._drag = self.hovered = None

    def key(self, key: Key) -> str:
        """Returns a message, if nothing could be drawn."""
        state, before = self._state, self._typed
        row, column = state.cursor
        self.end_change()
        if step := _STEPS.get(key.name):
            state.go_to(row + step[0], column + step[1])
        elif key.name == "enter":
            state.go_to(row + 1, 0)
        elif key.name == "tab":
            self.brush = next_brush(self.brush)
        elif key.name in ("backspace", "delete"):
            state.paint([state.cursor], Tile())
        elif key.name == "space":
            state.paint([state.cursor], self.brush)
            state.go_to(row, column + 1)
        elif key.text:
            return self._type(key.text if key.text.isascii() else key.name, before)
        return ""

    def mouse(self, mouse: Mouse, board: EditorGrid) -> None:
        state = self._state
        place = board.place_at(mouse.x, mouse.y, state.cursor)
        self.hovered = None if mouse.item is None else BRUSHES[mouse.item]
        if mouse.click:
            self.brush = self.hovered or self.brush
            self.end_change()
            if board.holds(place):
                state.cursor, self._pointer, self._drag = place, place, object()
        if self._drag and (mouse.click or mouse.drag):
            if crossed := _crossed(board, self._pointer, place):
                state.paint(crossed, self.brush, self._drag)
                state.cursor = crossed[-1]
            self._pointer = place

    def _type(self, char: str, before: Typed | None) -> str:
        state = self._state
        self._typed = typed(char, before)
        if not self._typed:
            return f"{char} is not on the palette. Esc lists the commands."
        self.brush = self._typed.brush
        state.paint([state.cursor], self.brush, self._typed.undo_group)
        if self.brush.brick == ANY_BRICK and not tile_at(state.level, state.cursor).breakable:
            return "A mark goes on a brick that breaks."
        return ""


def _crossed(board: EditorGrid, start: Place, end: Place) -> list[Place]:
    """The cells that the pointer passed over between two reports."""
    line = [place for place in line_between(start, end) if board.holds(place)]
    if board.holds(start):
        return line
    if not board.holds(end):
        return []
    # Coming back far from where it was last seen, it went round the field, not across it.
    return line if len(line) <= COLUMNS // 2 else [end]
