"""The commands that change a level's rows."""

from collections.abc import Callable
from functools import partial

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.levels import drawing
from termbreak.breakout.wall import LEFT, MAX_ROWS, RIGHT
from termbreak.screens.editor.commands import Command
from termbreak.screens.editor.pen import Pen
from termbreak.session.editor_desk import Desk

BOSS_HAS_NO_ROWS = "A boss brings its own bricks. Ctrl-D makes this a level to draw."
_SLIDES = {
    RIGHT: "This row slides, to the right at first.",
    LEFT: "This row slides, to the left at first.",
    EMPTY: "This row stands still.",
}


class Tools:
    def __init__(self, desk: Desk, pen: Pen, say: Callable[[str], None]) -> None:
        self._desk = desk
        self._pen = pen
        self._say = say

    def commands(self) -> list[Command]:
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
            *(Command(key, label, partial(self._use, tool)) for key, label, tool in tools),
            Command("ctrl-u", "Undo", lambda: self._travel(self._desk.undo, "undo")),
            Command("ctrl-r", "Redo", lambda: self._travel(self._desk.redo, "redo")),
        ]

    def _use(self, tool: Callable[[], None]) -> None:
        if self._desk.page.boss:
            self._say(BOSS_HAS_NO_ROWS)
        else:
            tool()

    def _travel(self, travel: Callable[[], bool], word: str) -> None:
        if not travel():
            self._say(f"There is nothing to {word}.")

    def _fill(self) -> None:
        desk = self._desk
        desk.paint(drawing.patch(desk.page, desk.cursor), self._pen.brush)

    def _switch_mirror(self) -> None:
        self._desk.mirror = not self._desk.mirror
        self._say("You now draw on both halves." if self._desk.mirror else "The mirror is off.")

    def _mirror_half(self) -> None:
        desk = self._desk
        desk.revise(drawing.mirrored(desk.page, desk.cursor.column))

    def _shift(self, step: int) -> None:
        desk = self._desk
        desk.revise(drawing.row_shifted(desk.page, desk.cursor.row, step))

    def _swap(self, step: int) -> None:
        desk = self._desk
        row, column = desk.cursor
        if 0 <= row + step < MAX_ROWS:
            desk.revise(drawing.rows_swapped(desk.page, row, row + step))
            desk.go_to(row + step, column)

    def _insert(self) -> None:
        desk = self._desk
        page = drawing.row_inserted(desk.page, desk.cursor.row)
        if page == desk.page and len(page.rows) == MAX_ROWS:
            self._say(f"A level has {MAX_ROWS} rows at most.")
        desk.revise(page)

    def _remove(self) -> None:
        desk = self._desk
        desk.revise(drawing.row_removed(desk.page, desk.cursor.row))

    def _slide(self) -> None:
        desk = self._desk
        row = desk.cursor.row
        desk.revise(drawing.with_next_slide(desk.page, row))
        self._say(_SLIDES[desk.page.rows[row].slide if row < len(desk.page.rows) else EMPTY])
