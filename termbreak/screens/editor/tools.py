"""The editor's commands to fill, mirror, change rows, undo and redo."""

from collections.abc import Callable
from functools import partial

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.levels import drawing
from termbreak.breakout.wall import LEFT, MAX_ROWS, RIGHT
from termbreak.screens.editor.commands import EditorCommand
from termbreak.screens.editor.drawing_input import DrawingInput
from termbreak.session.editor.state import EditorState

BOSS_HAS_NO_ROWS = "A boss brings its own bricks. Ctrl-D makes this a level to draw."
_SLIDES = {
    RIGHT: "This row slides, to the right at first.",
    LEFT: "This row slides, to the left at first.",
    EMPTY: "This row stands still.",
}


class Tools:
    """The editor's commands to fill, mirror, change rows, undo and redo."""

    def __init__(
        self, state: EditorState, drawing_input: DrawingInput, say: Callable[[str], None]
    ) -> None:
        self._state = state
        self._drawing_input = drawing_input
        self._say = say

    def commands(self) -> list[EditorCommand]:
        tools: list[tuple[str, str, Callable[[], None]]] = [
            ("ctrl-f", "Fill with the brush", self._fill),
            ("ctrl-x", "Mirror as you draw", self._switch_mirror),
            ("", "Mirror this half now", self._mirror_half),
            ("shift-left", "Shift row left", partial(self._shift, -1)),
            ("shift-right", "Shift row right", partial(self._shift, 1)),
            ("shift-up", "Shift row up", partial(self._swap, -1)),
            ("shift-down", "Shift row down", partial(self._swap, 1)),
            ("ctrl-o", "Insert a row", self._insert),
            ("ctrl-k", "Remove the row", self._remove),
            ("ctrl-w", "Make the row slide", self._slide),
        ]
        return [
            *(EditorCommand(key, label, partial(self._use, tool)) for key, label, tool in tools),
            EditorCommand("ctrl-u", "Undo", lambda: self._travel(self._state.undo, "undo")),
            EditorCommand("ctrl-r", "Redo", lambda: self._travel(self._state.redo, "redo")),
        ]

    def _use(self, tool: Callable[[], None]) -> None:
        if self._state.level.boss:
            self._say(BOSS_HAS_NO_ROWS)
        else:
            tool()

    def _travel(self, travel: Callable[[], bool], word: str) -> None:
        if not travel():
            self._say(f"There is nothing to {word}.")

    def _fill(self) -> None:
        state = self._state
        state.paint(drawing.patch(state.level, state.cursor), self._drawing_input.brush)

    def _switch_mirror(self) -> None:
        self._state.mirror = not self._state.mirror
        self._say("You now draw on both halves." if self._state.mirror else "The mirror is off.")

    def _mirror_half(self) -> None:
        state = self._state
        state.revise(drawing.mirrored(state.level, state.cursor.column))

    def _shift(self, step: int) -> None:
        state = self._state
        state.revise(drawing.row_shifted(state.level, state.cursor.row, step))

    def _swap(self, step: int) -> None:
        state = self._state
        row, column = state.cursor
        if 0 <= row + step < MAX_ROWS:
            state.revise(drawing.rows_swapped(state.level, row, row + step))
            state.go_to(row + step, column)

    def _insert(self) -> None:
        state = self._state
        level = drawing.row_inserted(state.level, state.cursor.row)
        if level == state.level and len(level.rows) == MAX_ROWS:
            self._say(f"A level has {MAX_ROWS} rows at most.")
        state.revise(level)

    def _remove(self) -> None:
        state = self._state
        state.revise(drawing.row_removed(state.level, state.cursor.row))

    def _slide(self) -> None:
        state = self._state
        row = state.cursor.row
        state.revise(drawing.with_next_slide(state.level, row))
        self._say(_SLIDES[state.level.rows[row].slide if row < len(state.level.rows) else EMPTY])
