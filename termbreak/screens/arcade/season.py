"""The season's page: its standings, one's own place, and past champions."""

from collections.abc import Callable
from datetime import date, timedelta

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, ordinal
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import PAGE
from termbreak.screens.widgets.notice import Notice
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel
from termbreak.session.arcade.board_messages import Season
from termbreak.session.arcade.season import fetch_season
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.profile import Profile, utc_date
from termbreak.storage.scores.season import BEST_DAYS, month_name

MOST_STANDINGS = 200  # `ssh HOST season` has them all
ROWS = 10
_STANDINGS_COLUMNS, _GAP = 37, 4
_STEPS = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE}
_RULE = f"The daily run on Medium scores by place. Your best {BEST_DAYS} days count."


def season_screen(server: ServerConnection, profile: Profile, play: Callable[[], Move]) -> Screen:
    """`play` starts today's daily run."""
    season = fetch_season(server, profile.player, MOST_STANDINGS)
    if not season:
        return Notice("Season", "The arcade does not answer.")
    return SeasonPanel(season, not profile.lasting, play)


class SeasonPanel(Screen):
    """The standings beside the champions. The arrows scroll both."""

    overlay = True

    def __init__(self, season: Season, guest: bool, play: Callable[[], Move]) -> None:
        self._season = season
        self._guest = guest
        self._play = play
        self._time_left = _time_left(utc_date())
        self._top = 0
        self._last_top = max(len(season.standings), len(season.champions), ROWS) - ROWS

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key("enter", repeat=False):
                return Pop(self._play)
            case Key(name) if name in _STEPS:
                self._top = min(max(self._top + _STEPS[name], 0), self._last_top)
        return None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints = [("enter", "play today's run"), *[("down", "more")] * bool(self._last_top), BACK]
        inside = draw_panel(canvas, "Season", MOST_COLUMNS, ROWS + 6, hints)
        title = month_name(self._season.month)
        x = inside.x + (inside.width - len(title + self._time_left)) // 2
        x = canvas.text(x, inside.y, title, Style(theme.bright, bold=True))
        canvas.text(x, inside.y, self._time_left, Style(theme.muted))
        left = Rect(inside.x, inside.y + 2, _STANDINGS_COLUMNS, ROWS + 1)
        taken = left.width + _GAP
        self._draw_standings(canvas, left)
        self._draw_champions(canvas, left._replace(x=left.x + taken, width=inside.width - taken))
        own = Style(theme.accent, bold=True) if self._season.own else Style(theme.text)
        canvas.centre(inside.y + ROWS + 4, clip(self._own_line(), inside.width), own)
        canvas.centre(inside.y + ROWS + 5, _RULE, Style(theme.muted))

    def _draw_standings(self, canvas: Canvas, area: Rect) -> None:
        theme, season = canvas.theme, self._season
        if not season.standings:
            canvas.centre(area.y + ROWS // 2, "Nobody has played yet.", Style(theme.muted), area)
        headings = "points  days"
        figures_x = area.x + area.width - len(headings)
        canvas.text(area.x + 6, area.y, "Standings", Style(theme.muted))
        canvas.text(figures_x, area.y, headings, Style(theme.muted))
        for y, it in enumerate(season.standings[self._shown(len(season.standings))], area.y + 1):
            own = it == season.own
            style = Style(theme.accent, bold=True) if own else Style(theme.text)
            label = f"{'▸' if own else ' '}{it.place:>3}  {it.name}"
            canvas.text(area.x, y, clip(label, figures_x - area.x - 1), style)
            x = canvas.text(figures_x, y, f"{it.points:>6,}", Style(theme.gold))
            canvas.text(x, y, f"{it.days:>6}", Style(theme.muted))

    def _draw_champions(self, canvas: Canvas, area: Rect) -> None:
        theme, champions = canvas.theme, self._season.champions
        canvas.text(area.x, area.y, "Champions", Style(theme.muted))
        if not champions:
            canvas.text(area.x, area.y + 1, "None yet", Style(theme.faint))
        for y, (month, it) in enumerate(champions[self._shown(len(champions))], area.y + 1):
            name, year = month_name(month).split()
            x = canvas.text(area.x, y, f"{name[:3]} {year} ", Style(theme.muted))
            canvas.text(x, y, clip(it.name, area.x + area.width - x), Style(theme.gold))

    def _shown(self, count: int) -> slice:
        top = min(self._top, max(count - ROWS, 0))
        return slice(top, top + ROWS)

    def _own_line(self) -> str:
        own, ahead = self._season.own, self._season.ahead
        if self._guest:
            return "Guests take no part. With an SSH key, you do."
        if not own:
            return "Play today's run to take part."
        place = f"{ordinal(own.place)} of {self._season.players:,}"
        line = f"You are {place} with {own.points:,} points"
        return f"{line} · {ahead.points - own.points:,} behind {ahead.name}" if ahead else line


def _time_left(today: date) -> str:
    next_month = (today.replace(day=1) + timedelta(31)).replace(day=1)
    days = (next_month - today).days
    return " · the last day" if days == 1 else f" · {days} days left"
