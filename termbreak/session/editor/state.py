"""The pack that is being edited, the cursor, and the undo history."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from termbreak.breakout.levels.document import (
    FIRST_LEVEL,
    Comments,
    EditedLevel,
    LevelDocument,
    Tile,
)
from termbreak.breakout.levels.drawing import Place, painted
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import MAX_ROWS, Level
from termbreak.display.text import TEXT_LIMIT

MOST_UNDONE = 1000


class _Patch(NamedTuple):
    """What turns one document into another. It holds only the levels that differ."""

    start: int
    stop: int
    levels: tuple[EditedLevel, ...]  # in place of those from `start` up to `stop`
    preface: Comments
    ending: Comments

    @classmethod
    def between(cls, source: LevelDocument, target: LevelDocument) -> "_Patch":
        old, new = source.levels, target.levels
        head = _shared_length(old, new)
        tail = _shared_length(old[head:][::-1], new[head:][::-1])
        levels = new[head : len(new) - tail]
        return cls(head, len(old) - tail, levels, target.preface, target.ending)

    def applied_to(self, source: LevelDocument) -> LevelDocument:
        levels = source.levels[: self.start] + self.levels + source.levels[self.stop :]
        return LevelDocument(levels, self.preface, self.ending)


def _shared_length(one: Sequence[EditedLevel], other: Sequence[EditedLevel]) -> int:
    """How many levels both begin with."""
    differences = compress(count(), map(ne, one, other))
    return next(differences, min(len(one), len(other)))


class _UndoStep(NamedTuple):
    """One step of the undo history: its change, and where the cursor was."""

    patch: _Patch
    number: int
    cursor: Place


class EditorState:
    """The document, the selected level, the cursor and the undo history."""

    def __init__(self, document: LevelDocument, changed: Callable[[], None] = lambda: None) -> None:
        self.document = document
        self.number = 0  # of the selected level
        self.cursor = Place(0, 0)
        self.mirror = False  # what is painted on one half is painted on the other too
        self._changed = changed
        self._past: deque[_UndoStep] = deque(maxlen=MOST_UNDONE)
        self._future: deque[_UndoStep] = deque()
        self._undo_group: object = None  # the last change's group, if it had one

    @property
    def levels(self) -> tuple[EditedLevel, ...]:
        return self.document.levels

    @property
    def level(self) -> EditedLevel:
        return self.levels[self.number]

    def as_level(self) -> Level:
        """The selected level, as the game will read it."""
        level = self.level
        return level._replace(
            name=level.name[:TEXT_LIMIT], author=level.author[:TEXT_LIMIT]
        ).as_level()

    def go_to(self, row: int, column: int) -> None:
        self.cursor = Place(min(max(row, 0), MAX_ROWS - 1), min(max(column, 0), COLUMNS - 1))

    def select(self, number: int) -> None:
        self.number = min(max(number, 0), len(self.levels) - 1)

    def paint(self, places: Iterable[Place], brush: Tile, undo_group: object = None) -> None:
        places = list(places)
        if self.mirror:
            places += [place.opposite for place in places]
        self.revise(painted(self.level, places, brush), undo_group)

    def revise(self, level: EditedLevel, undo_group: object = None) -> None:
        """Changes that follow each other in one `undo_group` are undone together."""
        levels = list(self.levels)
        levels[self.number] = level
        self._change_levels(levels, self.number, undo_group)

    def add_level(self, copy: bool = False) -> None:
        names = {level.name for level in self.levels}
        name = next(it for n in count(len(self.levels) + 1) if (it := f"Level {n}") not in names)
        level = self.level._replace(name=name) if copy else EditedLevel(name, self.level.author)
        self.add_levels([level])

    def add_levels(self, added: Sequence[EditedLevel]) -> None:
        """Insert them after the selected level, and select the first."""
        levels = list(self.levels)
        levels[self.number + 1 : self.number + 1] = added
        self._change_levels(levels, self.number + 1)

    def remove_level(self) -> None:
        """Remove the selected level. If it is the only one, an empty level replaces it."""
        levels = list(self.levels)
        del levels[self.number]
        self._change_levels(levels or [FIRST_LEVEL], self.number)

    def move_level(self, step: int) -> None:
        if 0 <= self.number + step < len(self.levels):
            levels = list(self.levels)
            levels.insert(self.number + step, levels.pop(self.number))
            self._change_levels(levels, self.number + step)

    def replace(self, document: LevelDocument, undo_group: object = None) -> None:
        if document == self.document:
            return
        before, number, cursor = self.document, self.number, self.cursor
        if undo_group is not None and undo_group is self._undo_group:
            patch, number, cursor = self._past.pop()
            before = patch.applied_to(before)
        self._past.append(_UndoStep(_Patch.between(document, before), number, cursor))
        self._future.clear()
        self.document, self._undo_group = document, undo_group
        self.select(self.number)
        self._changed()

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _change_levels(
        self, levels: list[EditedLevel], number: int, undo_group: object = None
    ) -> None:
        self.replace(self.document._replace(levels=tuple(levels)), undo_group)
        self.select(number)

    def _travel(self, take_from: deque[_UndoStep], push_to: deque[_UndoStep]) -> bool:
        if not take_from:
            return False
        step = take_from.pop()
        reached = step.patch.applied_to(self.document)
        # Keep the step's level and cursor, so that undo and redo both show where the change was.
        push_to.append(step._replace(patch=_Patch.between(reached, self.document)))
        self.document, self.number, self.cursor = reached, step.number, step.cursor
        self._undo_group = None
        self.select(self.number)
        self._changed()
        return True
