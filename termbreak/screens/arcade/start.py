"""An arcade's start screen: the usual menu, over who is here and today's daily board."""

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.arcade.lobby_lists import draw_daily_board, draw_people
from termbreak.screens.arcade.versus import record_of
from termbreak.screens.menus.logo import LOGO_HEIGHT
from termbreak.screens.menus.start import Contents, StartMenu
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.prefs import Prefs

LEAST_ROWS, MOST_ROWS = 3, 8  # of the two lists
_AROUND_ROWS = 8  # lines: the greeting, the headings, a gap, two lines, the lists' edges, the keys


class ArcadeStartScreen(StartMenu):
    """The start screen of an arcade."""

    def __init__(
        self, prefs: Prefs, contents: Contents, server: ServerConnection, guest: bool
    ) -> None:
        super().__init__(prefs, contents)
        self._server = server
        self._guest = guest

    def draw(self, canvas: Canvas) -> None:
        items, scale = self._menu.longest, self._logo_scale(canvas, least_lines=40)
        welcome = clip(self._server.lobby.welcome, canvas.width - 2)
        logo_lines = (LOGO_HEIGHT + 1) * scale  # the welcome goes in the last, which is blank
        room = canvas.height - logo_lines - _AROUND_ROWS - items
        rows = min(room - (room > LEAST_ROWS), MOST_ROWS)
        gap = int(room > rows)  # above the lists
        air = int(room - rows >= 5)  # under the greeting
        margin = air * bool(welcome)  # on both sides of it
        top = (room - rows - gap - air - 2 * margin + 1) // 2
        self._draw_logo(canvas, top, scale)
        top += logo_lines + margin
        canvas.centre(top - 1, welcome, Style(canvas.theme.accent))
        top += margin
        span = self._menu.draw(canvas, top + 1 + air, items)
        self._draw_greeting(canvas, span._replace(y=top, height=1))
        below = span.y + span.height + 1
        self._draw_lines(canvas, below, gap=0)
        lists = Rect(span.x, below + 2 + gap, span.width, rows + 2)
        self._draw_lists(canvas, lists)
        self._footer.draw(canvas, lists.y + lists.height)

    def _draw_greeting(self, canvas: Canvas, area: Rect) -> None:
        theme, me = canvas.theme, self._server.me
        if self._menu.lone:
            self._menu.draw_item(canvas, area._replace(width=16), self._menu.lone)
        about = "only your scores are kept" if self._guest else record_of(me)
        about = f" · {about}" if me.name else ""
        x = area.x + area.width - width(me.name + about) - 2
        x = canvas.text(x, area.y, me.name, Style(theme.bright, bold=True))
        canvas.text(x, area.y, about, Style(theme.muted))

    def _draw_lists(self, canvas: Canvas, area: Rect) -> None:
        left = area._replace(width=area.width * 4 // 7)
        right = area._replace(x=area.x + left.width + 1, width=area.width - left.width - 1)
        draw_people(canvas, left, self._server.lobby, self._server.me.name)
        draw_daily_board(canvas, right, self._server.lobby)
