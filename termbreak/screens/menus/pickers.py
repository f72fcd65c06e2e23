"""Choosing a pack, and a level in it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import wrap

from termbreak.breakout.wall import Level
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.field import preview
from termbreak.screens.screen import Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.notice import Notice
from termbreak.screens.widgets.panel import draw_panel
from termbreak.storage.files import StorageError
from termbreak.storage.packs import CAMPAIGN, CLASSIC, Pack, Source, find_packs, own_folder
from termbreak.storage.progress import read_progress

COLUMNS, LINES = 66, 17
LIST_COLUMNS = COLUMNS - preview.WIDTH - 1


class _Browser(Screen):
    """A list on the left, and on the right what its cursor is on."""

    overlay = True
    _action = ""  # what Enter does
    _tip = ""

    def __init__(self, title: str, names: Sequence[str]) -> None:
        self._title = title
        self._names = names
        self._menu = Menu(len(names))

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and event.name == "escape":
            return Pop()
        if (index := self._menu.handle(event)) is not None:
            return self._open(index)
        if isinstance(event, Key) and event.text.isalnum():
            self._jump(event.text.casefold())
        return None

    def draw(self, canvas: Canvas) -> None:
        pages = [("pageup", "previous"), ("pagedown", "next")] if self._menu.count > LINES else []
        hints = [("enter", self._action), *pages, BACK]
        title = f"{clip(self._title, 40)} · {self._menu.index + 1}/{self._menu.count}"
        inside = draw_panel(canvas, title, COLUMNS, LINES + 1, hints)
        for y, index in enumerate(self._menu.visible(LINES), inside.y):
            row = Rect(inside.x - 1, y, LIST_COLUMNS + 1, 1)
            self._menu.draw_item(canvas, row, index, self._label(index))
        self._draw_detail(canvas, inside.x + LIST_COLUMNS + 1, inside.y, self._menu.index)
        canvas.text(inside.x, inside.y + LINES, clip(self._tip, COLUMNS), Style(canvas.theme.muted))

    def _jump(self, letter: str) -> None:
        """To the next name that starts with `letter`."""
        start = self._menu.index + 1
        for index in (*range(start, self._menu.count), *range(start)):
            if self._names[index].casefold().startswith(letter):
                self._menu.index = index
                return

    def _label(self, index: int) -> str:
        return self._names[index]

    def _open(self, index: int) -> Move:
        raise NotImplementedError

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        raise NotImplementedError


class LevelPicker(_Browser):
    _action = "play"

    def __init__(self, title: str, levels: list[Level], choose: Callable[[int], Move]) -> None:
        super().__init__(title, [level.name for level in levels])
        self._levels = levels
        self._choose = choose

    def _label(self, index: int) -> str:
        return f"{index + 1:{len(str(len(self._levels)))}} {self._names[index]}"

    def _open(self, index: int) -> Move:
        return self._choose(index)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        level = self._levels[index]
        preview.draw_preview(canvas, x, y, level)
        _draw_caption(canvas, x, y, level.name, level.author, f"Bricks: {level.wall.breakable}")


class PackPicker(_Browser):
    """A pack is read only when the cursor reaches it."""

    _action = "open"

    def __init__(self, folder: Path, choose: Callable[[str, list[Level]], Move]) -> None:
        # Classic is left to its mode, which places its bonuses.
        self._sources = [source for source in find_packs(folder) if source != CLASSIC]
        super().__init__("Level packs", [source.name for source in self._sources])
        self._choose = choose
        self._read: dict[int, Pack | StorageError] = {}
        self._folder = folder
        if self._sources == [CAMPAIGN]:
            self._tip = f"Add packs to {own_folder(folder)}"

    def _pack(self, index: int) -> Pack | StorageError:
        if index not in self._read:
            try:
                self._read[index] = self._load(self._sources[index])
            except StorageError as error:
                self._read[index] = error
        return self._read[index]

    def _load(self, source: Source) -> Pack:
        pack = source.load()
        if source == CAMPAIGN:
            return pack._replace(levels=pack.levels[: read_progress(self._folder).reached])
        return pack

    def _open(self, index: int) -> Move:
        self._read.pop(index, None)  # its author may have changed it since
        pack = self._pack(index)
        if isinstance(pack, StorageError):
            return Push(Notice("Cannot play this pack", str(pack)))

        def play_from(first: int) -> Move:
            return self._choose(pack.name, pack.levels[first:])

        picker = LevelPicker(pack.name, pack.levels, play_from)
        if pack.warning:
            return Push(Notice("Part of this pack is left out", pack.warning, then=Replace(picker)))
        return Push(picker)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, index: int) -> None:
        source, pack = self._sources[index], self._pack(index)
        if isinstance(pack, StorageError):
            lines = wrap(str(pack).partition("\n")[0], preview.WIDTH - 2, max_lines=LINES - 1)
            for line_y, line in enumerate(lines, y + 1):
                canvas.text(x + 1, line_y, clip(line, preview.WIDTH - 2), Style(canvas.theme.bad))
            return
        preview.draw_preview(canvas, x, y, pack.levels[0])
        counted = "Levels reached" if source == CAMPAIGN else "Levels"
        facts = f"{counted}: {len(pack.levels)} · {source.origin}"
        if pack.warning:
            facts += " · cut short"
        _draw_caption(canvas, x, y, pack.name, pack.credit, facts)


def _draw_caption(canvas: Canvas, x: int, y: int, name: str, author: str, facts: str) -> None:
    """Under the preview whose corner is at `x`, `y`."""
    theme = canvas.theme
    lines = [(name, Style(theme.bright, bold=True)), (facts, Style(theme.muted))]
    if author:
        lines.insert(1, (f"by {author}", Style(theme.text)))
    for line_y, (text, style) in enumerate(lines, y + preview.HEIGHT):
        canvas.text(x + 1, line_y, clip(text, preview.WIDTH - 2), style)
