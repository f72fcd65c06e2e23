"""Choosing a pack, and a level in it."""

from collections import Counter
from collections.abc import Callable
from textwrap import wrap

from termbreak.breakout.scoring import Medal
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.field import preview
from termbreak.screens.menus.browser import LINES, Browser
from termbreak.screens.screen import Move, Pop, Push, Replace
from termbreak.screens.widgets.bar import draw_bar
from termbreak.screens.widgets.medal import medal_text
from termbreak.screens.widgets.notice import Notice
from termbreak.session.pack_list import PackList, is_good_start
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import Pack
from termbreak.storage.player.pack_progress import PackStatus

PlayPack = Callable[[Pack, int], Move]  # from that stage on
EditPack = Callable[[Pack, int], Move]  # a copy, open at that stage
BAR_CELLS = 8


class LevelPicker(Browser):
    """The list of a pack's levels."""

    _action = "play"

    def __init__(
        self, packs: PackList, pack: Pack, play: PlayPack, edit: EditPack, alone: bool = False
    ) -> None:
        """It is `alone` if there is no pack picker beneath it to go back to."""
        super().__init__(pack.name)
        self._packs = packs
        self._pack = pack
        self._play = play
        self._edit = edit
        self._alone = alone
        self._go_on()

    def resume(self) -> Move:
        """After a game, but not after a question that was backed out of, the cursor moves on."""
        self._packs.refresh()
        if self._packs.status_of(self._pack) != self._status:
            self._go_on()
        return None

    def _go_on(self) -> None:
        levels = self._pack.levels
        self._status = self._packs.status_of(self._pack)
        digits = len(str(len(levels)))
        labels = [f"{number:{digits}} {level.name}" for number, level in enumerate(levels, 1)]
        self._list(labels, self._status.next_stage)

    def _back(self) -> Move:
        return Replace(PackPicker(self._packs, self._play, self._edit)) if self._alone else Pop()

    def _open(self, index: int) -> Move:
        return self._play(self._pack, index)

    def _edit_copy(self, index: int) -> Move:
        return self._edit(self._pack, index)

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, index: int) -> None:
        won = self._status.medals[index]
        symbol, style = medal_text(won.medal, canvas.look) if won else ("", Style())
        self._menu.draw_item(canvas, row, place, self._labels[index], symbol)
        if index != self.index:  # on the cursor's bar, the metal's colour would not show
            canvas.text(row.x + row.width - 3, row.y, symbol, style)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        level, won = self._pack.levels[index], self._status.medals[index]
        preview.draw_preview(canvas, x, y, level)
        facts = f"Bricks: {level.wall.breakable}"
        if won:
            facts += f" · {won.medal.name.capitalize()} on {won.difficulty.capitalize()}"
        _draw_caption(canvas, x, y, level.name, level.author, facts)
        _draw_status(canvas, x + 1, y + LINES, self._status)


class PackPicker(Browser):
    """The list of packs. One is read only when the cursor reaches it, or to show its progress."""

    _action = "open"

    def __init__(self, packs: PackList, play: PlayPack, edit: EditPack) -> None:
        super().__init__("Level packs")
        self._packs = packs
        self._play = play
        self._edit = edit
        self._show_all()

    def resume(self) -> Move:
        """A pack that has just been played has moved to the top."""
        self._packs.refresh()
        if self._packs.sources != self._sources:
            source = None if self.index is None else self._sources[self.index]
            self._show_all()
            if source in self._sources:
                self._menu.index = self._sources.index(source)
        return None

    def _show_all(self) -> None:
        self._sources = self._packs.sources
        self._list([source.name for source in self._sources], 0)

    def _tip(self) -> str:
        return super()._tip() if self._sources else self._packs.advice

    def _draw_empty(self, canvas: Canvas, area: Rect) -> None:
        if self._sources:
            super()._draw_empty(canvas, area)
            return
        theme, y = canvas.theme, area.y + area.height // 2 - 2
        canvas.centre(y, "No packs yet", Style(theme.bright, bold=True), area)
        for line_y, line in enumerate(self._packs.where_from, y + 2):
            canvas.centre(line_y, line, Style(theme.text), area)

    def _open(self, index: int) -> Move:
        pack = self._packs.pack(self._sources[index], afresh=True)  # it may have been edited since
        if isinstance(pack, StorageError):
            return Push(Notice("Cannot play this pack", str(pack)))
        picker = LevelPicker(self._packs, pack, self._play, self._edit)
        if pack.warning:
            return Push(Notice("Part of this pack is left out", pack.warning, then=Replace(picker)))
        return Push(picker)

    def _edit_copy(self, index: int) -> Move:
        pack = self._packs.pack(self._sources[index], afresh=True)
        if isinstance(pack, StorageError):
            return Push(Notice("Cannot edit this pack", str(pack)))
        return self._edit(pack, 0)

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, index: int) -> None:
        source = self._sources[index]
        status = self._packs.status(source) if source in self._packs.recent else None
        note = f"{status.cleared}/{len(status.medals)}" if status else "◆" * is_good_start(source)
        self._menu.draw_item(canvas, row, place, source.name, note)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        source = self._sources[index]
        pack = self._packs.pack(source)
        if isinstance(pack, StorageError):
            lines = wrap(str(pack).partition("\n")[0], preview.WIDTH - 2, max_lines=LINES - 1)
            for line_y, line in enumerate(lines, y + 1):
                canvas.text(x + 1, line_y, clip(line, preview.WIDTH - 2), Style(canvas.theme.bad))
            return
        status = self._packs.status(source)
        assert status
        preview.draw_preview(canvas, x, y, pack.levels[status.next_stage])
        facts = f"Levels: {len(pack.levels)} · {source.origin}"
        if pack.warning:
            facts += " · cut short"
        if status.next_stage:
            facts += f" · next: {status.next_stage + 1}"
        elif is_good_start(source):
            facts += " · ◆ a good start"
        _draw_caption(canvas, x, y, pack.name, pack.credit, facts)
        _draw_status(canvas, x + 1, y + LINES, status)


def _draw_caption(canvas: Canvas, x: int, y: int, name: str, author: str, facts: str) -> None:
    """Under the preview whose corner is at `x`, `y`."""
    theme = canvas.theme
    lines = [(name, Style(theme.bright, bold=True)), (facts, Style(theme.muted))]
    if author:
        lines.insert(1, (f"by {author}", Style(theme.text)))
    for line_y, (text, style) in enumerate(lines, y + preview.HEIGHT):
        canvas.text(x + 1, line_y, clip(text, preview.WIDTH - 2), style)


def _draw_status(canvas: Canvas, x: int, y: int, status: PackStatus) -> None:
    """How much of the pack is cleared, and the count of each medal while there is room."""
    if not status.cleared:
        return
    theme, levels, right = canvas.theme, len(status.medals), x + preview.WIDTH - 2
    x = draw_bar(canvas, x, y, BAR_CELLS, status.cleared / levels, theme.good)
    x = canvas.text(x, y, f" {status.cleared}/{levels} cleared", Style(theme.text))
    counts = Counter(won.medal for won in status.medals if won)
    for medal in reversed(Medal):
        count = f" {counts[medal]}"
        if counts[medal] and x + 3 + len(count) <= right:
            x = canvas.text(x + 2, y, *medal_text(medal, canvas.look))
            x = canvas.text(x, y, count, Style(theme.muted))
