"""The list of an arcade's people, which leads to their cards."""

from collections.abc import Callable

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Paste
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.screens.widgets.text_field import TextField
from termbreak.session.arcade.people import Member
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.storage.arcade.accounts import NAME_LENGTH

LEAST_ROWS, MOST_ROWS = 3, 20
DOING_COLUMNS = 24
_AROUND_ROWS = 4  # lines: the filter, the headings, and two gaps


class PeopleScreen(Screen):
    """Everyone who has an account, narrowed by what is typed."""

    overlay = True

    def __init__(
        self, members: list[Member], server: ServerConnection, open_card: Callable[[str], Move]
    ) -> None:
        self._members = self._shown = members
        self._server = server
        self._open_card = open_card
        self._filter = TextField("", NAME_LENGTH)
        self._menu = Menu(len(members))

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape", repeat=False):
                return Pop()
            case Paste() | Key("backspace"):
                self._narrow(event)
            case Key(name, text=text) if text and name not in ("space", "enter"):
                self._narrow(event)
            case _ if (chosen := self._menu.handle(event)) is not None:
                return self._open_card(self._shown[chosen].name)
        return None

    def draw(self, canvas: Canvas) -> None:
        muted, most = Style(canvas.theme.muted), lines_inside(canvas) - _AROUND_ROWS
        rows = min(max(len(self._members), LEAST_ROWS), MOST_ROWS, most)
        hints = [("enter", "card"), BACK]
        inside = draw_panel(canvas, "People", MOST_COLUMNS, rows + _AROUND_ROWS, hints)
        x, end = inside.x + 2, inside.x + inside.width - 2
        self._filter.draw(canvas, canvas.text(x, inside.y, "Find  ", muted), inside.y)
        count = f"{len(self._members):,} in all"
        if self._filter.text:
            count = f"{len(self._shown):,} of {len(self._members):,}"
        canvas.text(end - len(count), inside.y, count, muted)
        canvas.text(x, inside.y + 2, _columns("Name", "Now", "Rating", "Won", "Lost"), muted)
        for y, item in enumerate(self._menu.visible(rows), inside.y + 3):
            self._draw_row(canvas, Rect(inside.x, y, inside.width, 1), item)
        if not self._shown:
            nobody = "Nobody has such a name" if self._members else "Nobody has an account yet"
            canvas.centre(inside.y + 4, nobody, muted)

    def _narrow(self, event: Event) -> None:
        self._filter.handle(event)
        wanted = self._filter.text.strip().lower()
        self._shown = [member for member in self._members if wanted in member.name.lower()]
        self._shown.sort(key=lambda member: member.name.lower() != wanted)
        self._menu = Menu(len(self._shown))

    def _draw_row(self, canvas: Canvas, area: Rect, item: int) -> None:
        name, rating, wins, losses = self._shown[item]
        person = self._server.lobby.named(name)
        doing = clip(person.activity.description, DOING_COLUMNS) if person else ""
        if name == self._server.me.name:
            doing = "You"
        record = (str(wins), str(losses)) if wins + losses else ("", "")
        row = _columns(name, "", "" if rating is None else str(rating), *record)
        self._menu.draw_item(canvas, area, item, row)
        theme = canvas.theme
        style = theme.chip(theme.accent) if item == self._menu.index else Style(theme.good)
        canvas.text(area.x + NAME_LENGTH + 4, area.y, doing, style)


def _columns(name: str, doing: str, rating: str, wins: str, losses: str) -> str:
    return f"{name:{NAME_LENGTH}}  {doing:{DOING_COLUMNS}}{rating:>8}{wins:>6}{losses:>6}"
