"""Choosing a pack, and a level in it."""

import re
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from termbreak.breakout.levels.code import looks_like_code
from termbreak.breakout.scoring import Medal
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Paste
from termbreak.display.style import Style
from termbreak.screens.field import preview
from termbreak.screens.menus.browser import LINES, Browser, draw_caption, draw_problem
from termbreak.screens.menus.code_panel import CodePanel
from termbreak.screens.screen import Move, Pop, Push, Replace
from termbreak.screens.widgets.bar import draw_bar
from termbreak.screens.widgets.medal import medal_text
from termbreak.screens.widgets.notice import Notice
from termbreak.session.pack_list import PackList, is_good_start
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import Pack, PackSource
from termbreak.storage.player.pack_progress import PackStatus

if TYPE_CHECKING:
    from termbreak.session.arcade.shelf import Shelved

EditPack = Callable[[Pack, int], Move]  # a copy, open at that stage
BAR_CELLS = 8
_CODE_START = r"(?i)\W*tb\d+_"
_OR_A_CODE = "If you have a level's code, type or paste it here."


class PlayPack(Protocol):
    """Starts a pack at a stage. Without a difficulty, it asks for one."""

    def __call__(self, pack: Pack, stage: int, difficulty: str = "") -> Move: ...


class LevelPicker(Browser):
    """The list of a pack's levels."""

    _action = "play"

    def __init__(
        self,
        packs: PackList,
        pack: Pack,
        play: PlayPack,
        edit: EditPack,
        back: Callable[[], Move] = Pop,
    ) -> None:
        """`back` is for when there is no pack picker beneath it."""
        super().__init__(pack.name)
        self._packs = packs
        self._pack = pack
        self._play = play
        self._edit = edit
        self._way_back = back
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
        return self._way_back()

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
        draw_caption(canvas, x, y, level.name, level.author, facts)
        _draw_status(canvas, x + 1, y + LINES, self._status)


class PackPicker(Browser):
    """The list of packs. One is read only when the cursor reaches it, or to show its progress."""

    _action = "open"

    def __init__(self, packs: PackList, play: PlayPack, edit: EditPack) -> None:
        super().__init__("Level packs")
        self._packs = packs
        self._play = play
        self._edit = edit
        self._rows = self._find_rows()
        self._show_all(0)

    def handle(self, event: Event) -> Move:
        """A level's code is taken too: pasted, or typed where a name would be."""
        if isinstance(event, Paste) and looks_like_code(event.text):
            panel = CodePanel(event.text, self._levels_of)
            return Push(panel.level() or panel)
        move, typed = super().handle(event), self._filter.text
        if not re.match(_CODE_START, typed):
            return move
        self._list(self._labels, 0)
        return Push(CodePanel(typed, self._levels_of))

    def resume(self) -> Move:
        """A pack that has just been played has moved to the top."""
        self._packs.refresh()
        before, self._rows = [*map(self._key, self._rows)], self._find_rows()
        if (keys := [*map(self._key, self._rows)]) != before:
            chosen = None if self.index is None else before[self.index]
            self._show_all(keys.index(chosen) if chosen in keys else 0)
        return None

    def _find_rows(self) -> list["PackSource | Shelved"]:
        return [*self._packs.sources]

    def _label(self, row: "PackSource | Shelved") -> str:
        """What typing is matched against."""
        return row.name

    def _key(self, row: "PackSource | Shelved") -> object:
        """What a row is known by when the list is made again."""
        return row

    def _source(self, index: int) -> PackSource:
        source = self._rows[index]
        assert isinstance(source, PackSource)
        return source

    def _levels_of(self, pack: Pack) -> LevelPicker:
        return LevelPicker(self._packs, pack, self._play, self._edit)

    def _show_all(self, index: int) -> None:
        self._list([*map(self._label, self._rows)], index)

    def _tip(self) -> str:
        return "Type a name or a code" if self._rows else self._packs.advice

    def _draw_empty(self, canvas: Canvas, area: Rect) -> None:
        if self._rows:
            super()._draw_empty(canvas, area)
            return
        theme, y = canvas.theme, area.y + area.height // 2 - 3
        canvas.centre(y, "No packs yet", Style(theme.bright, bold=True), area)
        for line_y, line in enumerate([*self._packs.where_from, "", _OR_A_CODE], y + 2):
            canvas.centre(line_y, line, Style(theme.text), area)

    def _open(self, index: int) -> Move:
        pack = self._packs.pack(self._source(index), afresh=True)  # it may have been edited since
        if isinstance(pack, StorageError):
            return Push(Notice("Cannot play this pack", str(pack)))
        picker = self._levels_of(pack)
        if pack.warning:
            return Push(Notice("Part of this pack is left out", pack.warning, then=Replace(picker)))
        return Push(picker)

    def _edit_copy(self, index: int) -> Move:
        pack = self._packs.pack(self._source(index), afresh=True)
        if isinstance(pack, StorageError):
            return Push(Notice("Cannot edit this pack", str(pack)))
        return self._edit(pack, 0)

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, index: int) -> None:
        source = self._source(index)
        status = self._packs.status(source) if source in self._packs.recent else None
        note = f"{status.cleared}/{len(status.medals)}" if status else "◆" * is_good_start(source)
        self._menu.draw_item(canvas, row, place, source.name, note)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        source = self._source(index)
        pack = self._packs.pack(source)
        if isinstance(pack, StorageError):
            draw_problem(canvas, x, y, str(pack))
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
        draw_caption(canvas, x, y, pack.name, pack.credit, facts)
        _draw_status(canvas, x + 1, y + LINES, status)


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
