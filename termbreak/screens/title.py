"""The start screen."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from termbreak.breakout.modes import MODES
from termbreak.breakout.pieces import DIFFICULTIES
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens import choices
from termbreak.screens.logo import LOGO_HEIGHT, LOGO_WIDTH, draw_logo
from termbreak.screens.play import Arcade
from termbreak.screens.screen import Move, Push, Quit, Screen
from termbreak.screens.widgets import Menu, centre_hints, draw_box
from termbreak.storage.saves import saved_games

COLUMN_WIDTH = 21
MENU_HEIGHT = 15
_HEADINGS = ("Classic", "More games", "")


class Item(NamedTuple):
    column: int  # -1 for the row above the columns
    label: str
    blurb: str
    choose: Callable[[], Move]
    key: str = ""


class TitleScreen(Screen):
    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._items: list[Item] = []
        self._menu = Menu(0)
        self.resume(None)

    def resume(self, answer: object) -> Move:
        """A game may have been saved or finished meanwhile."""
        before = self._items[self._menu.index].label if self._items else "Continue"
        self._items = _items(self._arcade)
        labels = [item.label for item in self._items]
        self._menu = Menu(len(labels), labels.index(before if before in labels else "Medium"))
        return None

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key):
            if event.name in ("left", "right", "tab"):
                self._cross(-1 if event.name == "left" else 1)
            for item in self._items:
                if self._key_of(item) == event.name and not event.repeat:
                    return item.choose()
        chosen = self._menu.handle(event)
        return None if chosen is None else self._items[chosen].choose()

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        backdrop, top = _backdrop(canvas.width, canvas.height, canvas.look)
        canvas.paste(backdrop)
        left = (canvas.width - 3 * COLUMN_WIDTH - 2) // 2
        for index, item in enumerate(self._items):
            if item.column < 0:
                area = Rect(left + COLUMN_WIDTH + 2, top, COLUMN_WIDTH - 2, 1)
            else:
                x = left + item.column * (COLUMN_WIDTH + 1) + 1
                area = Rect(
                    x, top + 3 + self._column(item.column).index(index), COLUMN_WIDTH - 2, 1
                )
            self._menu.draw_item(canvas, area, index, item.label, self._key_of(item)[:1].upper())
        canvas.centre(top + 10, self._items[self._menu.index].blurb, Style(theme.text))
        keys = self._arcade.panels.prefs.key
        play = [(keys("left"), "left"), (keys("right"), "right"), (keys("serve"), "serve")]
        centre_hints(canvas, top + 13, [*play, (keys("pause"), "pause")], clickable=False)

    def _key_of(self, item: Item) -> str:
        return self._arcade.panels.prefs.key(item.key) if len(item.key) > 1 else item.key

    def _column(self, column: int) -> list[int]:
        return [index for index, item in enumerate(self._items) if item.column == column]

    def _cross(self, step: int) -> None:
        column = self._items[self._menu.index].column
        row = self._column(column).index(self._menu.index)
        target = self._column(((1 if column < 0 else column) + step) % len(_HEADINGS))
        self._menu.index = target[min(row, len(target) - 1)]


def _items(arcade: Arcade) -> list[Item]:
    panels = arcade.panels
    items = []
    if saved_games(arcade.folder):
        items.append(
            Item(-1, "Continue", "Pick up a saved game", partial(choices.saved, arcade), "c")
        )
    for number, (name, difficulty) in enumerate(DIFFICULTIES.items(), 1):
        start = partial(choices.classic, arcade, name)
        items.append(Item(0, name.capitalize(), difficulty.blurb, start, str(number)))
    for name, mode in MODES.items():
        if name != "classic":
            items.append(
                Item(1, name.capitalize(), mode.blurb, partial(choices.mode, arcade, name))
            )
    return [
        *items,
        Item(1, "Level Packs", "Your own levels, and LBreakout's", partial(choices.packs, arcade)),
        Item(1, "Quest", "A turn-based adventure to free Javanest", partial(choices.quest, arcade)),
        Item(
            2, "High Scores", "The top tens, with replays", lambda: Push(panels.scores()), "scores"
        ),
        Item(
            2, "Legend", "What the bricks and pellets do", lambda: Push(panels.legend()), "legend"
        ),
        Item(2, "Settings", "Theme, keys and steering", lambda: Push(panels.settings()), "o"),
        Item(2, "Quit", "Back to the shell", Quit, "q"),
    ]


@lru_cache(maxsize=1)
def _backdrop(columns: int, lines: int, look: Look) -> tuple[Canvas, int]:
    """The logo and the boxes, and the row on which the menu starts."""
    canvas = Canvas(columns, lines, look)
    scale = 2 if columns > 2 * LOGO_WIDTH + 4 and lines >= 32 else 1
    logo = (LOGO_HEIGHT + 1) * scale
    top = (lines - logo - MENU_HEIGHT + 2) // 2
    draw_logo(canvas, top, scale)
    left = (columns - 3 * COLUMN_WIDTH - 2) // 2
    for column, heading in enumerate(_HEADINGS):
        area = Rect(left + column * (COLUMN_WIDTH + 1), top + logo + 2, COLUMN_WIDTH, 7)
        draw_box(canvas, area, heading, Style(look.theme.faint))
    return canvas, top + logo
