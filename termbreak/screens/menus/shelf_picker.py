"""Level Packs in an arcade: the player's packs, and the shelf."""

from functools import lru_cache, partial

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.text import clip, width
from termbreak.screens.field import preview
from termbreak.screens.menus.browser import draw_caption, draw_problem
from termbreak.screens.menus.pickers import EditPack, LevelPicker, PackPicker, PlayPack
from termbreak.screens.menus.shelf_page import ShelfLinks, ShelfPage, shelf_facts
from termbreak.screens.screen import Move, Push
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.shelf import Shelved
from termbreak.session.pack_list import PackList
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import LBREAKOUT, Pack, PackSource

_LEAST_CELLS = 5  # of an author's name that is cut
_HOW_TO = " · Ctrl-Y in the Editor publishes"
_GONE = "It has just been taken off the shelf."


@lru_cache(maxsize=1)  # that under the cursor
def _loaded(item: Shelved) -> Pack | StorageError:
    try:
        return item.load()
    except StorageError as error:
        return error


class ShelfPicker(PackPicker):
    """The shelf is listed after the player's own packs, and before LBreakout's unplayed ones."""

    def __init__(self, packs: PackList, play: PlayPack, edit: EditPack, links: ShelfLinks) -> None:
        self._links = links
        self._problem, self._any_shelved = "", False
        super().__init__(packs, play, edit)

    def _find_rows(self) -> list[PackSource | Shelved]:
        packs = self._packs
        later = [it for it in packs.sources if it.origin == LBREAKOUT and it not in packs.recent]
        self._problem = ""
        try:
            shelved = self._links.shelf.listed()
        except StorageError:  # the host's log says why
            shelved, self._problem = [], "The shelf cannot be read"
        self._any_shelved = bool(shelved)
        return [*packs.sources[: len(packs.sources) - len(later)], *shelved, *later]

    def _tip(self) -> str:
        """With nothing on the shelf it says how to publish, unless a pack's progress is there."""
        if self._problem or self._any_shelved or self.index is None:
            return self._problem or super()._tip()
        status = self._packs.status(self._source(self.index))
        return super()._tip() + _HOW_TO * (not (status and status.cleared))

    def _label(self, row: PackSource | Shelved) -> str:
        return f"{row.name} by {row.author}" if isinstance(row, Shelved) else row.name

    def _key(self, row: PackSource | Shelved) -> object:
        return row.layout if isinstance(row, Shelved) else row

    def _open(self, index: int) -> Move:
        if not isinstance(item := self._rows[index], Shelved):
            return super()._open(index)
        if isinstance(pack := self._if_still_there(item), StorageError):
            return Push(Notice("Cannot play this level", str(pack)))
        return Push(ShelfPage(item, pack, self._links, partial(self._start, item, pack)))

    def _start(self, item: Shelved, pack: Pack, difficulty: str) -> Move:
        if isinstance(error := self._if_still_there(item), StorageError):
            return Push(Notice("Cannot play this level", str(error)))
        play = partial(self._play, difficulty=difficulty)
        if len(pack.levels) > 1:
            return Push(LevelPicker(self._packs, pack, play, self._edit))
        return play(pack, 0)

    def _edit_copy(self, index: int) -> Move:
        if not isinstance(item := self._rows[index], Shelved):
            return super()._edit_copy(index)
        if isinstance(pack := self._if_still_there(item), StorageError):
            return Push(Notice("Cannot edit this level", str(pack)))
        return self._edit(pack, 0)

    def _if_still_there(self, item: Shelved) -> Pack | StorageError:
        if self._links.shelf.has_left(item):
            return StorageError(_GONE)
        _loaded.cache_clear()  # the host may have edited it
        return _loaded(item)

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, index: int) -> None:
        if isinstance(item := self._rows[index], Shelved):
            room = row.width - width(item.name) - 6  # the name comes first
            author = item.author.rpartition(" ")[2]  # "host", of "the host"
            author = clip(author, room) if room >= min(width(author), _LEAST_CELLS) else ""
            self._menu.draw_item(canvas, row, place, item.name, author)
        else:
            super()._draw_row(canvas, row, place, index)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        if not isinstance(item := self._rows[index], Shelved):
            super()._draw_detail(canvas, x, y, index)
        elif isinstance(pack := _loaded(item), StorageError):
            draw_problem(canvas, x, y, str(pack))
        else:
            preview.draw_preview(canvas, x, y, pack.levels[0])
            draw_caption(canvas, x, y, item.name, item.author, shelf_facts(item, pack))
