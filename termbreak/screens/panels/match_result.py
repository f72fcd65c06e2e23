"""The end of a match."""

from collections.abc import Callable
from textwrap import wrap

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.screen import Move, Pop, Quit, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.play.match import MatchSession

COLUMNS = 50


class MatchResultPanel(Screen):
    """Who won, the rounds, and the keys for a rematch."""

    overlay = True

    def __init__(
        self, session: MatchSession, rematch: Callable[[], Move], leave: Callable[[], Move]
    ) -> None:
        self._session = session
        self._moves: dict[str, Move] = {
            "r": Pop(rematch),
            "enter": Pop(leave),
            "escape": Pop(leave),
            "q": Quit(),
        }

    def handle(self, event: Event) -> Move:
        return self._moves.get(event.name) if isinstance(event, Key) and not event.repeat else None

    def draw(self, canvas: Canvas) -> None:
        theme, session = canvas.theme, self._session
        won, match_status = session.won, session.game.match_status
        assert match_status
        above = banner_lines(canvas.look) + 1 if won and canvas.look.effects else 0
        note = session.warning or session.note
        notes = wrap(note, COLUMNS, max_lines=4)
        hints = [
            ("r", "rematch" if session.played_out else "new match"),
            ("enter", "back"),
            ("q", "quit"),
        ]
        title = "You win" if won else "You lose"
        inside = draw_panel(canvas, title, COLUMNS, above + 2 + len(notes), hints)
        if above:
            draw_banner(canvas, inside.y, "YOU WIN", theme.strengths[::-1])
        rounds = f"You  {match_status.wins} - {match_status.losses}  {session.rival_name}"
        canvas.centre(inside.y + above, rounds, Style(theme.bright, bold=True))
        for y, line in enumerate(notes, inside.y + above + 2):
            canvas.centre(y, line, Style(theme.bad if session.warning else theme.muted))
