"""The two lists on an arcade's start screen: who is here, and today's daily board."""

from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.field.hud.captions import points
from termbreak.session.arcade.messages import Lobby
from termbreak.storage.scores.tables import TOP


class ListRow(NamedTuple):
    """One line under Playing now, or of the daily run's table."""

    name: str
    detail: str
    score: int | None
    assisted: bool = False


def draw_people(canvas: Canvas, area: Rect, lobby: Lobby, me: str) -> None:
    others = [it for it in lobby.people if it.name != me or it.activity.watchable]
    rows = [ListRow(it.name, it.activity.description, it.activity.score) for it in others]
    heading = f"Playing now: {len(rows)}" if rows else "Playing now"
    if lobby.challengers:
        heading += " · a rival waits"
    _draw_list(canvas, area, heading, rows, "Nobody else is here")
    if (more := len(rows) - (area.height - 2)) > 0:
        bottom = area.y + area.height - 1
        canvas.text(area.x + 2, bottom, f"and {more} more", Style(canvas.theme.muted))


def draw_daily_board(canvas: Canvas, area: Rect, lobby: Lobby) -> None:
    """Each difficulty is a ranking of its own, and they share the lines evenly."""
    tops = lobby.daily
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
        canvas.text(area.x + 2, area.y + area.height - 1, "* assisted", Style(canvas.theme.muted))


def _draw_list(
    canvas: Canvas,
    area: Rect,
    heading: str,
    rows: list[ListRow],
    empty: str,
    detail_first: bool = False,
) -> None:
    theme, rows = canvas.theme, rows[: area.height - 2]
    x, end = area.x + 2, area.x + area.width - 2
    canvas.text(x, area.y, "─" * (end - x), Style(theme.faint))
    canvas.text(x, area.y, clip(f"{heading} ", end - x), Style(theme.bright, bold=True))
    if not rows:
        canvas.text(x, area.y + 1, empty, Style(theme.muted))
        return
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
