"""A player's card."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, ordinal, width
from termbreak.screens.panels.record.page import RecordPage
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel
from termbreak.screens.widgets.spans import draw_line, flow
from termbreak.session.arcade.card_messages import Card
from termbreak.session.arcade.card_report import figures, titles
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.feats.record import PlayerRecord
from termbreak.session.feats.report import counts

LIST_ROWS = 6
SCORE_COLUMNS, GAP = 36, 4
_ABOVE_LISTS = 7  # lines: where they are, the figures, the lists' headings, and two gaps


class CardAction(NamedTuple):
    """Something to do with the card's player."""

    key: str
    label: str
    run: Callable[[], Move]


class CardScreen(Screen):
    """One player's season, rating, best scores and feats, with a key for each action."""

    overlay = True

    def __init__(
        self,
        card: Card,
        record: PlayerRecord,
        server: ServerConnection,
        actions: Callable[[str], list[CardAction]],
    ) -> None:
        """`actions` gives those that are possible at the moment with the player of that name."""
        self._card = card
        self._record = record
        self._server = server
        self._actions = actions

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "enter" | "q", repeat=False):
                return Pop()
            case Key(name, repeat=False):
                return next((it.run() for it in self._all_actions() if it.key == name), None)
        return None

    def draw(self, canvas: Canvas) -> None:
        hints = [*((action.key, action.label) for action in self._all_actions()), BACK]
        lines = _ABOVE_LISTS + LIST_ROWS + 1
        inside = draw_panel(canvas, self._card.name, MOST_COLUMNS, lines, hints)
        self._draw_presence(canvas, inside)
        self._draw_figures(canvas, inside._replace(y=inside.y + 2))
        scores = Rect(inside.x, inside.y + _ABOVE_LISTS, SCORE_COLUMNS, LIST_ROWS)
        left = SCORE_COLUMNS + GAP
        self._draw_scores(canvas, scores)
        self._draw_feats(canvas, scores._replace(x=inside.x + left, width=inside.width - left))

    def _all_actions(self) -> list[CardAction]:
        record = CardAction("f", "feats", lambda: Push(RecordPage(self._record, self._card.name)))
        return [*self._actions(self._card.name), record]

    def _draw_presence(self, canvas: Canvas, area: Rect) -> None:
        theme, title = canvas.theme, titles(self._card)
        person = self._server.lobby.named(self._card.name)
        if self._card.name == self._server.me.name:
            words, style = "Your card", Style(theme.muted)
        elif person:
            words, style = f"Here now · {person.activity.description}", Style(theme.good)
        else:
            words, style = "Away", Style(theme.muted)
        canvas.text(area.x, area.y, clip(words, area.width - width(title) - 2), style)
        canvas.text(area.x + area.width - width(title), area.y, title, Style(theme.gold, bold=True))

    def _draw_figures(self, canvas: Canvas, area: Rect) -> None:
        theme, shown = canvas.theme, figures(self._card)
        columns = area.width // len(shown)
        for number, (heading, value, detail) in enumerate(shown):
            column = area._replace(x=area.x + number * columns, width=columns)
            strong = Style(theme.gold, bold=True) if value else Style(theme.faint)
            canvas.centre(area.y, heading, Style(theme.muted), column)
            canvas.centre(area.y + 1, value or "-", strong, column)
            canvas.centre(area.y + 2, clip(detail, columns), Style(theme.text), column)

    def _draw_scores(self, canvas: Canvas, area: Rect) -> None:
        theme, places = canvas.theme, self._card.places[: area.height]
        _draw_heading(canvas, area, "Best scores", empty=not places)
        place_cells = max((len(ordinal(place.number)) for place in places), default=0)
        for y, place in enumerate(places, area.y):
            score, number = f"{place.best.score:,}", ordinal(place.number).rjust(place_cells + 2)
            room = area.width - len(score) - len(number)
            canvas.text(area.x, y, clip(place.best.table.caption, room - 1), Style(theme.text))
            x = canvas.text(area.x + room, y, score, Style(theme.bright))
            canvas.text(x, y, number, Style(theme.gold if place.number == 1 else theme.muted))

    def _draw_feats(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        names = [(feat.name, Style(theme.text)) for feat in self._record.feats if feat.done]
        _draw_heading(canvas, area, f"Feats {counts(self._record)['Feats']}", empty=not names)
        for y, line in enumerate(flow(names, area.width, Style(theme.muted), area.height), area.y):
            draw_line(canvas, area.x, y, line, area.width)


def _draw_heading(canvas: Canvas, area: Rect, heading: str, empty: bool) -> None:
    theme = canvas.theme
    canvas.text(area.x, area.y - 1, "─" * area.width, Style(theme.faint))
    canvas.text(area.x, area.y - 1, f"{heading} ", Style(theme.bright, bold=True))
    if empty:
        canvas.text(area.x, area.y, "None yet", Style(theme.muted))
