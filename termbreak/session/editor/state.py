"""The pack that is being edited, the place in it, and the way back through its changes."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from termbreak.breakout.levels.document import (
    FIRST_PAGE,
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
    """What turns one manuscript into another. It holds only the pages that differ."""

    start: int
    stop: int
    pages: tuple[EditedLevel, ...]  # in place of those from `start` up to `stop`
    preface: Comments
    ending: Comments

    @classmethod
    def between(cls, source: LevelDocument, target: LevelDocument) -> "_Patch":
        old, new = source.pages, target.pages
        head = _shared_length(old, new)
        tail = _shared_length(old[head:][::-1], new[head:][::-1])
        pages = new[head : len(new) - tail]
        return cls(head, len(old) - tail, pages, target.preface, target.ending)

    def applied_to(self, source: LevelDocument) -> LevelDocument:
        pages = source.pages[: self.start] + self.pages + source.pages[self.stop :]
        return LevelDocument(pages, self.preface, self.ending)


def _shared_length(one: Sequence[EditedLevel], other: Sequence[EditedLevel]) -> int:
    """How many pages both begin with."""
    differences = compress(count(), map(ne, one, other))
    return next(differences, min(len(one), len(other)))


class _Moment(NamedTuple):
    """One step of the undo history: the way there, and where the cursor was."""

    patch: _Patch
    number: int
    cursor: Place


class EditorState:
    def __init__(self, document: LevelDocument, changed: Callable[[], None] = lambda: None) -> None:
        self.document = document
        self.number = 0  # of the page at hand
        self.cursor = Place(0, 0)
        self.mirror = False  # what is painted on one half is painted on the other too
        self._changed = changed
        self._past: deque[_Moment] = deque(maxlen=MOST_UNDONE)
        self._future: deque[_Moment] = deque()
        self._stroke: object = None  # that the last change was a part of

    @property
    def pages(self) -> tuple[EditedLevel, ...]:
        return self.document.pages

    @property
    def page(self) -> EditedLevel:
        return self.pages[self.number]

    def level(self) -> Level:
        """As the game will read it."""
        page = self.page
        return page._replace(name=page.name[:TEXT_LIMIT], author=page.author[:TEXT_LIMIT]).level()

    def go_to(self, row: int, column: int) -> None:
        self.cursor = Place(min(max(row, 0), MAX_ROWS - 1), min(max(column, 0), COLUMNS - 1))

    def turn_to(self, number: int) -> None:
        self.number = min(max(number, 0), len(self.pages) - 1)

    def paint(self, places: Iterable[Place], brush: Tile, stroke: object = None) -> None:
        places = list(places)
        if self.mirror:
            places += [place.opposite for place in places]
        self.revise(painted(self.page, places, brush), stroke)

    def revise(self, page: EditedLevel, stroke: object = None) -> None:
        """Changes that follow each other in one `stroke` are undone together."""
        pages = list(self.pages)
        pages[self.number] = page
        self._change_pages(pages, self.number, stroke)

    def add_page(self, copy: bool = False) -> None:
        names = {page.name for page in self.pages}
        name = next(it for n in count(len(self.pages) + 1) if (it := f"Level {n}") not in names)
        page = self.page._replace(name=name) if copy else EditedLevel(name, self.page.author)
        self.add_pages([page])

    def add_pages(self, added: Sequence[EditedLevel]) -> None:
        """After the page at hand, turning to the first of them."""
        pages = list(self.pages)
        pages[self.number + 1 : self.number + 1] = added
        self._change_pages(pages, self.number + 1)

    def remove_page(self) -> None:
        """The only one gives way to an empty one."""
        pages = list(self.pages)
        del pages[self.number]
        self._change_pages(pages or [FIRST_PAGE], self.number)

    def move_page(self, step: int) -> None:
        if 0 <= self.number + step < len(self.pages):
            pages = list(self.pages)
            pages.insert(self.number + step, pages.pop(self.number))
            self._change_pages(pages, self.number + step)

    def replace(self, document: LevelDocument, stroke: object = None) -> None:
        if document == self.document:
            return
        before, number, cursor = self.document, self.number, self.cursor
        if stroke is not None and stroke is self._stroke:
            patch, number, cursor = self._past.pop()
            before = patch.applied_to(before)
        self._past.append(_Moment(_Patch.between(document, before), number, cursor))
        self._future.clear()
        self.document, self._stroke = document, stroke
        self.turn_to(self.number)
        self._changed()

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _change_pages(self, pages: list[EditedLevel], number: int, stroke: object = None) -> None:
        self.replace(self.document._replace(pages=tuple(pages)), stroke)
        self.turn_to(number)

    def _travel(self, toward: deque[_Moment], away: deque[_Moment]) -> bool:
        if not toward:
            return False
        moment = toward.pop()
        reached = moment.patch.applied_to(self.document)
        # Going the other way shows the same spot, wherever the cursor has been since.
        away.append(moment._replace(patch=_Patch.between(reached, self.document)))
        self.document, self.number, self.cursor = reached, moment.number, moment.cursor
        self._stroke = None
        self.turn_to(self.number)
        self._changed()
        return True
