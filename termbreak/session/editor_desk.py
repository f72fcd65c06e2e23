"""The pack that is being edited, the place in it, and the way back through its changes."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from termbreak.breakout.field import COLUMNS
from termbreak.breakout.levels.drawing import Place, painted
from termbreak.breakout.levels.manuscript import FIRST_PAGE, Manuscript, Page, Tile
from termbreak.breakout.wall import MAX_ROWS, Level
from termbreak.display.text import TEXT_LIMIT

MOST_UNDONE = 1000


class _Moment(NamedTuple):
    manuscript: Manuscript
    number: int
    cursor: Place


class Desk:
    def __init__(self, manuscript: Manuscript, changed: Callable[[], None] = lambda: None) -> None:
        self.manuscript = manuscript
        self.number = 0  # of the page at hand
        self.cursor = Place(0, 0)
        self.mirror = False  # what is painted on one half is painted on the other too
        self._changed = changed
        self._past: deque[_Moment] = deque(maxlen=MOST_UNDONE)
        self._future: deque[_Moment] = deque()
        self._stroke: object = None  # that the last change was a part of

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.manuscript.pages

    @property
    def page(self) -> Page:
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

    def revise(self, page: Page, stroke: object = None) -> None:
        """Changes that follow each other in one `stroke` are undone together."""
        pages = list(self.pages)
        pages[self.number] = page
        self._change_pages(pages, self.number, stroke)

    def add_page(self, copy: bool = False) -> None:
        names = {page.name for page in self.pages}
        name = next(it for n in count(len(self.pages) + 1) if (it := f"Level {n}") not in names)
        page = self.page._replace(name=name) if copy else Page(name, self.page.author)
        pages = list(self.pages)
        pages.insert(self.number + 1, page)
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

    def replace(self, manuscript: Manuscript, stroke: object = None) -> None:
        if manuscript == self.manuscript:
            return
        if stroke is None or stroke is not self._stroke:
            self._past.append(self._moment())
        self._future.clear()
        self.manuscript, self._stroke = manuscript, stroke
        self.turn_to(self.number)
        self._changed()

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _change_pages(self, pages: list[Page], number: int, stroke: object = None) -> None:
        self.replace(self.manuscript._replace(pages=tuple(pages)), stroke)
        self.turn_to(number)

    def _moment(self) -> _Moment:
        return _Moment(self.manuscript, self.number, self.cursor)

    def _travel(self, toward: deque[_Moment], away: deque[_Moment]) -> bool:
        if not toward:
            return False
        moment = toward.pop()
        # Going the other way shows the same spot, wherever the cursor has been since.
        away.append(moment._replace(manuscript=self.manuscript))
        self.manuscript, self.number, self.cursor = moment
        self._stroke = None
        self.turn_to(self.number)
        self._changed()
        return True
