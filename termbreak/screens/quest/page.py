"""What the quest's full screens share: their size, their keys and a few small parts."""

from collections.abc import Sequence
from textwrap import wrap

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Colour, Style, blend
from termbreak.display.theme import Look
from termbreak.quest import story
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.state import QuestState
from termbreak.screens.pictures.quest_places import WIDTH
from termbreak.screens.quest.enlarge import enlarge
from termbreak.screens.quest.scene import LINES
from termbreak.screens.screen import Move, Push, Quit, Screen
from termbreak.screens.widgets.hints import Hint, centre_hints
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.notice import Notice

PAGE_LINES = 23
LARGE_LINES = 37  # with the tallest picture doubled
HINTS: list[Hint] = [("?", "rules"), ("escape", "leave"), ("q", "quit")]


class QuestPage(Screen):
    """A screen with `count` things to choose among, by number, arrows or mouse."""

    picture = range(1, 1 + LINES)  # the lines that hold it

    def __init__(self, count: int, leave: Move) -> None:
        """`leave` goes back to where the quest was opened."""
        self._leave = leave
        self.menu = Menu(count)
        self.zoom = 1  # how many times its size the picture is shown

    def min_size(self, look: Look) -> tuple[int, int]:
        return WIDTH, PAGE_LINES

    def choose(self, index: int) -> Move:
        raise NotImplementedError

    def draw_page(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        roomy = canvas.width >= 2 * WIDTH and canvas.height >= LARGE_LINES
        self.zoom = 2 if roomy and canvas.look.painted else 1
        if self.zoom == 1:
            self.draw_page(canvas)
            return
        page = Canvas(2 * WIDTH, PAGE_LINES + 1, canvas.look)
        self.draw_page(page)
        enlarge(page, canvas, self.picture)

    def spread(self, area: Rect) -> Rect:
        """The page's area, as wide as the picture is shown: for text that lines up with it."""
        width = self.zoom * area.width
        return area._replace(x=area.x - (width - area.width) // 2, width=width)

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape", repeat=False):
                return self._leave
            case Key("q"):
                return Quit()
            case Key(name, text) if "?" in (name, text):
                return Push(Notice("Rules", "\n".join(story.RULES)))
        chosen = choice(self.menu, event)
        return None if chosen is None else self.choose(chosen)


def choice(menu: Menu, event: Event) -> int | None:
    """As `Menu.handle`, with number keys, and Left and Right for Up and Down."""
    if isinstance(event, Key):
        numbers = [str(index + 1) for index in range(menu.count)]
        # Some layouts type the digits with Shift, so the text counts as well as the key.
        for typed in (event.name, event.text):
            if typed in numbers and not event.repeat:
                menu.index = numbers.index(typed)
                return menu.index
        event = event._replace(name={"left": "up", "right": "down"}.get(event.name, event.name))
    return menu.handle(event)


def open_page(canvas: Canvas, hints: Sequence[Hint]) -> Rect:
    """Draw the hints, and return the centred area above them."""
    gap = canvas.height > PAGE_LINES
    area = canvas.middle(WIDTH, PAGE_LINES + gap)
    centre_hints(canvas, area.y + area.height - 1, [*hints, *HINTS])
    return area._replace(height=PAGE_LINES - 1)


def row(area: Rect, line: int, x: int = 0, width: int = WIDTH) -> Rect:
    return Rect(area.x + x, area.y + line, width, 1)


def draw_prose(canvas: Canvas, first: Rect, text: str, style: Style) -> None:
    for y, line in enumerate(wrap(text, first.width), first.y):
        canvas.centre(y, line, style, first)


def draw_gauge(canvas: Canvas, at: Rect, label: str, text: str, share: float, ink: Colour) -> None:
    """A label, a bar that is empty only at zero, and a number."""
    theme = canvas.theme
    x = canvas.text(at.x, at.y, label, Style(theme.muted))
    cells = at.width - len(label) - len(text) - 1
    full = min(cells, max(round(share * cells), share > 0))
    filled, empty = "▆▆" if canvas.look.painted else "■·" if canvas.look.unicode else "#."
    x = canvas.text(x, at.y, filled * full, Style(ink))
    trough = Style(blend(theme.faint, theme.background, 0.5))
    x = canvas.text(x, at.y, empty * (cells - full), trough)
    canvas.text(x + 1, at.y, text, Style(theme.text))


def draw_keys(canvas: Canvas, x: int, y: int, quest_state: QuestState) -> None:
    """Sixteen cells: a key or a gap for each monster."""
    theme = canvas.theme
    x = canvas.text(x, y, "Keys", Style(theme.muted))
    for monster in MONSTERS:
        held = monster in quest_state.keys
        key = ("o━┳" if canvas.look.unicode else "o-m") if held else "···"
        x = canvas.text(x, y, f" {key}", Style(theme.gold if held else theme.faint, bold=held))


def draw_heading(canvas: Canvas, area: Rect, title: str, quest_state: QuestState) -> None:
    theme, hero = canvas.theme, quest_state.hero
    x = canvas.text(area.x, area.y, hero.name, Style(theme.bright, bold=True))
    canvas.text(x, area.y, f"  level {hero.level}", Style(theme.muted))
    canvas.centre(area.y, title, Style(theme.gold, bold=True), area)
    draw_keys(canvas, area.x + area.width - 16, area.y, quest_state)
