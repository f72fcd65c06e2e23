"""The start of an Endless run: a kit and a difficulty, chosen in one panel."""

from collections.abc import Callable

from termbreak.breakout.content.kits import KITS, Kit
from termbreak.breakout.pieces import Stats
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.pictures.kits import OVER_PADDLE, PLAIN
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.difficulty_tabs import (
    DIFFICULTY_KEYS,
    TABS_WIDTH,
    draw_difficulty_tabs,
    next_difficulty,
)
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel
from termbreak.session.feats.record import FeatStatus

MOST_ROWS = 11
_CARD_LINES = 3
_PICTURE_CELLS = 17
_NAME_CELLS = 2 + max(len(kit.title) for kit in KITS.values())
_STEPS = {"left": -1, "right": 1, "tab": 1}


class KitPanel(Screen):
    """The difficulties in a row, the kits in a list, and a card for the highlighted kit."""

    overlay = True

    def __init__(
        self,
        title: str,
        difficulty: str,
        kit: str,
        lock_of: Callable[[str], FeatStatus | None],
        start: Callable[[str, str], Move],
    ) -> None:
        """It opens on that difficulty and kit, and `start` is given those that are chosen."""
        self._title = title
        self._difficulty = difficulty
        self._kits = [*KITS.values()]
        self._locks = [lock_of(name) for name in KITS]
        self._start = start
        self._menu = Menu(len(KITS), [*KITS].index(kit))

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key(name) if name in _STEPS:
                self._difficulty = next_difficulty(self._difficulty, _STEPS[name])
            case Key(name) if name in DIFFICULTY_KEYS:
                self._difficulty = DIFFICULTY_KEYS[name]
        chosen = self._menu.handle(event)
        if chosen is None or self._locks[chosen]:
            return None
        return self._start(self._difficulty, self._kits[chosen].name)

    def draw(self, canvas: Canvas) -> None:
        shown, lock = self._menu.visible(MOST_ROWS), self._locks[self._menu.index]
        hints: list[Hint] = [] if lock else [("enter", "play")]
        hints += [("down", "kit"), ("right", "difficulty"), BACK]
        lines = 2 + len(shown) + 1 + _CARD_LINES
        inside = draw_panel(canvas, self._title, MOST_COLUMNS, lines, hints)
        draw_difficulty_tabs(canvas, (canvas.width - TABS_WIDTH) // 2, inside.y, self._difficulty)
        for y, index in enumerate(shown, inside.y + 2):
            self._draw_row(canvas, Rect(inside.x - 1, y, inside.width + 2, 1), index)
        card = inside._replace(y=inside.y + lines - _CARD_LINES, height=_CARD_LINES)
        _draw_card(canvas, card, self._kits[self._menu.index], lock)

    def _draw_row(self, canvas: Canvas, row: Rect, index: int) -> None:
        kit, lock = self._kits[index], self._locks[index]
        words, note = kit.meaning, ""
        if lock:
            words, note = f"Locked: {lock.meaning}", lock.progress
        label = kit.title.ljust(_NAME_CELLS) + words
        self._menu.draw_item(canvas, row, index, label, note, quiet=bool(lock))
        if not lock and index != self._menu.index:
            canvas.text(row.x + 2, row.y, kit.title, Style(canvas.theme.bright, bold=True))


def _draw_card(canvas: Canvas, area: Rect, kit: Kit, lock: FeatStatus | None) -> None:
    theme = canvas.theme
    _draw_picture(canvas, area._replace(x=area.x + 4, width=_PICTURE_CELLS), kit)
    x = area.x + _PICTURE_CELLS + 7
    lines = [(kit.gain, Style(theme.good))]
    if kit.price:
        lines.append((f"but {kit.price}", Style(theme.warn)))
    if lock:
        lines.append((f"The feat {lock.name} unlocks it", Style(theme.muted)))
    for y, (text, style) in enumerate(lines, area.y + (area.height - len(lines) + 1) // 2):
        canvas.text(x, y, clip(text, area.x + area.width - x), style)


def _draw_picture(canvas: Canvas, area: Rect, kit: Kit) -> None:
    """The paddle is as wide as in play."""
    theme, stats = canvas.theme, Stats(0, 0)
    inks = {"●": theme.bright, "*": theme.warn, "+": theme.good} | dict.fromkeys("│-", theme.bad)
    for y, row in enumerate(OVER_PADDLE.get(kit.name, PLAIN), area.y):
        for x, char in enumerate(row, area.x + (area.width - len(row)) // 2):
            plain = "." if char == "·" and not canvas.look.unicode else char
            canvas.text(x, y, plain, Style(inks.get(char, theme.muted)))
    cells = (kit.adjust(stats, 1) if kit.adjust else stats).paddle_width
    paddle = ("█" if canvas.look.unicode else "=") * min(cells, area.width)
    canvas.centre(area.y + area.height - 1, paddle, Style(theme.paddle), area)
