"""The end of a match."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from termbreak.breakout.content.perks import counted
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, clock, width
from termbreak.display.theme import Theme
from termbreak.screens.panels.feat_story import earned_names
from termbreak.screens.screen import Move, Pop, Quit, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.hints import ExtraKeys, centre_hints
from termbreak.screens.widgets.panel import draw_panel, lines_inside
from termbreak.screens.widgets.spans import Line, draw_line, flow, line_width
from termbreak.session.play.match import MatchSession

COLUMNS = 50
LABEL_COLUMNS, SIDE_COLUMNS = 12, 14  # of the table


class MatchResultPanel(Screen):
    """Who won, both sides' figures, and the keys for a rematch."""

    overlay = True

    def __init__(
        self,
        session: MatchSession,
        rematch: Callable[[], Move],
        leave: Callable[[], Move],
        reactions: ExtraKeys | None = None,
    ) -> None:
        self._session = session
        self._reactions = reactions
        self._moves: dict[str, Move] = {
            "r": Pop(rematch),
            "enter": Pop(leave),
            "escape": Pop(leave),
            "q": Quit(),
        }

    def handle(self, event: Event) -> Move:
        if not isinstance(event, Key) or event.repeat:
            return None
        if self._reactions:
            self._reactions.press(event.name)
        return self._moves.get(event.name)

    def draw(self, canvas: Canvas) -> None:
        theme, session = canvas.theme, self._session
        won, match_status = session.won, session.game.match_status
        assert match_status
        note = session.warning or session.note
        notes = wrap(note, COLUMNS, max_lines=4)
        rows = self._rows()
        feats = self._feats_line(theme)
        reactions = self._reactions.hints() if self._reactions and session.played_out else []
        rating = session.rating_line
        lines = len(rows) + 5 + 2 * bool(rating) + 2 * bool(feats) + len(notes) + bool(reactions)
        above = banner_lines(canvas.look) + 1
        if not (won and canvas.look.effects and above + lines <= lines_inside(canvas)):
            above = 0
        hints = [
            ("r", "rematch" if session.played_out else "new match"),
            ("enter", "back"),
            ("q", "quit"),
        ]
        title = "You win" if won else "You lose"
        inside = draw_panel(canvas, title, COLUMNS, above + lines, hints)
        centre_hints(canvas, inside.y + inside.height - 1, reactions)
        if above:
            draw_banner(canvas, inside.y, "YOU WIN", theme.strengths[::-1])
        rounds = f"You  {match_status.wins} - {match_status.losses}  {session.rival_name}"
        y = inside.y + above
        canvas.centre(y, clip(rounds, COLUMNS), Style(theme.bright, bold=True))
        time = clock(session.game.tick / TICKS_PER_SECOND)
        played = counted(match_status.wins + match_status.losses, "round")
        canvas.centre(y + 1, f"{played} in {time}", Style(theme.muted))
        names = "You", clip(session.rival_name, SIDE_COLUMNS - 2)
        _draw_row(canvas, y + 3, "", names, Style(theme.muted))
        for row_y, (label, *counts) in enumerate(rows, y + 4):
            _draw_row(canvas, row_y, label, list(map(str, counts)), Style(theme.text))
        y += len(rows) + 5
        if rating:
            canvas.centre(y, clip(rating, COLUMNS), Style(theme.gold))
            y += 2
        draw_line(canvas, (canvas.width - line_width(feats)) // 2, y, feats, COLUMNS)
        for note_y, line in enumerate(notes, y + 2 * bool(feats)):
            canvas.centre(note_y, line, Style(theme.bad if session.warning else theme.muted))

    def _feats_line(self, theme: Theme) -> Line:
        if not (names := earned_names(self._session.feats_earned, theme)):
            return []
        label, quiet = "New feats  " if len(names) > 1 else "New feat  ", Style(theme.muted)
        return [(label, quiet), *flow(names, COLUMNS - len(label), quiet, 1)[0]]

    def _rows(self) -> list[tuple[str, int, int]]:
        own, rival = self._session.figures, self._session.rival_figures
        return [
            ("Rows sent", own.rows_sent, rival.rows_sent),
            ("Rows blocked", own.rows_blocked, rival.rows_blocked),
            ("Best chain", own.best_chain, rival.best_chain),
            ("Misses", own.misses, rival.misses),
        ]


def _draw_row(canvas: Canvas, y: int, label: str, sides: Sequence[str], style: Style) -> None:
    x = (canvas.width - LABEL_COLUMNS - 2 * SIDE_COLUMNS) // 2
    canvas.text(x, y, label, Style(canvas.theme.muted))
    for column, text in enumerate(sides, 1):
        canvas.text(x + LABEL_COLUMNS + column * SIDE_COLUMNS - width(text), y, text, style)
