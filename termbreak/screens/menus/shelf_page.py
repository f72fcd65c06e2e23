"""The page of a level or a pack on an arcade's shelf: its picture, its plays and its table."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.breakout.content.difficulties import DIFFICULTIES, USUAL_DIFFICULTY
from termbreak.breakout.setup import pack_setup
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.field import preview
from termbreak.screens.field.hud.captions import points
from termbreak.screens.menus.browser import COLUMNS, LINES, LIST_COLUMNS, draw_caption
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.difficulty_tabs import next_difficulty
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.notice import Notice
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.arcade.shelf import Shelf, Shelved
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import Pack
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import TOP, ScoreEntry, Table
from termbreak.storage.scores.top_tens import Scores

_ORDER = list(DIFFICULTIES)


class ShelfLinks(NamedTuple):
    """What a page of the shelf needs from outside Level Packs."""

    shelf: Shelf
    board: ScoreFile
    high_scores: Callable[[Table], Screen]


def shelf_facts(item: Shelved, pack: Pack) -> str:
    plays = f"{item.plays:,} play{'s' * (item.plays != 1)}"
    levels = f" · {len(pack.levels)} levels" if len(pack.levels) > 1 else ""
    return f"On the shelf{levels} · {plays}"


class ShelfPage(Screen):
    """Shows one difficulty's table, and plays on it. The level's author can withdraw it here."""

    overlay = True

    def __init__(
        self, item: Shelved, pack: Pack, links: ShelfLinks, play: Callable[[str], Move]
    ) -> None:
        self._item = item
        self._pack = pack
        self._links = links
        self._play = play
        self._tops: dict[str, tuple[Table, list[ScoreEntry]]] = {}  # by difficulty
        self._difficulty = USUAL_DIFFICULTY
        self._read_tables()

    def resume(self) -> Move:
        """A game may have been played, and the level may have left the shelf."""
        try:
            listed = self._links.shelf.listed()
        except StorageError:
            return Pop()
        if not (item := next((it for it in listed if it.layout == self._item.layout), None)):
            return Pop()
        self._item = item
        self._read_tables()
        return None

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key("enter" | "space", repeat=False):
                return self._play(self._difficulty)
            case Key("left" | "right" as side):
                self._difficulty = next_difficulty(self._difficulty, 1 if side == "right" else -1)
            case Key("h", repeat=False):
                return Push(self._links.high_scores(self._tops[self._difficulty][0]))
            case Key("delete", repeat=False) if self._item.own:
                keep = Choice("Keep it", "", Pop)
                go = Choice("Withdraw it", "its table is hidden too", lambda: Pop(self._withdraw))
                return Push(ChoicePanel("Take it off the shelf?", [keep, go]))
        return None

    def draw(self, canvas: Canvas) -> None:
        item, pack, theme = self._item, self._pack, canvas.theme
        hints = [("enter", "play"), ("h", "watch or race"), *[("delete", "withdraw")] * item.own]
        inside = draw_panel(canvas, "The shelf", COLUMNS, LINES + 1, [*hints, BACK])
        x = inside.x + LIST_COLUMNS + 1
        preview.draw_preview(canvas, x, inside.y, pack.levels[0])
        draw_caption(canvas, x, inside.y, item.name, item.author, shelf_facts(item, pack))
        area = Rect(inside.x, inside.y, LIST_COLUMNS, 1)
        canvas.centre(area.y, self._difficulty.capitalize(), Style(theme.bright, bold=True), area)
        for arrow_x, arrow, key in ((area.x, "←", "left"), (area.x + area.width - 1, "→", "right")):
            canvas.text(arrow_x, area.y, arrow, Style(theme.accent))
            canvas.hotspot(Rect(arrow_x, area.y, 1, 1), Key(key))
        top = self._tops[self._difficulty][1]
        for place in range(len(top) + 1, TOP + 1):
            canvas.text(area.x, area.y + 1 + place, f"{place:>2}", Style(theme.faint))
        if not top:
            canvas.centre(area.y + 6, "No scores yet", Style(theme.muted), area)
        for place, entry in enumerate(top, 1):
            y, score = area.y + 1 + place, points(entry.score, canvas.look)
            name_x = canvas.text(area.x, y, f"{place:>2} ", Style(theme.muted))
            canvas.text(name_x, y, clip(entry.name, area.width - 4 - len(score)), Style(theme.text))
            colour = theme.gold if place == 1 else theme.text
            canvas.text(area.x + area.width - len(score), y, score, Style(colour))

    def _read_tables(self) -> None:
        """It shows the usual difficulty, unless only another has scores."""
        pack = self._pack
        whole = Table.of(pack_setup(pack.name, pack.levels, USUAL_DIFFICULTY, 0))
        try:
            scores = self._links.board.read(near=whole)
        except StorageError:
            scores = Scores()
        tables = [scores.table_for(whole._replace(difficulty=it)) for it in _ORDER]
        self._tops = {table.difficulty: (table, scores.top(table)) for table in tables}
        played = [table.difficulty for table in tables if scores.top(table)]
        if played and self._difficulty not in played:
            self._difficulty = played[0]

    def _withdraw(self) -> Move:
        try:
            self._links.shelf.withdraw(self._item.layout)
        except StorageError as error:
            return Push(Notice("Not withdrawn", str(error)))
        return Pop()
