"""An arcade's start screen: the usual boxes, over who is here and today's daily board."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.arcade.versus import record_of
from termbreak.screens.field.hud.captions import points
from termbreak.screens.menus.logo import LOGO_HEIGHT
from termbreak.screens.menus.start import Box, BoxMenu, DailyNews, MenuItem, draw_news
from termbreak.screens.widgets.panel import draw_box
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.prefs import Prefs
from termbreak.storage.scores.tables import TOP

MOST_ROWS = 8  # of the two lists
_AROUND_ROWS = 8  # lines: the greeting, four of boxes' edges, the blurb and its gap, the keys


class ListRow(NamedTuple):
    """One line under Playing now, or of the daily run's box."""

    name: str
    detail: str
    score: int | None
    assisted: bool = False


class ArcadeStartScreen(BoxMenu):
    """The start screen of an arcade."""

    def __init__(
        self,
        prefs: Prefs,
        boxes: list[Box],
        lone_item: Callable[[], MenuItem | None],
        usual: str,
        read_news: Callable[[str], DailyNews],
        server: ServerConnection,
        guest: bool,
    ) -> None:
        super().__init__(prefs, boxes, lone_item, usual, read_news)
        self._server = server
        self._guest = guest

    def draw(self, canvas: Canvas) -> None:
        items = max(len(box.items) for box in self._boxes)
        scale = self._logo_scale(canvas, least_lines=40)
        logo_lines = (LOGO_HEIGHT + 1) * scale
        room = canvas.height - logo_lines - _AROUND_ROWS - items
        rows = min(room - 1, MOST_ROWS)
        gap = int(room - rows >= 3)  # under the greeting
        top = (room - rows - gap + 1) // 2
        self._draw_logo(canvas, top, scale)
        top += logo_lines
        span = self._draw_boxes(canvas, top + 1 + gap, items)
        self._draw_greeting(canvas, span._replace(y=top, height=1))
        below = span.y + span.height
        canvas.centre(below, clip(self._chosen.blurb, canvas.width), Style(canvas.theme.text))
        if news := self._news:
            draw_news(canvas, below + 1, news, "Your daily")
        left = Rect(span.x, below + 2, span.width * 4 // 7, rows + 2)
        right = left._replace(x=left.x + left.width + 1, width=span.width - left.width - 1)
        self._draw_people(canvas, left)
        self._draw_daily(canvas, right)
        self._draw_keys(canvas, left.y + left.height)

    def _draw_greeting(self, canvas: Canvas, area: Rect) -> None:
        theme, me = canvas.theme, self._server.me
        if self._lone:
            self._draw_item(canvas, area._replace(x=area.x + 1, width=16), self._lone)
        about = "only your scores are kept" if self._guest else record_of(me)
        about = f" · {about}" if me.name else ""
        x = area.x + area.width - width(me.name + about) - 1
        x = canvas.text(x, area.y, me.name, Style(theme.bright, bold=True))
        canvas.text(x, area.y, about, Style(theme.muted))

    def _draw_people(self, canvas: Canvas, area: Rect) -> None:
        me = self._server.me.name
        others = [it for it in self._server.lobby.people if it.name != me or it.activity.watchable]
        rows = [ListRow(it.name, it.activity.description, it.activity.score) for it in others]
        heading = f"Playing now: {len(rows)}" if rows else "Playing now"
        if self._server.lobby.challengers:
            heading += " · a rival waits"
        _draw_list(canvas, area, heading, rows, "Nobody else is here")
        if (more := len(rows) - (area.height - 2)) > 0:
            bottom = area.y + area.height - 1
            canvas.centre(bottom, f" and {more} more ", Style(canvas.theme.muted), area)

    def _draw_daily(self, canvas: Canvas, area: Rect) -> None:
        """Each difficulty is a ranking of its own, and they share the lines evenly."""
        tops = self._server.lobby.daily
        by_place = [top[place] for place in range(TOP) for top in tops if place < len(top)]
        shown = by_place[: area.height - 2]
        rows = [
            ListRow(it.name, it.difficulty.capitalize() * (it is top[0]), it.score, it.assisted)
            for top in tops
            for it in top
            if it in shown
        ]
        _draw_list(canvas, area, "Today's daily run", rows, "No score yet today", detail_first=True)
        if any(row.assisted for row in rows):
            canvas.centre(area.y + area.height - 1, " * assisted ", Style(canvas.theme.muted), area)


def _draw_list(
    canvas: Canvas,
    area: Rect,
    heading: str,
    rows: list[ListRow],
    empty: str,
    detail_first: bool = False,
) -> None:
    theme, rows = canvas.theme, rows[: area.height - 2]
    draw_box(canvas, area, heading, Style(theme.faint))
    if not rows:
        canvas.centre(area.y + (area.height - 1) // 2, empty, Style(theme.muted), area)
        return
    x, end = area.x + 2, area.x + area.width - 2
    scores = ["" if row.score is None else points(row.score, canvas.look) for row in rows]
    room = end - x - max(map(len, scores)) - 1
    names = min(max(width(row.name) for row in rows), max(room // 2, room - 8))
    name_x, detail_x, details = x, x + names + 1, room - names - 1
    if detail_first:
        details = max(width(row.detail) for row in rows)
        name_x, detail_x, names = x + details + 1, x, room - details - 1
    for y, (row, score) in enumerate(zip(rows, scores, strict=True), area.y + 1):
        canvas.text(name_x, y, clip(row.name, names), Style(theme.bright))
        canvas.text(detail_x, y, clip(row.detail, details), Style(theme.muted))
        canvas.text(end - len(score), y, score, Style(theme.gold))
        canvas.text(end, y, "*" * row.assisted, Style(theme.muted))
